"""A spreadsheet cell's value and number format, as the text that the sheet shows."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

# Each match is a `code` to fill in, or literal text in one of the other groups, or mere styling.
TOKEN = re.compile(
    r"""(?P<code> General | AM/PM | y+ | m+ | d+ | h+ | s+ | \[(?:h+|m+|s+)\]
        | (?:[#0]+\\?\ )? [#0?]+ / (?:[1-9]\d*|[#0?]+)
        | \.? [#0?] [#0?,.]* (?:E[+-]0+)? )
    | "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^]-]*)[^]]*\]
    | \[[^]]*\] | [_*]. | @ | (?P<plain>.)""",
    re.IGNORECASE | re.VERBOSE,
)
DATE_CODES = {"dd": "%d", "ddd": "%a", "dddd": "%A", "mm": "%m", "mmm": "%b", "mmmm": "%B", "yy": "%y", "yyyy": "%Y"}
HALF_UP = Context(prec=400, rounding=ROUND_HALF_UP)


class UnknownFormatError(ValueError):
    pass


def shown_text(value: object, number_format: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(Decimal(f"{value:.15g}"), number_format)
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date.min, value)
    if isinstance(value, datetime.datetime):
        return _moment(value, number_format.split(";")[0])
    if isinstance(value, str):
        return value
    raise UnknownFormatError(number_format)


def _tokens(section: str) -> list[tuple[bool, str]]:
    """Each piece, and whether it is a code."""
    return [(each.lastgroup == "code", each[each.lastgroup]) for each in TOKEN.finditer(section) if each.lastgroup]


def _number(value: Decimal, number_format: str) -> str:
    sections = number_format.split(";")
    has_own_section = value < 0 and len(sections) > 1
    section = sections[has_own_section]
    tokens = _tokens(section)
    if re.search(r"\[[<>=]", section) or sum(is_code for is_code, _ in tokens) > 1:
        raise UnknownFormatError(number_format)
    is_percentage = any(each["plain"] == "%" for each in TOKEN.finditer(section))  # In quotes, it is only text.
    size = abs(value) * (100 if is_percentage else 1)
    if not any(is_code for is_code, _ in tokens):
        tokens = [(True, "General")]
    text = "".join(_digits(size, piece) if is_code else piece for is_code, piece in tokens)
    return "-" + text if value < 0 and not has_own_section else text


def _digits(size: Decimal, code: str) -> str:
    if code.lower() == "general":
        return f"{size.normalize():f}"
    if "/" in code:
        return _fraction(Fraction(size), code)
    mantissa, _, exponent = code.upper().partition("E")
    if exponent:
        return f"{_digits(size.scaleb(-size.adjusted()), mantissa)}E{size.adjusted():+0{len(exponent)}d}"
    if code.endswith(",") or code[0] not in "#0?.":
        raise UnknownFormatError(code)
    whole_code, _, decimal_code = code.partition(".")
    whole, _, decimals = f"{HALF_UP.quantize(size, Decimal(1).scaleb(-len(decimal_code))):f}".partition(".")
    whole = f"{int(whole):,}" if "," in whole_code else whole.lstrip("0").zfill(whole_code.count("0"))
    decimals = decimals.rstrip("0").ljust(decimal_code.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole or "0"


def _fraction(size: Fraction, code: str) -> str:
    whole, part = divmod(size, 1) if " " in code else (0, size)
    under = code.partition("/")[2]
    denominator = int(under) if under[0] in "123456789" else part.limit_denominator(10 ** len(under) - 1).denominator
    numerator = round(part * denominator)
    return " ".join(filter(None, [str(whole or ""), f"{numerator}/{denominator}" if numerator else ""])) or "0"


def _moment(moment: datetime.datetime, section: str) -> str:
    tokens = _tokens(section)
    codes = [piece.lower() for is_code, piece in tokens if is_code]
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in codes else moment.hour
    fields = []
    for before, code, after in zip([" ", *codes], codes, [*codes[1:], " "], strict=False):
        # "m" is minutes next to hours or seconds, and months anywhere else.
        is_minutes = code in ("m", "mm") and (before[0] == "h" or after[0] == "s")
        numbers = {"h": hour, "s": moment.second, "d": moment.day, "m": moment.minute if is_minutes else moment.month}
        if code == "am/pm":
            fields.append("AM" if moment.hour < 12 else "PM")
        elif code in DATE_CODES and not is_minutes:
            fields.append(moment.strftime(DATE_CODES[code]))
        elif code[0] in numbers and len(code) <= 2:
            fields.append(str(numbers[code[0]]).zfill(len(code)))
        else:
            raise UnknownFormatError(section)
    return "".join(fields.pop(0) if is_code else piece for is_code, piece in tokens)
