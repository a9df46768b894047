"""A spreadsheet cell's value and number format, as the text that the sheet shows."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from babel.numbers import get_decimal_symbol, get_group_symbol

# Each match is a `code` to fill in, or literal text in one of the other groups, or mere styling.
TOKEN = re.compile(
    r"""(?P<code> General | AM/PM | y+ | m+ | d+ | h+ | s+ | \[(?:h+|m+|s+)\]
        | (?:[#0]+\\?\ )? [#0?]+ / (?:[1-9]\d*|[#0?]+)
        | \.? [#0?] [#0?,.]* (?:E[+-]0+)? )
    | "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^]-]*)[^]]*\]
    | \[[^]]*\] | [_*]. | @ | (?P<plain>.)""",
    re.IGNORECASE | re.VERBOSE,
)
DATE_CODES = {
    "dd": "dd",
    "ddd": "EEE",
    "dddd": "EEEE",
    "mm": "MM",
    "mmm": "MMM",
    "mmmm": "MMMM",
    "yy": "yy",
    "yyyy": "y",
}
# A workbook does not say how these built-in formats look: they follow the computer that shows them.
LOCAL_DATE = "[$-local]yyyy-mm-dd"
LOCAL_FORMATS = dict.fromkeys([14, *range(27, 32), 36, *range(50, 59)], LOCAL_DATE) | {22: LOCAL_DATE + " h:mm"}
LONG_DATE = re.compile(r"\[\$-(?:F800|x-sysdate)\]", re.IGNORECASE)
HALF_UP = Context(prec=400, rounding=ROUND_HALF_UP)


class UnknownFormatError(ValueError):
    pass


def shown_text(value: object, number_format: str, language: str | None = None) -> str:
    """With the marks and the dates of that language. With none, a point marks decimals and dates are as in ISO 8601."""
    locale = _locale(language)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(Decimal(f"{value:.15g}"), number_format, locale)
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date.min, value)
    if isinstance(value, datetime.date):
        moment = value if isinstance(value, datetime.datetime) else datetime.datetime.combine(value, datetime.time())
        return _moment(moment, number_format.split(";")[0], locale)
    if isinstance(value, str):
        return value
    raise UnknownFormatError(number_format)


@cache
def _locale(language: str | None) -> Locale | None:
    try:
        return Locale.parse(language.replace("-", "_")) if language else None
    except (ValueError, UnknownLocaleError):
        return None


def _tokens(section: str) -> list[tuple[bool, str]]:
    """Each piece, and whether it is a code."""
    return [(each.lastgroup == "code", each[each.lastgroup]) for each in TOKEN.finditer(section) if each.lastgroup]


def _number(value: Decimal, number_format: str, locale: Locale | None) -> str:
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
    marks = {ord("."): get_decimal_symbol(locale), ord(","): get_group_symbol(locale)} if locale else {}
    text = "".join(_digits(size, piece).translate(marks) if is_code else piece for is_code, piece in tokens)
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


def _moment(moment: datetime.datetime, section: str, locale: Locale | None) -> str:
    if locale and LONG_DATE.match(section):
        return format_date(moment, "full", locale)
    if locale and section.startswith(LOCAL_DATE):
        day = format_date(moment, re.sub("y+", "y", locale.date_formats["short"].pattern), locale)
        return day + _moment(moment, section.removeprefix(LOCAL_DATE), locale) if section != LOCAL_DATE else day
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
            fields.append(format_date(moment, DATE_CODES[code], locale or "en"))
        elif code[0] in numbers and len(code) <= 2:
            fields.append(str(numbers[code[0]]).zfill(len(code)))
        else:
            raise UnknownFormatError(section)
    return "".join(fields.pop(0) if is_code else piece for is_code, piece in tokens)
