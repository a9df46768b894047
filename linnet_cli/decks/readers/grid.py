"""What the three kinds of workbook share: from a sheet's cells, hidden rows and pasted pictures to its rows."""

import datetime
from dataclasses import dataclass, field
from itertools import pairwise

from game_py.document.limits import MAX_COLUMNS, MAX_ROWS, SPARE_ROWS
from game_py.lists.rows import ListTable, tidy
from game_py.lists.text import divide_cells
from linnet_cli.decks import wording
from linnet_cli.decks.limits import MAX_WORKBOOK_BYTES
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.origin import megabytes
from linnet_cli.decks.readers import markup
from linnet_cli.decks.readers.archive import Archive
from linnet_cli.decks.readers.cell_formats import UnknownFormatError, shown_text
from linnet_cli.decks.sheet import Cell, Sheet, Source, filled_rows

DAMAGED = "is damaged, locked by a password, or no workbook. Save it again as .xlsx or CSV."
RETYPE = "format the column as Text and type it again."
DATE = f"a date. If you typed something else, such as 3/4, {RETYPE}"
ERROR = "a formula's error. Mend the formula."
UNKNOWN_FORMAT = f"a number in a format that Linnet cannot follow. If it reads wrongly, {RETYPE}"
MOST_ROWS = MAX_ROWS + SPARE_ROWS  # A reader may stop once it has more.


@dataclass
class Grid:
    """Lines count from 1, and columns from 0."""

    cells: dict[int, list[str]] = field(default_factory=dict)
    hidden: set[int] = field(default_factory=set)
    bold: set[int] = field(default_factory=set)  # Lines that are bold throughout.
    headings: set[int] = field(
        default_factory=set
    )  # The last frozen line, the first of each table, and any that is merged.
    pasted: list[tuple[int, int, Cell]] = field(default_factory=list)  # Pictures, each over a line and column.
    doubts: dict[int, str] = field(default_factory=dict)  # Why a line may not read as it was meant.


def check_size(archive: Archive) -> None:
    if (
        sum(entry.file_size for name, entry in archive.names.items() if name.endswith(("xml", "rels")))
        > MAX_WORKBOOK_BYTES
    ):
        raise archive.origin.error(
            f"inflates to over {megabytes(MAX_WORKBOOK_BYTES)}. Copy the words to a new workbook."
        )


def cell_text(value: object, number_format: str) -> tuple[str, str]:
    """As the sheet shows it, and any reason to doubt that it is what was meant."""
    try:
        text = tidy(shown_text(value, number_format or "General"))
    except UnknownFormatError:
        return str(value), UNKNOWN_FORMAT
    return text, DATE if isinstance(value, datetime.date) else ""


def unsaved_formula(line: int, column: int) -> Cell:
    name = f"{chr(64 + column // 26) if column >= 26 else ''}{chr(65 + column % 26)}{line}"
    mend = "Open the workbook in a spreadsheet program, and save it again."
    return Cell(f"={name}", fault=f"cell {name} is a formula with no saved value. {mend}")


def as_sheet(grid: Grid, source: Source, options: ListOptions) -> Sheet:
    cells, notes = _with_pictures(grid)
    rows = filled_rows(source.origin, sorted(cells.items()))
    hidden = [row.line for row in rows if row.line in grid.hidden]
    if hidden:
        more = f" and {len(hidden) - 1:,} more" if len(hidden) > 1 else ""
        notes.append(f"Left out hidden row {hidden[0]}{more}. Unhide a row to have it dealt.")
    rows = [row for row in rows if row.line not in grid.hidden]
    first_doubts = {grid.doubts[row.line]: row.line for row in reversed(rows) if row.line in grid.doubts}
    notes += [f"Line {line} holds {doubt}" for doubt, line in reversed(first_doubts.items())]

    bold = grid.bold & {row.line for row in rows}
    # Bold sets a row apart only if the next is not bold as well.
    apart = {
        row.line for row, below in pairwise(rows) if row.line in bold and (below.line not in bold or row.filled == 1)
    }
    table = ListTable(rows, marked=sorted(grid.headings | apart if len(bold) * 2 <= len(rows) else grid.headings))
    if not any(isinstance(cell, Cell) for row in rows if row.filled == 1 for cell in row.cells):
        found = divide_cells(table, options.separator)
        table = found.table
        notes += wording.guesses(found.notes, source.origin)
    table, left_out = markup.cells_as_asked(table, source.origin, source.files, options.html)
    return Sheet(source.origin, table, source.files, notes + left_out)


def _with_pictures(grid: Grid) -> tuple[dict[int, list[str]], list[str]]:
    """A picture over an empty cell is that cell, and over text it takes the text as its caption."""
    cells, notes = dict(grid.cells), []
    for line, column, pasted in grid.pasted:
        row = cells.get(line, [])
        row = row + [""] * (min(column, MAX_COLUMNS) + 1 - len(row))
        is_alone = len(grid.pasted) == 1 and (column >= MAX_COLUMNS or row[column] or not any(row))
        if is_alone or column >= MAX_COLUMNS:
            notes.append(("", f"Left out the picture pasted at row {line}, as it seems to be no card."))
            continue
        under = row[column]
        if isinstance(under, Cell):
            row[column] = Cell(str(under), fault=under.fault or "two pictures lie over one cell. Move or delete one.")
        else:
            row[column] = Cell(under, pasted.picture, description=pasted.description)
        cells[line] = row
    return cells, wording.grouped(notes)
