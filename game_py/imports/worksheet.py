"""An .xlsx sheet's cells, as they are shown."""

from collections.abc import Iterator

from game_py.document.limits import MAX_COLUMNS
from game_py.imports.number_formats import serial_of
from game_py.imports.office import OfficeError, XmlElement
from game_py.imports.sheet_cells import ERROR, MOST_ROWS, OddCells, SheetCells, cell_name
from game_py.imports.workbook import XlsxBook, is_true, rich_text
from game_py.imports.workbook_pictures import Pictures
from game_py.lists.rows import tidy
from game_py.plumbing import Pattern

MERGED_AREA = Pattern("^([A-Z]+)([0-9]+):([A-Z]+)[0-9]+$")


class SheetReader:
    def __init__(self, book: XlsxBook, odd: OddCells, found: SheetCells) -> None:
        self._book, self._odd, self._found = book, odd, found
        self._pictures = Pictures(book.parts, odd)
        self._line = 0
        self._heights: dict[int, float] = {}
        self._widths: dict[int, float] = {}
        self._formulas: list[tuple[int, int, str]] = []  # Each one's line, column and saved value.

    def reading(self, path: str) -> Iterator[None]:
        """Fills `found`, a row at a time."""
        book, found = self._book, self._found
        takers = {
            "row": self._take_row,
            "col": self._take_columns,
            "pane": self._take_pane,
            "mergeCell": self._take_area,
        }
        has_data = False
        for element in book.elements_in(path, tuple(takers)):
            has_data = True
            takers[element.name](element)
            if len(found.cells) > MOST_ROWS:
                break
            yield None
        if not (has_data or book.parts(path).name):
            raise OfficeError
        if book.awaits_calculation and all(value in ("", "0") for _, _, value in self._formulas):
            for line, column, _ in self._formulas:
                found.cells[line][column] = self._odd.unsaved_formula(cell_name(line, column))
        found.headings |= book.table_headers(path)
        found.pasted = self._pictures.pasted(path, self._heights, self._widths)

    def _take_row(self, row: XmlElement) -> None:
        line = self._line = int(row.value("r") or self._line + 1)
        texts: list[str] = []
        column, is_bold = -1, True
        for cell in row.children:
            column = _column_of(cell.value("r"), column + 1)
            text = self._text(cell, column) if cell.name == "c" and cell.children and column < MAX_COLUMNS else ""
            if text:
                texts += [""] * (column + 1 - len(texts))
                texts[column] = text
                is_bold = is_bold and self._book.style(cell).is_bold
        if row.value("ht"):
            self._heights[line] = float(row.value("ht"))
        if is_true(row.value("hidden")):
            self._found.hidden.add(line)
        if texts:
            self._found.cells[line] = texts
            if is_bold:
                self._found.bold.add(line)

    def _take_columns(self, run: XmlElement) -> None:
        for column in range(int(run.value("min", "1")) - 1, min(int(run.value("max", "1")), MAX_COLUMNS)):
            if run.value("width"):
                self._widths[column] = float(run.value("width"))
            if is_true(run.value("hidden")):
                self._found.hidden_columns.add(column)

    def _take_pane(self, pane: XmlElement) -> None:
        frozen = 0 if pane.value("state", "split") == "split" else int(float(pane.value("ySplit", "0")))
        if frozen:
            self._found.headings.add(frozen)

    def _take_area(self, merged: XmlElement) -> None:
        corners = MERGED_AREA.search(merged.value("ref"))
        top = int(corners[2]) if corners and corners[1] != corners[3] else 0
        if len([cell for cell in self._found.cells.get(top, []) if cell]) == 1:
            self._found.headings.add(top)

    def _text(self, cell: XmlElement, column: int) -> str:
        kind, value, line = cell.value("t", "n"), cell.child("v").text, self._line
        picture = cell.value("vm") and self._pictures.placed(int(cell.value("vm")))
        if picture:
            return picture
        if kind == "inlineStr":
            return rich_text(cell.child("is"))
        if kind == "str":  # A formula that came to an empty string says so.
            return tidy(value)
        if kind != "s" and cell.child("f").name:
            self._formulas.append((line, column, value))
            if not value:
                return self._odd.unsaved_formula(cell_name(line, column))
        if not value:
            return ""
        if kind == "s":
            return self._book.strings[int(value)]
        if kind == "e":
            self._found.doubts[line] = ERROR
            return tidy(value)
        if kind == "b":
            return "TRUE" if is_true(value) else "FALSE"
        number = serial_of(value, self._book.is_1904) if kind == "d" else value.strip()
        return self._found.shown(number, self._book.style(cell).number_format, line, column)


def _column_of(reference: str, otherwise: int) -> int:
    number = 0
    for letter in reference.rstrip("0123456789").upper():
        number = number * 26 + ord(letter) - 64
    return number - 1 if number > 0 else otherwise
