"""Cards that look the same are one answer, however each was typed."""

from game_py.plumbing import Pattern, composed
from game_py.schema import Side, Tree

# Stand for a formula's structure. No card's text has control characters.
OPEN, NEXT, CLOSE = "\x01", "\x02", "\x03"
TOKENS = ("mi", "mn", "mo", "ms", "mtext")
ROWS = ("math", "mrow", "mstyle", "mpadded")
SEEN_ATTRIBUTES = ("mathvariant", "mathcolor", "notation", "linethickness")

RAISED, LOWERED, LEVEL = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ", "₀₁₂₃₄₅₆₇₈₉", "0123456789+-n"
FRACTIONS, OVER, UNDER = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞", "112131234151357", "233445555668888"
SMALL_DIGITS = Pattern(f"([{RAISED}]+|[{LOWERED}]+|[{FRACTIONS}])")
SIGNS = "=+×÷<>≤≥≠≈±·*"
# In order: what is typed, and what it cannot be told from.
LOOK_ALIKES = [
    (Pattern("[\u00ad\u200b\u200e\u200f\u2060-\u2064\ufe0f]"), ""),
    (Pattern("[ \u00a0\u2002-\u200a\u202f]+"), " "),
    (Pattern("[−‐‑]|–(?= ?[0-9])"), "-"),
    (Pattern("[⋅∙]"), "·"),
    (Pattern("∗"), "*"),
    (Pattern("µ"), "μ"),
    (Pattern("(?<=[A-Za-zÀ-ӿ])[’ʼ](?=[A-Za-zÀ-ӿ])"), "'"),
    # Spaces round a sign. Between two words a hyphen is not one, and its spaces show.
    (Pattern(f" (?=[{SIGNS}{OPEN}])|(?<=[{SIGNS}{CLOSE}]) | (?=- ?(?![A-Za-zÀ-ӿ]{{2}})[^ ])"), ""),
    (Pattern("(?<=[^ ]-) (?![A-Za-zÀ-ӿ]{2})"), ""),
]
MAY_HAVE_TWIN = Pattern(f"[-\u00a0\u00ad\u2002-\u2064\ufe0f−⋅∙∗µʼ{SIGNS}{RAISED}{LOWERED}{FRACTIONS}]|  ")


def may_look_alike(sides: list[Side]) -> bool:
    """False for most lists of words, which then need no closer look."""
    return any("math" in side or "sound" in side for side in sides) or bool(
        MAY_HAVE_TWIN.search("\n".join([s["label"] for s in sides]))
    )


def look_of(side: Side) -> str:
    """Equal for sides whose text is drawn alike."""
    if "math" not in side and not MAY_HAVE_TWIN.search(side["label"]):
        return composed(side["label"])
    text = "".join([_linear(run) for run in side["math"]["runs"]]) if "math" in side else side["label"]
    pieces = SMALL_DIGITS.split(composed(text))
    text = "".join([_as_formula(piece) if place % 2 else piece for place, piece in enumerate(pieces)])
    for typed, plain in LOOK_ALIKES:
        text = typed.replace(text, plain)
    return text.strip(" ")


def _linear(tree: Tree) -> str:
    if isinstance(tree, str):
        return tree
    tag, parts = tree[0], [_linear(child) for child in tree[2:]]
    seen = "".join([name + tree[1][name] for name in SEEN_ATTRIBUTES if tree[1].get(name, "normal") != "normal"])
    if tag == "mspace":
        return " "
    if tag in ("msup", "msub") and parts:  # Typed as x², a power has no base of its own.
        return parts[0] + _shape(tag, parts[1:])
    return "".join(parts) if (tag in TOKENS or tag in ROWS) and not seen else _shape(tag + seen, parts)


def _as_formula(small: str) -> str:
    if small in FRACTIONS:
        return _shape("mfrac", [OVER[FRACTIONS.index(small)], UNDER[FRACTIONS.index(small)]])
    tag, digits = ("msup", RAISED) if small[0] in RAISED else ("msub", LOWERED)
    return _shape(tag, ["".join([LEVEL[digits.index(digit)] for digit in small])])


def _shape(tag: str, parts: list[str]) -> str:
    return OPEN + NEXT.join([tag, *parts]) + CLOSE
