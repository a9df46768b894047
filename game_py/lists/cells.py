"""Cuts lines into cells, once the separator is known."""

from game_py.document.limits import MAX_COLUMNS, MAX_ROWS, MAX_UNITS, SPARE_ROWS
from game_py.lists import separators as marks
from game_py.lists.quoting import split_quoted, tabs_are_quoted, unwrapped
from game_py.lists.rows import ListRow, Note
from game_py.lists.separators import Separator
from game_py.plumbing import Pattern

MOST_READ = MAX_ROWS + MAX_UNITS + SPARE_ROWS + 1  # One too many is enough to refuse a list.
OPEN_QUOTE = Pattern(r'"[^"]*')
# For the odd line where a space beside the mark was forgotten.
LOOSER = {": ": marks.TIGHT_COLON, " : ": marks.TIGHT_COLON, " = ": marks.TIGHT_EQUALS, " - ": marks.UNEVEN_DASH}


def rows_of(text: str, separator: Separator, promised: str, is_given: bool) -> list[ListRow]:
    if separator.quotes and '"' in text:
        only_tall = separator is marks.TAB and not (is_given or tabs_are_quoted(text, not promised))
        return [row_of(line, cells) for line, cells in split_quoted(text, separator.name, MOST_READ, only_tall)]
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        if line:
            row = row_of(number, line.split(separator.name) if separator.quotes else cells_of(line, separator))
            if row.filled:
                rows.append(row)
                if len(rows) == MOST_READ:
                    break
    return rows if separator.quotes or separator is marks.NONE else unwrapped(rows)


def cells_of(line: str, separator: Separator) -> list[str]:
    cells = separator.pattern.split(line.strip())
    if len(cells) > 1 or separator is marks.SPACE_BAR:
        return cells
    # A space is added so that "cat -" is seen to lack its answer, and "- dash" its question.
    cells = separator.pattern.split(" " + line.strip() + " ")
    if len(cells) == 1 and separator.name in LOOSER:
        loosely = LOOSER[separator.name].pattern.split(line.strip())
        return loosely if len(loosely) == 2 and all(loosely) else cells
    return cells


def row_of(line: int, cells: list[str]) -> ListRow:
    kept = cells if len(cells) <= MAX_COLUMNS else cells[:MAX_COLUMNS]
    return ListRow(line, [(cell.replace("\t", " ") if "\t" in cell else cell).strip() for cell in kept])


def quote_doubts(rows: list[ListRow], mark: str) -> list[Note]:
    """A quote that was never closed, or two stray ones that have made one cell of several rows."""
    notes = []
    for row in rows:
        for cell in row.cells:
            if "\n" in cell and all(mark in line and mark + " " not in line for line in cell.split("\n")[1:]):
                notes.append(Note("long_quote", row.line, last=row.line + cell.count("\n")))
            elif cell.startswith('"') and OPEN_QUOTE.matches(cell):
                notes.append(Note("open_quote", row.line))
    return notes
