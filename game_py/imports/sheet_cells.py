"""What every kind of workbook shares: from a sheet's cells, hidden rows and pasted pictures to its table."""

from typing import Protocol

from game_py.document.limits import MAX_COLUMNS, MAX_ROWS, SPARE_ROWS
from game_py.imports.number_formats import NUMBER, Conventions, UnknownFormatError, is_date, shown_number
from game_py.lists.rows import ListRow, ListTable, Note, tidy
from game_py.lists.text import divide_cells
from game_py.lists.typed import Divided

# Why a line may not read as it was meant. Each is the kind of a note.
DATE, ERROR, UNKNOWN_FORMAT = "date", "formula_error", "unknown_format"
MOST_ROWS = MAX_ROWS + SPARE_ROWS  # A reader may stop once it has more.


class OddCells(Protocol):
    """Makes the cells that are more than text, as the caller will know them again."""

    def picture(self, entry: str, name: str, description: str) -> str: ...

    def over(self, under: str, picture: str) -> str:
        """A picture that is pasted over a cell, which may be empty."""

    def unsaved_formula(self, name: str) -> str: ...
    def is_odd(self, cell: str) -> bool: ...


class SheetCells:
    """Lines count from 1, and columns from 0."""

    def __init__(self, local: Conventions, other: Conventions | None = None, is_1904: bool = False) -> None:
        """With `other`, it notes the first cell that those conventions would show in another way."""
        self._local, self._other, self._is_1904 = local, other, is_1904
        self.cells: dict[int, list[str]] = {}
        self.hidden: set[int] = set()
        self.hidden_columns: set[int] = set()
        self.bold: set[int] = set()  # Lines that are bold throughout.
        self.headings: set[int] = set()  # The last frozen line, each table's first, and merged ones.
        self.pasted: list[tuple[int, int, str]] = []  # Pictures, each over a line and column.
        self.doubts: dict[int, str] = {}
        self._local_notes: list[Note] = []

    def shown(self, number: str, number_format: str, line: int, column: int) -> str:
        """As the sheet shows it. Any reason to doubt that it is what was meant is kept."""

        def written(local: Conventions, code: str = number_format) -> str:
            return tidy(shown_number(number, code, local, self._is_1904))

        try:
            text = written(self._local)
        except UnknownFormatError:
            self.doubts[line] = UNKNOWN_FORMAT
            return written(Conventions(), "General") if NUMBER.search(number) else tidy(number)
        if is_date(number, number_format):
            self.doubts[line] = DATE
        if self._other and not self._local_notes and text != written(self._other):
            self._local_notes = [Note("local", line, text=text, name=cell_name(line, column))]
        return text

    def table(
        self, odd: OddCells, separator: str | None = None, has_every_column: bool = False
    ) -> tuple[Divided, list[Note]]:
        """With notes of "stray_picture", "hidden_columns", "local", "hidden_rows", and the first of each doubt."""
        notes = self._take_pictures(odd)
        notes += [] if has_every_column else self._blank_hidden_columns()
        notes += self._local_notes
        rows = [ListRow(line, self.cells[line]) for line in sorted(self.cells)]
        hidden = [row.line for row in rows if row.filled and row.line in self.hidden]
        notes += [Note("hidden_rows", hidden[0], more=len(hidden) - 1)] if hidden else []
        rows = [row for row in rows if row.filled and row.line not in self.hidden]
        for row in rows if self.doubts else []:
            if row.line in self.doubts and self.doubts[row.line] not in [note.kind for note in notes]:
                notes.append(Note(self.doubts[row.line], row.line, text=row.text()))
        table = ListTable(rows, marked=self._marked(rows))
        is_whole = any(odd.is_odd(cell) for row in rows if row.filled == 1 for cell in row.cells)
        return Divided(table, []) if is_whole else divide_cells(table, separator), notes

    def _marked(self, rows: list[ListRow]) -> list[int]:
        """Bold sets a row apart only if the next is not bold as well."""
        bold = [at for at, row in enumerate(rows) if row.line in self.bold] if self.bold else []
        apart = {
            rows[at].line
            for at in bold
            if at + 1 < len(rows) and (rows[at + 1].line not in self.bold or rows[at].filled == 1)
        }
        return sorted(self.headings | apart if len(bold) * 2 <= len(rows) else self.headings)

    def _take_pictures(self, odd: OddCells) -> list[Note]:
        """A picture over an empty cell is that cell, and over text it takes the text as its caption."""
        notes = []
        for line, column, picture in self.pasted:
            row = self.cells.get(line, [])
            row = row + [""] * (min(column, MAX_COLUMNS) + 1 - len(row))
            if column >= MAX_COLUMNS or (len(self.pasted) == 1 and (row[column] or not any(row))):
                notes.append(Note("stray_picture", line))
            else:
                row[column] = odd.over(row[column], picture)
                self.cells[line] = row
        return notes

    def _blank_hidden_columns(self) -> list[Note]:
        """Blank, so that the others keep their letters. Answers that were only covered up stay."""
        hidden = self.hidden_columns
        filled = {at for row in self.cells.values() for at, cell in enumerate(row) if cell} if hidden else set()
        if not filled & hidden or len(filled - hidden) < 2:
            return []
        for line in list(self.cells):
            self.cells[line] = ["" if at in hidden else cell for at, cell in enumerate(self.cells[line])]
        return [Note("hidden_columns", name=", ".join([_letters(at) for at in sorted(filled & hidden)]))]


def cell_name(line: int, column: int) -> str:
    return _letters(column) + str(line)


def _letters(column: int) -> str:
    return (chr(64 + column // 26) if column >= 26 else "") + chr(65 + column % 26)
