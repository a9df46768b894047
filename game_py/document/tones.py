"""Keeps a logo visible: its tones are measured once, and any ground that would swallow them gets a plate."""

from game_py.document.choices import COLOR
from game_py.document.limits import SAMPLE_PX
from game_py.document.palette import WHITE, contrast
from game_py.document.values import is_list, matches
from game_py.schema import Media

TONE_COUNT = 10
PLATES = [WHITE, "#23262d", "#8b9099"]  # The grey is for a mark with both black and white in it.
SEEN_CONTRAST = 20  # In tenths. A shape needs less than text does.
CLEAR_ALPHA = 96
WORTH_A_PLATE = 2  # Tones that a plate must bring back.


def tones_of(rgba: list[int]) -> list[str]:
    """Of a square's pixels, four levels each. Only its outline meets the ground, so an opaque picture has none."""
    is_clear = [alpha < CLEAR_ALPHA for alpha in rgba[3::4]]
    outline = [
        rgba[4 * at : 4 * at + 3]
        for at in range(len(is_clear))
        if not is_clear[at]
        and any(
            0 <= near < len(is_clear) and is_clear[near] for near in (at - 1, at + 1, at - SAMPLE_PX, at + SAMPLE_PX)
        )
    ]
    return tones_among(outline)


def tones_among(colors: list[list[int]]) -> list[str]:
    """Ten, from dark to light, in the shares that they have."""
    ordered = sorted(colors, key=lightness)
    chosen = [ordered[(2 * step + 1) * len(ordered) // (2 * TONE_COUNT)] for step in range(TONE_COUNT if colors else 0)]
    return ["#" + "".join([hex(256 + level)[3:] for level in color]) for color in chosen]


def lightness(color: list[int]) -> int:
    return 2 * color[0] + 7 * color[1] + color[2]


def ground_for(picture: Media, ground: str) -> str:
    """The colour to lay behind it: `ground` itself, unless a plate would show much more of it."""
    tones = picture.get("tones", [])
    if not is_list(tones, lambda tone: matches(COLOR, tone)):
        return ground

    def lost_on(color: str) -> int:
        return len([tone for tone in tones if contrast(tone, color) < SEEN_CONTRAST])

    plate = min(PLATES, key=lost_on)
    return plate if lost_on(ground) - lost_on(plate) >= WORTH_A_PLATE else ground
