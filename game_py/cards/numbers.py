"""Numbers as they are typed on a card, and what they are worth."""

from game_py.plumbing import Pattern
from game_py.schema import Side

DIGITS = "0123456789٠١٢٣٤٥٦٧٨٩०१२३४५६७८९０１２３４５６７８９"
DIGIT = "[0-9٠-٩०-९０-９]"
SPACE = "[ \u00a0\u2009\u202f]"
SLASH = "[/⁄／]"
# Word processors and phones put these in place of what was typed.
GLYPHS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"
SPELT_OUT = "1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 4/5 1/6 5/6 1/7 1/8 3/8 5/8 7/8 1/9 1/10"
GLYPH = Pattern(f"({DIGIT}?)([{GLYPHS}])")
WHOLE = f"(?!0{DIGIT}){DIGIT}{{1,7}}"  # Products of two stay exact in a browser. 007 is a name.
UNITS = f"(?!0{DIGIT}){DIGIT}{{1,9}}"
NUMBER = Pattern(
    f"^([-−–]?)(?:(?:({WHOLE}){SPACE}+)?({WHOLE}){SPACE}?{SLASH}{SPACE}?({WHOLE})"
    f"|(?=[.,٫]?{DIGIT})({UNITS})?(?:([.,٫])({DIGIT}{{1,6}}))?{SPACE}?([%٪％]?))$"
)
GROUP_MARK = "[ \u00a0\u2009\u202f'’٬,.]"
GROUPED = Pattern(
    f"^([-−–]?(?!0){DIGIT}{{1,3}})({GROUP_MARK}){DIGIT}{{3}}(?:\\2{DIGIT}{{3}}){{0,2}}(?:(?!\\2)[.,٫]{DIGIT}+)?$"
)
TWO_READINGS = Pattern(f"[-−–]?(?!0){DIGIT}{{1,3}}[.,]{DIGIT}{{3}}")
DECIMALS = {mark: Pattern(f"(?:^|\n)[-−–]?(?:0[{mark}][0-9]+|[0-9]+[{mark}][0-9]{{1,2}})(?:$|\n)") for mark in ".,"}


def decimal_in(labels: list[str], language_decimal: str) -> str:
    """A list's decimal mark: its language's, or "" if the list itself writes decimals the other way."""
    mark = "," if language_decimal == "," else "."
    return "" if DECIMALS["." if mark == "," else ","].search("\n".join(labels)) else mark


def spelt_out(text: str) -> str:
    """`1 1/2` for `1½`."""
    pieces = GLYPH.split(text)
    spelt = pieces[0]
    for at in range(1, len(pieces), 3):
        fraction = SPELT_OUT.split(" ")[GLYPHS.index(pieces[at + 1])]
        spelt += (pieces[at] + " " if pieces[at] else "") + fraction + pieces[at + 2]
    return spelt


def value_of(text: str, decimal: str = "") -> str:
    """The same for `1/2`, `2/4`, `0.5` and `50%`, and "" for all but a plain number.

    `1,250` may be either of two numbers, so it has no value unless the `decimal` mark is known.
    """
    grouped = GROUPED.search(text)
    if grouped and TWO_READINGS.matches(text) and not decimal:
        return ""
    if grouped and not (grouped[2] == decimal and TWO_READINGS.matches(text)):
        text = text.replace(grouped[2], "")
    found = NUMBER.search(spelt_out(text))
    if not found:
        return ""
    _, minus, wholes, over, under, units, _, places, percent = found
    if under:
        bottom = _integer(under)
        top = _integer(wholes) * bottom + _integer(over)
    else:
        top, bottom = _integer(units + places), 10 ** len(places) * (100 if percent else 1)
    if not bottom:
        return ""
    common, rest = bottom, top
    while rest:
        common, rest = rest, common % rest
    return f"{'-' if minus and top else ''}{top // common}/{bottom // common}"


def side_value(side: Side, decimal: str = "") -> str:
    """Only of a card that shows nothing but its number."""
    is_text = side["shows_label"] and "picture" not in side and "emoji" not in side
    return value_of(side["label"], decimal) if is_text else ""


def _integer(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * 10 + DIGITS.index(digit) % 10
    return number
