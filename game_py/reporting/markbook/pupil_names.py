"""Names as a register lists them, and as pupils type them."""

from game_py.lists.quoting import split_quoted
from game_py.plumbing import Pattern, composed, normalized, unescaped
from game_py.reporting.codes.names import tidy_name
from game_py.reporting.markbook.book import as_key

MOST_PUPILS = 500  # In a class.
MOST_LIST_LETTERS = 200_000
HEADER_WITHIN = 8  # Rows.
COMMAS = Pattern("[，、،]")
DROPPED = Pattern("[\\u0300-\\u036f\\u0591-\\u05c7\\u064b-\\u0652'`\\u2019\\u02bc\\ufe0f]+")
BETWEEN = Pattern("[\\x00-/:-@\\[-`{-\\xbf\\u060c\\u2000-\\u2bff\\u3000-\\u3002\\u30fb\U0001f000-\U0001faff]+")
UNACCENTED = {"ß": "ss", "ı": "i", "ł": "l", "ø": "o", "đ": "d", "ς": "σ"}
NUMBERING = Pattern("^[ \\t]*(?:[0-9]+[.)]? +|[0-9]+[.)]|[-*•–] *)")
NO_NAME = Pattern("@|^[-0-9 ./:+]*$|^[A-Za-z]{0,2}[0-9]+[A-Za-z]{0,2}[0-9]*$")
DIGIT = Pattern("[0-9]")
HEADING = Pattern(
    "(?:(?:first|last|given|family|full|legal|preferred|pupil|student) )*(?:names?|surname|forename|pupils?|students?)"
    "|(?:first|last|vor|nach|familien)name|(?:pre)?nom(?: de famille)?|nombres?|apellidos?|(?:cog|sobre)?nome"
    "|(?:voor|achter)?naam|imie|nazwisko|ad soyad|soyadi?|имя|фамилия|імя|прізвище"
    "|الاسم|שם(?: פרטי| משפחה)?|नाम|氏名|名前|姓名"
)


def name_key(name: str) -> str:
    """Equal for names that are one pupil's even with no list to go by."""
    return "~" + as_key(composed(name).lower())


def name_words(name: str) -> list[str]:
    """Of a name, or of its key."""
    name = unescaped(name) if "&" in name else name
    plain = composed(DROPPED.replace(normalized(normalized(name, "NFKC").lower(), "NFD"), ""))
    for letter in UNACCENTED:
        plain = plain.replace(letter, UNACCENTED[letter])
    return [as_key(word) for word in BETWEEN.split(plain) if word]


def is_whole_name(typed: list[str], listed: list[str]) -> bool:
    """In any order. Chinese, Japanese and Korean names are often typed with no space."""
    joined = "".join(typed)
    return sorted(typed) == sorted(listed) or joined in ("".join(listed), "".join(listed[1:] + listed[:1]))


def fits(typed: list[str], listed: list[str]) -> bool:
    """Some of the name, and any more of it as initials; or all of it, with something added."""
    spare, initials = listed[:], []
    for word in typed:
        if word in spare:
            spare.remove(word)
        else:
            initials.append(word)
    if len(listed) > 1 and not spare:
        return True
    starts = [word[0] for word in spare]
    is_named = any(len(word) > 1 and word not in initials for word in typed)
    return is_whole_name(typed, listed) or (is_named and all(initials.count(x) <= starts.count(x) for x in initials))


def is_mended(one: str, other: str) -> bool:
    """Whether one name could be the other put right: made fuller, or rid of one slip."""
    short, long = sorted([name_words(one), name_words(other)], key=lambda words: len("".join(words)))
    first, second = "".join(short), "".join(long)
    if DIGIT.find_all(first) != DIGIT.find_all(second):
        return False
    if fits(short, long) or second.startswith(first):
        return True
    same = next(at for at in range(len(first)) if first[at] != second[at])
    rest, longer = first[same:], second[same:]
    return len(second) > 2 and (longer[1:] in (rest, rest[1:]) or longer == rest[1:2] + rest[0] + rest[2:])


def listed_names(text: str) -> list[str]:
    """From a line each, one line of them all, or a register's columns."""
    plain = COMMAS.replace(text, ",").replace("\r", "\n")
    lines = [NUMBERING.replace(line, "") for line in plain.split("\n") if line.strip() and not line.startswith("```")]
    mark = next((mark for mark in "\t;" if 2 * len([line for line in lines if mark in line]) > len(lines)), ",")
    records = split_quoted("\n".join(lines), mark, MOST_PUPILS + HEADER_WITHIN + 1)
    rows = [[tidy_name(cell) for cell in cells] for _, cells in records]
    named = _under_headings(rows)
    if named is rows and len(rows) == 1 and (rows[0][2:] or mark == ";" or all(" " in cell for cell in rows[0])):
        named = [[cell] for cell in rows[0]]
    names = []
    for row in named:
        cells = [cell for cell in row if name_words(cell) and not NO_NAME.search(cell)]
        cells = cells[:1] if cells and "," in cells[0] else cells[:2]
        names += [(", " if mark == "," else " ").join(cells)] if cells else []
    return names


def _under_headings(rows: list[list[str]]) -> list[list[str]]:
    """Only the columns that are headed as names, if any are. A title may stand above the headings."""
    columns: list[int] = []
    start = 0
    for place, row in enumerate(rows[:HEADER_WITHIN]):
        headed = [at for at, cell in enumerate(row) if HEADING.matches(" ".join(name_words(cell)))]
        if headed and len(headed) >= len(columns):
            columns, start = headed, place + 1
    return [[cell for at, cell in enumerate(row) if at in columns] for row in rows[start:]] if columns else rows
