"""Guesses which columns hold the two sides, or finds those that were asked for."""

from game_py.document.limits import SPARE_ROWS
from game_py.lists.column_names import PARTNERS, is_heading, language_of, meaning_of
from game_py.lists.file_names import is_file_name
from game_py.lists.markers import counts_up
from game_py.lists.rows import ListRow, ListTable, Note, spread
from game_py.plumbing import Pattern, composed

ROW_NUMBER = Pattern(r"[(#]?([0-9]{1,6})[.)]?")
ONLY_SIGNS = Pattern(r"[-=:>|*–—→•·]{1,3}")
DIGITS = Pattern(r"[0-9]+")
IDENTIFIER = Pattern(r"https?://[^ ]+|[0-9a-f-]{20,}|[A-Za-z]{1,8}[-_]?[0-9]{3,}")
NEARLY_FULL = 0.9  # As a share of the rows.
MOSTLY = 0.7
MOST_SUGGESTED = 3
ASIDE = Pattern(r"(?:[^ .]{1,5}\. ?){1,3}|[/\[(].*[/\])]")  # Such as "n.m.", or how a word is said.
LONG_CELL = 60
LETTERS = "abcdefghijklmnopqrstuvwxyz"


class Columns:
    def __init__(self, sides: list[list[int]], note: Note | None = None, fault: Note | None = None) -> None:
        self.sides = sides  # Each side's columns, counted from 0. The same twice for identical pairs.
        self.note = note
        self.fault = fault  # Why these cannot be trusted.
        self.allowed: list[int] = []  # If any, a row with a cell in some other column is a bad one.


def guess_columns(table: ListTable, names: list[str], rows: list[ListRow]) -> Columns:
    uses = _uses(rows)
    columns = [column for column, count in enumerate(uses) if count]
    named = [column for column, name in enumerate(names) if name]
    usual = [column for column in columns if uses[column] * 2 >= len(rows) or column in named]
    if len(columns) == 1 and len(named) == 2 and (table.separator == "labels" or not table.front_first):
        return _of(named)  # So that the empty side is an error.
    if table.separator == "words":
        return _of(columns)
    if len(columns) == 1:
        two_words = [row for row in rows[:40] if len(row.text().split()) == 2]
        return _of(columns, Note("one_column", two_words=len(two_words) > len(rows[:40]) * 0.7))
    if len(columns) == 2 and (len(usual) != 1 or not table.separator):
        return _of(columns)
    if table.front_first and len(columns) > 2:
        cards = [each for each in columns if not _is_padding(each, rows) and not _is_aside(each, names)]
        return _leaving_out((cards if len(cards) > 1 else columns)[:2], columns, names)
    if len(usual) == 2 and (not table.separator or len({len(row.cells) for row in rows}) == 1):
        return _leaving_out(usual, columns, names)  # A column of remarks, not a separator inside a word.
    if len(usual) <= 2:
        found = _of(usual or columns[:2])
        found.allowed = usual or columns[:2]
        return found
    chosen = _by_names(names, usual) or [column for column in usual if not _is_padding(column, rows)]
    if len(chosen) > 2:  # Two columns of words, and others of files.
        chosen = [column for column in chosen if not _names_files(column, rows)]
    full = [column for column in usual if uses[column] >= len(rows) * NEARLY_FULL and not _is_padding(column, rows)]
    if len(chosen) == 2 and min([uses[column] for column in chosen]) < len(rows) * NEARLY_FULL and len(full) > 1:
        chosen = full  # Its name is no reason to take a column with many gaps.
    if len(chosen) == 2:
        found = _leaving_out(chosen, columns, names)
        if table.separator and len({len(row.cells) for row in rows}) > 1:
            found.allowed = usual + named  # A separator inside a word would move the cells after it.
        return found
    likeliest = _likeliest(usual, names, rows)
    fault = Note("many_columns", rows[0].line, count=len(columns), likeliest=likeliest)
    return Columns([[column] for column in likeliest[0]], fault=fault)


def _likeliest(columns: list[int], names: list[str], rows: list[ListRow]) -> list[list[int]]:
    """Twos that would make a sensible deck, the best first. Each test counts for more than those after it."""
    sample = spread(rows, 40)

    def faults(column: int) -> list[int]:
        cells = [row.cell(column) for row in sample if row.cell(column)]
        tests = [
            len(cells) < len(sample) * NEARLY_FULL,
            _is_padding(column, rows) or all(IDENTIFIER.matches(cell) for cell in cells),
            len(set(cells)) * 2 <= len(cells),
            all(DIGITS.matches(cell) for cell in cells),
            _is_aside(column, names) or _mostly([ASIDE.matches(cell) for cell in cells]),
            len([cell for cell in cells if len(cell) > LONG_CELL]) * 2 > len(cells),
        ]
        return [int(test) for test in tests]

    first, *rest = sorted(columns, key=faults)

    def faults_as_partner(column: int) -> list[int]:
        pairs = [[row.cell(first).lower(), row.cell(column).lower()] for row in sample]
        is_copy = len([1 for one, other in pairs if one == other]) * 2 >= len(pairs)
        # The word's other forms begin as it does, and an example has the word in it.
        is_same_word = _mostly([one in other or one.split(" ")[-1][:1] == other[:1] for one, other in pairs])
        return [int(is_copy), *faults(column)[:-1], int(is_same_word), faults(column)[-1]]

    return [sorted([first, each]) for each in sorted(rest, key=faults_as_partner)[:MOST_SUGGESTED]]


def _mostly(tests: list[bool]) -> bool:
    return tests.count(True) > len(tests) * MOSTLY


def find_columns(wanted: str, names: list[str], rows: list[ListRow]) -> Columns:
    """For names, numbers or letters, such as "Picture+Word,3". A name that itself has a comma or a plus comes first."""
    known = [(_comparable(name), column) for column, name in enumerate(names) if name]
    count = max([len(row.cells) for row in rows])
    known += [(str(column + 1), column) for column in range(count)]
    known += [(letter, column) for column, letter in enumerate(LETTERS[:count])]

    def find(name: str) -> list[int]:
        return [column for each, column in known if each == _comparable(name)][:1]

    def side(text: str) -> list[int]:
        joined = [find(name) for name in text.split("+")]
        return find(text) or ([found[0] for found in joined] if all(joined) else [])

    pieces = wanted.split(",")
    for cut in range(1, len(pieces)):
        sides = [side(",".join(pieces[:cut])), side(",".join(pieces[cut:]))]
        if all(sides):
            return Columns(sides)
    if side(wanted):
        return Columns([side(wanted), side(wanted)])
    missing = [name.strip() for piece in pieces if not side(piece) for name in piece.split("+") if not find(name)]
    if len(pieces) > 2 or not all(missing):
        return Columns([[0], [1]], fault=Note("bad_columns", wanted=wanted))
    return Columns([[0], [1]], fault=Note("no_column", name=missing[0]))


def are_by_name(wanted: str, rows: list[ListRow]) -> bool:
    """Letters are a spreadsheet's own, unless a row at the top has them all."""
    names = [_comparable(name) for name in wanted.replace("+", ",").split(",") if name.strip()]
    words = [name for name in names if not DIGITS.matches(name)]
    if not all(len(word) == 1 and word in LETTERS for word in words):
        return True
    tops = [[_comparable(cell) for cell in row.cells] for row in rows[:SPARE_ROWS]]
    return bool(words) and any(all(word in cells for word in words) for cells in tops)


def _comparable(name: str) -> str:
    return " ".join(composed(name).casefold().split())


def _uses(rows: list[ListRow]) -> list[int]:
    uses = [0] * max([len(row.cells) for row in rows])
    full = 0
    for row in rows:
        if row.filled == len(uses):
            full += 1
        else:
            for column, cell in enumerate(row.cells):
                uses[column] += 1 if cell else 0
    return [count + full for count in uses]


def _of(columns: list[int], note: Note | None = None) -> Columns:
    return Columns([[columns[0]], [columns[-1]]], note)


def _leaving_out(chosen: list[int], columns: list[int], names: list[str]) -> Columns:
    others = [column for column in columns if column not in chosen]
    labels = [names[column] if column < len(names) else "" for column in others]
    return _of(chosen, Note("columns", used=chosen, left_out=others, names=labels))


def _by_names(names: list[str], columns: list[int]) -> list[int]:
    """The two columns that a header names as the sides, or none."""
    named = [column for column in columns if column < len(names) and names[column]]
    headed = [column for column in named if is_heading(names[column])]
    languages = [column for column in named if meaning_of(names[column]) != "other" and language_of(names[column])]
    partners = [[column for column in headed if meaning_of(names[column]) in pair] for pair in PARTNERS]
    partners = [found for found in partners if len({meaning_of(names[column]) for column in found}) == 2]
    rest = [column for column in columns if not _is_aside(column, names)]
    for chosen in [headed, languages, partners[0] if partners and len(languages) < 2 else [], rest]:
        if len(chosen) == 2:
            return chosen
    return []


def _names_files(column: int, rows: list[ListRow]) -> bool:
    return all(is_file_name(row.cell(column)) for row in rows[:40] if row.cell(column))


def _is_aside(column: int, names: list[str]) -> bool:
    return column < len(names) and meaning_of(names[column]) == "other"


def _is_padding(column: int, rows: list[ListRow]) -> bool:
    """The rows' numbers, or a sign such as = that has a column to itself."""
    cells = [row.cell(column) for row in rows[:40] if row.filled > 1]
    if all(cell == cells[0] for cell in cells):
        return not cells or ONLY_SIGNS.matches(cells[0])
    is_first = not any(any(row.cells[:column]) for row in rows[:40])
    if not is_first or not all(ROW_NUMBER.matches(cell) for cell in cells):
        return False
    return counts_up([ROW_NUMBER.search(cell)[1] for cell in cells])
