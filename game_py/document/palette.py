"""A theme and an author's few colours in; every colour of the stylesheet out."""

from game_py.document.resources import Theme

BLACK, WHITE = "#000000", "#ffffff"
HEX = "0123456789abcdef"
# WCAG AA, in tenths.
TEXT_CONTRAST = 45
MARK_CONTRAST = 30
# The named colours that each shade follows from.
SOURCES = {
    "felt-0": ["felt"],
    "felt-2": ["felt"],
    "fold": ["card", "ink"],
    "line": ["card", "ink"],
    "muted": ["card", "ink"],
    "lit": ["card", "ink"],
    "rival": ["card"],
    "plate": ["card"],
    "back-mark": ["back", "accent"],
    "back-fold": ["back"],
    "back-line": ["back"],
}


class LowContrast:
    def __init__(self, color: str, ground: str, tenths: int, needed: int, mended: bool) -> None:
        self.color = color
        self.ground = ground
        self.tenths = tenths
        self.needed = needed
        self.mended = mended  # The author did not choose `color`, so another was put in its place.


def palette(theme: Theme, chosen: dict[str, str]) -> dict[str, str]:
    """By the name of its CSS variable."""
    named = _named(theme, chosen)
    for fault in low_contrasts(theme, chosen):
        if fault.mended:
            named[fault.color] = _clearest([named["ink"], named["card"]], named[fault.ground], fault.needed + 10)
    felt, card, back, ink, accent = named["felt"], named["card"], named["back"], named["ink"], named["accent"]
    back_mark = _clearest([accent, ink, card], back, MARK_CONTRAST)
    colors = {
        "walnut": named["frame"],
        "felt": felt,
        "card": card,
        "back": back,
        "ink": ink,
        "brick": accent,
        "ring": named["focus"],
        "felt-0": _mix(felt, WHITE, 10),
        "felt-2": _mix(felt, BLACK, 14),
        "fold": _mix(card, ink, 8),
        "line": _mix(card, ink, 26),
        "muted": _clearest([_mix(ink, card, 25), ink], card, TEXT_CONTRAST, ink),
        "lit": _clearest([_mix(card, accent, 16), card], ink, TEXT_CONTRAST, card),
        "rival": _clearest([felt, ink], card, MARK_CONTRAST),
        "plate": card if contrast(card, WHITE) < 14 else WHITE,  # Pictures are made for light paper.
        "scheme": "dark" if contrast(card, WHITE) > contrast(card, BLACK) else "light",  # For scroll bars and controls.
        "back-mark": back_mark,
        "back-fold": _mix(back, back_mark, 14),
        "back-line": _mix(back, back_mark, 40),
    }
    for shade in theme["shades"]:
        if all(named[source] == theme["colors"][source] for source in SOURCES[shade]):
            colors[shade] = theme["shades"][shade]
    colors["scrim"] = colors["felt-2"] + "9e"  # Over a cleared board, and 62% opaque.
    return colors


def low_contrasts(theme: Theme, chosen: dict[str, str]) -> list[LowContrast]:
    """Where text or the focus ring falls below WCAG AA."""
    named, faults = _named(theme, chosen), []
    for color, ground, needed in [
        ("ink", "card", TEXT_CONTRAST),
        ("accent", "card", TEXT_CONTRAST),
        ("focus", "felt", MARK_CONTRAST),
    ]:
        tenths = contrast(named[color], named[ground])
        mended = color != "ink" and color not in chosen
        if tenths < needed:
            faults.append(LowContrast(color, ground, tenths, needed, mended))
    return faults


def contrast(one: str, other: str) -> int:
    """In tenths, rounded down."""
    darker, lighter = sorted([_luminance(one), _luminance(other)])
    return int((lighter + 0.05) / (darker + 0.05) * 10)


def _named(theme: Theme, chosen: dict[str, str]) -> dict[str, str]:
    named = dict(theme["colors"])
    if named["back"] == named["card"] and "card" in chosen:
        named["back"] = chosen["card"]  # This theme's cards are one stock on both sides.
    named.update(chosen)
    return named


def _clearest(candidates: list[str], ground: str, needed: int, otherwise: str = "") -> str:
    """The first that is clear enough, or else black or white."""
    for candidate in candidates:
        if contrast(candidate, ground) >= needed:
            return candidate
    return otherwise or (BLACK if contrast(BLACK, ground) > contrast(WHITE, ground) else WHITE)


def _channels(color: str) -> list[int]:
    """Not by `int`, whose base Brython ignores."""
    return [HEX.index(color[start]) * 16 + HEX.index(color[start + 1]) for start in (1, 3, 5)]


def _mix(color: str, other: str, percent: int) -> str:
    mine, theirs = _channels(color), _channels(other)
    levels = [(mine[place] * (100 - percent) + theirs[place] * percent + 50) // 100 for place in range(3)]
    return "#" + "".join([hex(256 + level)[3:] for level in levels])


def _luminance(color: str) -> float:
    red, green, blue = [
        level / 255 / 12.92 if level <= 10 else ((level / 255 + 0.055) / 1.055) ** 2.4 for level in _channels(color)
    ]
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
