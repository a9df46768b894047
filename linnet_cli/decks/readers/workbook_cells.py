"""What the three kinds of workbook share: from a sheet's cells, hidden rows and pasted pictures to its rows."""

import datetime
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from babel.numbers import get_decimal_symbol, get_group_symbol

from game_py.document.limits import MAX_COLUMNS, MAX_ROWS, SPARE_ROWS
from game_py.imports.number_formats import NUMBER, Conventions, Day, UnknownFormatError, is_date, shown_number
from game_py.lists.rows import ListTable, tidy
from game_py.lists.text import divide_cells
from linnet_cli.decks import wording
from linnet_cli.decks.files import MAX_WORKBOOK_BYTES
from linnet_cli.decks.origin import megabytes, quoted
from linnet_cli.decks.reader_contract import Cell, Sheet, Source, filled_rows
from linnet_cli.decks.readers import marked_up_cells
from linnet_cli.decks.readers.archive import Archive
from linnet_cli.options.keywords import ListOptions

DAMAGED = "is damaged, locked by a password, or no workbook. Save it again as .xlsx or CSV."
UNUSUAL = "is a workbook that Linnet cannot follow. Open it in a spreadsheet program, and save it as .xlsx or CSV."
LOCAL = (
    "with a point for decimals, commas for thousands and the year first, since a workbook does not say how they look. "
    "--language writes numbers and dates as that language does."
)
RETYPE = "format the column as Text and type it again."
DATE = f"a date. If you typed something else, such as 3/4, {RETYPE}"
ERROR = "a formula's error. Mend the formula."
UNKNOWN_FORMAT = f"a number in a format that Linnet cannot follow. If it reads wrongly, {RETYPE}"
MOST_ROWS = MAX_ROWS + SPARE_ROWS  # A reader may stop once it has more.


class _InLanguage(Conventions):
    def __init__(self, locale: Locale) -> None:
        self._locale = locale
        self.decimal, self.group = get_decimal_symbol(locale), get_group_symbol(locale)

    def name(self, day: Day, code: str) -> str:
        return self._written(day, code.replace("d", "E").upper())

    def date(self, day: Day, is_long: bool) -> str:
        return self._written(day, "full" if is_long else re.sub("y+", "y", self._locale.date_formats["short"].pattern))

    def _written(self, day: Day, pattern: str) -> str:
        return format_date(datetime.date(day.year, day.month, day.day), pattern, self._locale)


@cache
def conventions_of(language: str | None) -> Conventions:
    try:
        return _InLanguage(Locale.parse(language.replace("-", "_"))) if language else Conventions()
    except (ValueError, UnknownLocaleError):
        return Conventions()


@dataclass
class SheetCells:
    """Lines count from 1, and columns from 0."""

    language: str | None = None
    is_1904: bool = False  # Where its days are counted from.
    cells: dict[int, list[str]] = field(default_factory=dict)
    hidden: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    bold: set[int] = field(default_factory=set)  # Lines that are bold throughout.
    headings: set[int] = field(default_factory=set)  # The last frozen line, each table's first, and merged ones.
    pasted: list[tuple[int, int, Cell]] = field(default_factory=list)  # Pictures, each over a line and column.
    doubts: dict[int, str] = field(default_factory=dict)  # Why a line may not read as it was meant.
    local: tuple[int, int] | None = None  # The first cell that another language would show in another way.

    def shown(self, number: str, number_format: str, line: int, column: int) -> str:
        """As the sheet shows it. Any reason to doubt that it is what was meant is kept."""

        def written(language: str | None, code: str = number_format) -> str:
            return tidy(shown_number(number, code, conventions_of(language), self.is_1904))

        try:
            text = written(self.language)
        except UnknownFormatError:
            self.doubts[line] = UNKNOWN_FORMAT
            return written(None, "General") if NUMBER.search(number) else tidy(number)
        if is_date(number, number_format):
            self.doubts[line] = DATE
        if not (self.language or self.local) and text != written("de"):
            self.local = line, column
        return text


@contextmanager
def blaming(source: Source) -> Iterator[None]:
    """A workbook is damaged only if its zip or its XML is. A number or a reference in it may also lead nowhere."""
    try:
        with source.origin.blamed(DAMAGED):
            yield
    except (ValueError, LookupError, OverflowError):
        raise source.origin.error(UNUSUAL) from None


def check_size(archive: Archive) -> None:
    if (
        sum(entry.file_size for name, entry in archive.names.items() if name.endswith(("xml", "rels")))
        > MAX_WORKBOOK_BYTES
    ):
        raise archive.origin.error(
            f"inflates to over {megabytes(MAX_WORKBOOK_BYTES)}. Copy the words to a new workbook."
        )


def unsaved_formula(line: int, column: int) -> Cell:
    name = f"{_letters(column)}{line}"
    mend = "Open the workbook in a spreadsheet program, and save it again."
    return Cell(f"={name}", fault=f"cell {name} is a formula with no saved value. {mend}")


def as_sheet(grid: SheetCells, source: Source, options: ListOptions) -> Sheet:
    cells, notes = _with_pictures(grid)
    if options.columns is None:
        cells, told = _without_hidden_columns(cells, grid.hidden_columns)
        notes += told
    if grid.local:
        line, column = grid.local
        notes.append(f"Wrote {quoted(grid.cells[line][column])} in cell {_letters(column)}{line} {LOCAL}")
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
        if odd := [note for note in found.notes if note.kind == "odd_lines"]:
            raise wording.odd_lines(odd[0], source.origin)
        notes += wording.guesses(found.notes, source.origin)
    table, left_out = marked_up_cells.cells_as_asked(table, source.origin, source.files, options.html)
    return Sheet(source.origin, table, source.files, notes + left_out)


def _with_pictures(grid: SheetCells) -> tuple[dict[int, list[str]], list[str]]:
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


def _without_hidden_columns(cells: dict[int, list[str]], hidden: set[int]) -> tuple[dict[int, list[str]], list[str]]:
    """They are left blank, so that the others keep their letters. Answers that were only covered up stay."""
    filled = {column for row in cells.values() for column, cell in enumerate(row) if cell} if hidden else set()
    if not filled & hidden or len(filled - hidden) < 2:
        return cells, []
    blanked = {line: ["" if at in hidden else cell for at, cell in enumerate(row)] for line, row in cells.items()}
    names = ", ".join(map(_letters, sorted(filled & hidden)))
    return blanked, [f"Left out hidden column {names}. Unhide a column, or name it with --columns, to use it."]


def _letters(column: int) -> str:
    return f"{chr(64 + column // 26) if column >= 26 else ''}{chr(65 + column % 26)}"
