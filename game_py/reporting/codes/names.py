"""A pupil's name as digits from 1 to 31, so that a Latin letter takes one. It is inside the code, where no keyboard
can correct it."""

from game_py.plumbing import Pattern
from game_py.reporting.codes.digits import DigitReader, DigitWriter

NAME_LENGTH = 40
PLAIN = " abcdefghijklmnopqrstuvwxyz"
END, OTHER_CASE = 0, 28
WIDTHS = {29: 2**10, 30: 2**15, 31: 0x110000}  # After each of these comes a code point below that.
# White space, and what would hide or reorder the text around a name.
BLANKS = Pattern(
    "[\\x00-\\x20\\x7f-\\xa0\\xad\\u2000-\\u200b\\u200e\\u200f\\u2028-\\u202f\\u205f-\\u206f\\u3000\\ud800-\\udfff\\ufeff]+"
)
KEPT = Pattern(f"^.{{0,{NAME_LENGTH}}}")
LETTER = Pattern(".")


def tidy_name(typed: str) -> str:
    return KEPT.search(BLANKS.replace(typed, " ").strip(" "))[0].strip(" ")


def put_name(writer: DigitWriter, name: str) -> None:
    """A word is expected to begin with a capital."""
    begins_word = True
    for letter in LETTER.find_all(name):
        point = ord(letter)
        if point < 128 and letter.lower() in PLAIN:
            if letter != " " and (letter != letter.lower()) != begins_word:
                writer.put(OTHER_CASE, 32)
            writer.put(PLAIN.index(letter.lower()) + 1, 32)
        else:
            sign = 29 if point < WIDTHS[29] else 30 if point < WIDTHS[30] else 31
            writer.put(sign, 32)
            writer.put(point, WIDTHS[sign])
        begins_word = letter == " "
    writer.put(END, 32)


def take_name(reader: DigitReader) -> str:
    name, is_capital = "", True
    digit = reader.take(32)
    while digit != END:
        if digit == OTHER_CASE:
            is_capital = not is_capital
        else:
            letter = chr(reader.take(WIDTHS[digit])) if digit > OTHER_CASE else PLAIN[digit - 1]
            name += letter.upper() if is_capital and digit < OTHER_CASE else letter
            is_capital = letter == " "
        digit = reader.take(32)
    return name
