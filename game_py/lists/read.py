"""Text in; pairs out, with each choice that was made on the way."""

from game_py.document.limits import MAX_ROWS, MAX_UNITS
from game_py.lists.column_names import language_of, side_headings
from game_py.lists.columns import Columns, are_by_name, find_columns, guess_columns
from game_py.lists.file_names import is_file_name
from game_py.lists.header import COMMENT, split_header
from game_py.lists.markers import DIGIT
from game_py.lists.pair_checks import are_mostly_alike, pair_fault
from game_py.lists.rows import COLON, UNLIKE, ListRow, ListTable, Note, spread
from game_py.lists.sections import (
    Sections,
    by_column,
    by_headings,
    by_titles,
    find_headings,
    guess_unit_column,
    unit_starts,
)
from game_py.lists.separators import DASH, EQUALS
from game_py.lists.spreadsheet import unguarded
from game_py.lists.text import divide_text

PAIRS_COMPARED = 60
ODD_ROWS = 0.2  # As a share of the rows, at most.


class ListPair:
    def __init__(self, line: int, sides: list[list[str]]) -> None:
        self.line = line
        self.sides = sides  # Two lists of cells. A side has several only if several columns were asked for.


class Reading:
    """All that `read_list` found. The notes' kinds and values are listed in docs/lists.md."""

    def __init__(self) -> None:
        self.pairs: list[ListPair] = []
        self.bad_rows: list[Note] = []  # Rows that are not among the pairs, and why.
        self.notes: list[Note] = []  # Each guess, and all else that was left out.
        self.fault: Note | None = None  # Why the user must choose. The pairs are then only one possible reading.

        self.separator = ""  # Its name, which `read_list` takes back.
        self.alternatives: list[str] = []  # Other separators that would divide the list, and differently.
        self.names: list[str] = []  # The header's cells, if there is one.
        self.header_reason = "no_evidence"
        self.columns = [[0], [1]]  # Each side's, counted from 0.
        self.rows: list[ListRow] = []  # Below the header, with all their columns.
        self.languages: list[str] = []  # Each side's tag, if the header names both.
        self.headings: list[str] = []  # What the header calls the sides, if that says more than "Front" and "Back".
        self.sections = Sections()  # The units that it seems to have, whether or not they were asked for.


def read_list(
    text: str,
    separator: str | None = None,
    header: bool | None = None,
    columns: str | list[list[int]] | None = None,
    row_separator: str | None = None,
    promised: str = "",
    units: bool | str = False,
) -> Reading:
    """Whatever is None is guessed. `promised` is "csv" or "tsv" if the text is from a file with that suffix."""
    divided = divide_text(text, separator, row_separator, promised)
    reading = read_table(divided.table, header, columns, None, units)
    reading.notes = divided.notes + reading.notes
    reading.alternatives = divided.alternatives
    if divided.rival:
        reading.fault = Note("two_readings", divided.table.rows[0].line, names=[reading.separator, divided.rival])
    return reading


def read_table(
    table: ListTable,
    header: bool | None = None,
    columns: str | list[list[int]] | None = None,
    span: tuple[int, int] | None = None,
    units: bool | str = False,
) -> Reading:
    """For rows that are already cells. `span` is the first and last line to take pairs from.

    With `units`, what may be a unit's heading or column is taken as one. It may also name that column.
    """
    reading = Reading()
    reading.separator = table.separator
    if not table.rows:
        return reading
    named = [each for each in (columns, units) if isinstance(each, str) and are_by_name(each, table.rows)]
    top = split_header(table, True if header is None and table.names is None and named else header)
    rows = [row for row in top.rows if span[0] <= row.line <= span[1]] if span else top.rows
    reading.names, reading.header_reason, reading.notes = top.names, top.reason, list(top.notes)
    if len(rows) > MAX_ROWS + (MAX_UNITS if units else 0):
        reading.fault = Note("too_many_rows", most=MAX_ROWS)
        return reading
    rows = _take_sections(reading, table, rows, units) if rows else rows
    if len(rows) > MAX_ROWS:
        reading.fault = Note("too_many_rows", most=MAX_ROWS)
    if rows and not reading.fault:
        _take_pairs(reading, table, rows, columns, reading.sections.column if units else -1)
    return reading


def _take_sections(reading: Reading, table: ListTable, rows: list[ListRow], units: bool | str) -> list[ListRow]:
    """Gives back the rows that are neither headings nor comments."""
    headings = find_headings(table)
    starts = unit_starts(headings, rows)
    skipped = {each.line for each in headings if each.is_sure or (units and (each.level < UNLIKE or each in starts))}
    if len(starts) > 1:  # They are said to be units' headings, so none is dealt.
        skipped |= {each.line for each in starts if each.level <= COLON}
    kept, left_out = _without_interruptions(rows, reading.names if table.names is None else [], skipped)
    column = guess_unit_column(reading.names, kept) if kept else -1
    if isinstance(units, str):
        found = find_columns(units, reading.names, rows)
        column = found.sides[0][0]
        if found.fault:
            reading.rows, reading.fault = rows, Note("no_column", name=units)
    if column >= 0:
        reading.sections = by_column(column, reading.names, [row for row in rows if row.cells != reading.names])
        used = {row.line for row in rows if row.filled == 1 and row.cell(column)}
    elif table.unit_of:
        reading.sections, used = by_titles([table.unit_of.get(row.line, "") for row in kept], kept), set()
    else:
        reading.sections, used = by_headings(starts, kept), {each.line for each in starts}
    notes = reading.notes + left_out
    reading.notes = [note for note in notes if not (units and note.line in used and note.kind in ("title", "comment"))]
    if units and len(reading.sections.titles) > MAX_UNITS:
        reading.fault = Note("too_many_units", most=MAX_UNITS)
    return kept


def _without_interruptions(
    rows: list[ListRow], names: list[str], headings: set[int]
) -> tuple[list[ListRow], list[Note]]:
    """Comments and headings between the pairs, and the header where it comes again for a new page or section."""
    has_pairs = len([row for row in rows if row.filled > 1]) * 2 > len(rows)
    kept, notes = [], []
    for row in rows:
        is_comment = row.filled == 1 and has_pairs and (COMMENT.search(row.text()) or row.text().endswith(":"))
        if is_comment or row.line in headings:
            notes.append(Note("comment", row.line, text=row.text()))
        elif names and row.cells == names and row.filled > 1:
            notes.append(Note("header_again", row.line))
        else:
            kept.append(row)
    return kept, notes


def _take_pairs(
    reading: Reading, table: ListTable, rows: list[ListRow], columns: str | list[list[int]] | None, unit_column: int
) -> None:
    names = reading.names
    if columns is None and unit_column >= 0:
        names = _without(unit_column, names)
        rows = [row for row in [ListRow(row.line, _without(unit_column, row.cells)) for row in rows] if row.filled]
    elif columns is None and table.separator == "\t" and not table.front_first:
        rows = _closed_up(rows, names)
    if not rows:
        return
    chosen = _choose_columns(table, names, rows, columns)
    reading.rows, reading.columns, reading.fault = rows, chosen.sides, chosen.fault
    reading.notes += [chosen.note] if chosen.note else []
    reading.pairs, reading.bad_rows = _pairs(rows, chosen)
    reading.notes += _pairs_in_cells(reading.pairs) + _alike_sides(reading, table)
    unused = len(rows) - len(reading.pairs) - len(reading.bad_rows)
    reading.notes += [Note("empty_rows", count=unused)] if unused else []
    tags = [_side_language(side, names) for side in chosen.sides]
    reading.languages = tags if all(tags) else []
    reading.headings = [] if reading.languages else side_headings([_name_of(side[0], names) for side in chosen.sides])


def _name_of(column: int, names: list[str]) -> str:
    return unguarded(names[column]) if column < len(names) else ""


def _without(column: int, cells: list[str]) -> list[str]:
    """The others keep their places, so that they keep their numbers."""
    return [*cells[:column], "", *cells[column + 1 :]] if column < len(cells) else cells


def _closed_up(rows: list[ListRow], names: list[str]) -> list[ListRow]:
    """People line a list up with as many tabs as it takes."""
    if all(len(row.cells) == 2 for row in rows):
        return rows
    wider = len([row for row in rows if row.filled > 2])
    if wider:  # An odd row among such pairs, or a table with a column that has gaps?
        ends = {len(row.cells) for row in rows if row.filled == 2 and row.cells[-1]}
        if len(ends) < 2 or max(ends) < 3 or wider > len(rows) * ODD_ROWS:
            return rows
    if len([name for name in names if name]) > 2 or (names and len({len(row.cells) for row in rows}) == 1):
        return rows
    return [ListRow(row.line, [cell for cell in row.cells if cell]) for row in rows]


def _choose_columns(
    table: ListTable, names: list[str], rows: list[ListRow], wanted: str | list[list[int]] | None
) -> Columns:
    if wanted is None:
        return guess_columns(table, names, rows)
    return find_columns(wanted, names, rows) if isinstance(wanted, str) else Columns(wanted)


def _pairs(rows: list[ListRow], columns: Columns) -> tuple[list[ListPair], list[Note]]:
    pairs, bad_rows = [], []
    one, other = columns.sides
    last = max(one + other)
    for row in rows:
        cells = row.cells if len(row.cells) > last else row.cells + [""] * (last + 1)
        sides = [[unguarded(cells[at]) for at in one if cells[at]], [unguarded(cells[at]) for at in other if cells[at]]]
        fault = pair_fault(row.line, sides)
        if columns.allowed and row.filled > len([at for at in columns.allowed if row.cell(at)]):
            bad_rows.append(Note("extra_cells", row.line, text=row.text()))
        elif not fault:
            pairs.append(ListPair(row.line, sides))
        elif sides[0] or sides[1]:
            bad_rows.append(fault)
    return pairs, bad_rows


def _pairs_in_cells(pairs: list[ListPair]) -> list[Note]:
    """A page may set its list in two columns, with a whole pair in each."""
    cells = [side[0] for pair in pairs[:20] for side in pair.sides if pair.sides[0] != pair.sides[1]]
    found = [each for each in (DASH, EQUALS) if cells and all(each.pattern.search(cell) for cell in cells)]
    return [Note("two_pairs", name=each.name) for each in found[:1] if not DIGIT.search(cells[0])]


def _alike_sides(reading: Reading, table: ListTable) -> list[Note]:
    """Unless identical pairs were plainly meant: there is one column, or two that are the same throughout."""
    sample = [[pair.sides[0][0], pair.sides[1][0]] for pair in spread(reading.pairs, PAIRS_COMPARED)]
    texts = [pair for pair in sample if not (is_file_name(pair[0]) or is_file_name(pair[1]))]
    has_others = table.front_first or any(row.filled > 2 for row in reading.rows[:PAIRS_COMPARED])
    if reading.columns[0] == reading.columns[1] or not (has_others or any(one != other for one, other in texts)):
        return []
    return [Note("alike_sides")] if len(texts) * 2 > len(sample) and are_mostly_alike(texts) else []


def _side_language(columns: list[int], names: list[str]) -> str:
    tags = [language_of(names[column]) for column in columns if column < len(names)]
    return next((tag for tag in tags if tag), "")
