"""A spreadsheet's number and its format, as the text that the sheet shows.

A number comes as the digits that its file holds, and is worked in whole numbers, so that every Python rounds it alike.
"""

from game_py.plumbing import Pattern

# To be filled in. Anything else in a format is literal text, or mere styling.
DATE_CODE = r"AM/PM|y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]"
CODE = rf"General|{DATE_CODE}|(?:[#0]+\\? )?[#0?]+/(?:[1-9][0-9]*|[#0?]+)|\.?[#0?][#0?,.]*(?:E[+-]0+)?"
TOKEN = Pattern(CODE + r'|"[^"]*"|\\.|\[[^\]]*\]|[_*].|.', ignore_case=True)
IS_CODE, IS_DATE_CODE = Pattern(CODE, ignore_case=True), Pattern(DATE_CODE, ignore_case=True)
CURRENCY, CONDITION = Pattern(r"^\[\$([^\]-]*)"), Pattern(r"\[[<>=]")
LONG_DATE = Pattern(r"^\[\$-(?:F800|x-sysdate)\]", ignore_case=True)
NUMBER = Pattern(r"^([-+]?)(?=\.?[0-9])([0-9]{0,400})\.?([0-9]{0,400})(?:[eE]([-+]?[0-9]{1,3}))?$")
ISO_MOMENT = Pattern(r"^(?:(\d{4})-(\d\d)-(\d\d))?T?(?:(\d\d):(\d\d)(?::(\d\d))?)?")
SIGNIFICANT_DIGITS = 15
LAST_DAY = 2_950_000  # Late in the year 9976. A larger number is no date, whatever its format.
SECONDS_IN = {"d": 86_400, "h": 3_600, "m": 60, "s": 1}
MONTHS = "January February March April May June July August September October November December"
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"

# A workbook does not say how some of its built-in formats look: they follow the computer that shows them.
LOCAL_DATE = "[$-local]yyyy-mm-dd"
LOCAL_FORMATS = dict.fromkeys([14, *range(27, 32), 36, *range(50, 59)], LOCAL_DATE) | {22: LOCAL_DATE + " h:mm"}
BUILT_IN_FORMATS = LOCAL_FORMATS | {
    **{1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 48: "##0.0E+0"},
    **{12: "# ?/?", 13: "# ??/??", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy"},
    **{18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mmss.0"},
    **dict.fromkeys([5, 6, 42], "$#,##0;($#,##0)"),
    **dict.fromkeys([7, 8, 44], "$#,##0.00;($#,##0.00)"),
    **dict.fromkeys([37, 38, 41], "#,##0;(#,##0)"),
    **dict.fromkeys([39, 40, 43], "#,##0.00;(#,##0.00)"),
}


class UnknownFormatError(Exception):
    pass


class Day:
    def __init__(self, serial: int, is_1904: bool) -> None:
        """The usual count begins in 1900, which it takes for a leap year."""
        days = serial + (1_462 if is_1904 else 1 if serial < 60 else 0) + 693_899  # Since the 1st of March of year 0.
        self.weekday = (days + 2) % 7  # From Monday.
        centuries = (days * 4 + 3) // 146_097
        days -= centuries * 146_097 // 4
        years = (days * 4 + 3) // 1_461
        days -= years * 1_461 // 4
        months = (days * 5 + 2) // 153
        self.year = centuries * 100 + years + (months + 2) // 12
        self.month = (months + 2) % 12 + 1
        self.day = days - (months * 153 + 2) // 5 + 1


class Conventions:
    """How numbers and dates are written where no language was chosen. A caller extends it for a language."""

    decimal = "."
    group = ","

    def name(self, day: Day, code: str) -> str:
        """Of its weekday for "ddd" and "dddd", and of its month for "mmm" and "mmmm"."""
        whole = WEEKDAYS.split()[day.weekday] if code[0] == "d" else MONTHS.split()[day.month - 1]
        return whole[:3] if len(code) == 3 else whole

    def date(self, day: Day, is_long: bool) -> str:
        """For a format that leaves it to the computer. With none, that format's own codes are followed."""
        return ""


def serial_of(moment: str, is_1904: bool) -> str:
    """Strict Open XML writes dates and times as ISO 8601 does. Raises ValueError."""
    whole, *fields = ISO_MOMENT.search(moment)
    if not whole:
        raise ValueError(moment)
    year, month, day, hours, minutes, seconds = [int(field or "0") for field in fields]
    years, months = year - (month < 3), (month + 9) % 12  # From March, as a `Day` counts.
    days = years * 365 + years // 4 - years // 100 + years // 400 + (months * 153 + 2) // 5 + day - 1
    serial = days - 693_899 - (1_462 if is_1904 else 0) if year else 0
    return str((serial * SECONDS_IN["d"] + hours * 3_600 + minutes * 60 + seconds) * 10**10 // SECONDS_IN["d"]) + "e-10"


def is_date(number: str, number_format: str) -> bool:
    """Rather than a time alone, or a length of time."""
    codes = [code[0].lower() for code in TOKEN.find_all(number_format.split(";")[0]) if IS_DATE_CODE.matches(code)]
    return bool(codes) and "[" not in codes and bool(NUMBER.search(number)) and 1 <= float(number) < LAST_DAY


def shown_number(number: str, number_format: str, local: Conventions, is_1904: bool = False) -> str:
    found = NUMBER.search(number)
    if not found:
        raise UnknownFormatError
    over, under = _ratio(found[2] + found[3], int(found[4] or "0") - len(found[3]))
    is_negative, sections = found[1] == "-" and over > 0, number_format.split(";")
    has_own_section = is_negative and len(sections) > 1
    section = sections[1 if has_own_section else 0]
    tokens = TOKEN.find_all(section)
    codes = [token for token in tokens if IS_CODE.matches(token)]
    if any(IS_DATE_CODE.matches(code) for code in codes):
        if is_negative or over >= LAST_DAY * under:
            raise UnknownFormatError
        return _moment(_rounded(over * SECONDS_IN["d"], under), section, local, is_1904)
    if CONDITION.search(section) or len(codes) > 1:
        raise UnknownFormatError
    digits = _digits(over * 100 if "%" in tokens else over, under, codes[0] if codes else "General")
    digits = local.decimal.join([part.replace(",", local.group) for part in digits.split(".")])
    text = _filled(tokens, [digits]) if codes else digits
    return "-" + text if is_negative and not has_own_section else text


def _ratio(digits: str, exponent: int) -> tuple[int, int]:
    digits = digits.lstrip("0") or "0"
    spare = max(0, len(digits) - SIGNIFICANT_DIGITS)
    kept, exponent = _rounded(int(digits), 10**spare), exponent + spare
    return (kept * 10**exponent, 1) if exponent >= 0 else (kept, 10**-exponent)


def _rounded(over: int, under: int) -> int:
    """A half goes up."""
    return (2 * over + under) // (2 * under)


def _filled(tokens: list[str], fields: list[str]) -> str:
    return "".join([fields.pop(0) if IS_CODE.matches(token) else _literal(token) for token in tokens])


def _literal(token: str) -> str:
    if len(token) == 1:
        return "" if token == "@" else token
    if token[0] == "[":
        return "".join(CURRENCY.search(token)[1:])
    return token[1:-1] if token[0] == '"' else token[1:] if token[0] == "\\" else ""


def _digits(over: int, under: int, code: str) -> str:
    if code.lower() == "general":
        return _digits(over, under, "0." + "#" * (len(str(under)) - 1))
    if "/" in code:
        return _fraction(over, under, code)
    mantissa, _, exponent = code.upper().partition("E")
    if exponent:
        return _scientific(over, under, mantissa, len(exponent) - 1)
    if code.endswith(","):  # In thousands.
        raise UnknownFormatError
    whole_code, _, decimal_code = code.partition(".")
    scale = 10 ** len(decimal_code)
    scaled = _rounded(over * scale, under)
    whole = str(scaled // scale).lstrip("0").zfill(whole_code.count("0"))
    if "," in whole_code:
        whole = ",".join([whole[max(0, end - 3) : end] for end in range(len(whole), 0, -3)][::-1])
    decimals = str(scale + scaled % scale)[1:].rstrip("0").ljust(decimal_code.count("0"), "0")
    return whole + "." + decimals if decimals else whole or "0"


def _scientific(over: int, under: int, mantissa: str, width: int) -> str:
    power = len(str(over)) - len(str(under)) if over else 0
    digits = _digits(over, 10 ** (len(str(over)) - 1), mantissa)
    if digits.startswith("10"):  # It was rounded up to that.
        digits, power = _digits(1, 1, mantissa), power + 1
    return digits + ("E-" if power < 0 else "E+") + str(abs(power)).zfill(width)


def _fraction(over: int, under: int, code: str) -> str:
    below = code.partition("/")[2]
    denominator = int(below) if below[0] in "123456789" else _nearest_denominator(over, under, 10 ** len(below[:4]))
    numerator = _rounded(over * denominator, under)
    whole = numerator // denominator if " " in code else 0
    numerator -= whole * denominator
    return " ".join(([str(whole)] if whole else []) + ([f"{numerator}/{denominator}"] if numerator else [])) or "0"


def _nearest_denominator(over: int, under: int, limit: int) -> int:
    best, least = 1, under
    for each in range(1, limit):
        miss = abs(_rounded(over * each, under) * under - over * each)
        if miss * best < least * each:
            best, least = each, miss
        if miss * 10**12 < under:  # As near as fifteen digits can say.
            break
    return best


def _moment(seconds: int, section: str, local: Conventions, is_1904: bool) -> str:
    day, is_long = Day(seconds // SECONDS_IN["d"], is_1904), bool(LONG_DATE.search(section))
    start = local.date(day, is_long) if is_long or section.startswith(LOCAL_DATE) else ""
    tokens = TOKEN.find_all(("" if is_long else section[len(LOCAL_DATE) :]) if start else section)
    codes = [token.lower() for token in tokens if IS_CODE.matches(token)]
    hour, kinds = seconds // 3_600 % 24, [" ", *[code.strip("[")[0] for code in codes], " "]
    numbers = {"h": (hour + 11) % 12 + 1 if "am/pm" in codes else hour, "s": seconds % 60, "d": day.day}
    fields = []
    for at, code in enumerate(codes):
        # "m" is minutes next to hours or seconds, and months anywhere else.
        numbers["m"] = seconds // 60 % 60 if kinds[at] == "h" or kinds[at + 2] == "s" else day.month
        if code == "am/pm":
            fields.append("AM" if hour < 12 else "PM")
        elif code[0] == "[":
            fields.append(str(seconds // SECONDS_IN[code[1]]).zfill(len(code) - 2))
        elif code[0] == "y":
            fields.append(str(day.year)[-2 if len(code) <= 2 else 0 :])
        elif code in ("ddd", "dddd", "mmm", "mmmm"):
            fields.append(local.name(day, code))
        elif code[0] in numbers and len(code) <= 2:
            fields.append(str(numbers[code[0]]).zfill(len(code)))
        else:
            raise UnknownFormatError
    return start + _filled(tokens, fields)
