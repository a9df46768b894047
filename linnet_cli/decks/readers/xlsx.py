"""Reads an .xlsx sheet as its cells are shown."""

import io
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse

from game_py.document.limits import MAX_COLUMNS
from game_py.lists.rows import tidy
from linnet_cli.decks.reader_contract import Sheet, Source, choose_sheets
from linnet_cli.decks.readers import workbook_cells
from linnet_cli.decks.readers.archive import Archive
from linnet_cli.decks.readers.xlsx_book import Workbook, is_on, rich_text
from linnet_cli.decks.readers.xlsx_pictures import Pictures
from linnet_cli.options.keywords import ListOptions

COLUMN_LETTERS = re.compile("[A-Za-z]{1,3}")
MERGED_AREA = re.compile("([A-Z]+)([0-9]+):([A-Z]+)[0-9]+")
WANTED = ("row", "col", "pane", "mergeCell")


def read(source: Source, options: ListOptions) -> list[Sheet]:
    archive = Archive(source)
    workbook_cells.check_size(archive)
    with workbook_cells.blaming(source):
        book = Workbook(archive)
        sheets = [(name, path) for name, path, is_shown in book.sheets() if is_shown or name == options.sheet]

    def load(path: str) -> Sheet:
        with workbook_cells.blaming(source):
            cells = _SheetReader(book, path, options.language).found
        return workbook_cells.as_sheet(cells, source, options)

    return choose_sheets(source.origin, sheets, options, load, "sheet")


class _SheetReader:
    def __init__(self, book: Workbook, path: str, language: str | None) -> None:
        self._book, self._pictures = book, Pictures(book)
        self.found = found = workbook_cells.SheetCells(language, book.is_1904)
        self._line = 0
        self._heights: dict[int, float] = {}
        self._widths: dict[int, float] = {}
        self._formulas: list[tuple[int, int, str]] = []  # Each one's line, column and saved value.
        for name, element in _elements(book.archive.read(path)):
            getattr(self, "_take_" + name.lower())(element)
            if len(found.cells) > workbook_cells.MOST_ROWS:
                break
        if all(value in ("", "0") for _, _, value in self._formulas) and book.awaits_calculation():
            for line, column, _ in self._formulas:
                found.cells[line][column] = workbook_cells.unsaved_formula(line, column)
        found.headings |= book.table_headers(path)
        found.pasted = self._pictures.pasted(path, self._heights, self._widths)

    def _take_row(self, row: Element) -> None:
        line = self._line = int(row.get("r", self._line + 1))
        texts, styles, column = {}, [], -1
        for cell in row.iterfind("{*}c"):
            letters = COLUMN_LETTERS.match(cell.get("r", ""))
            column = _column_at(letters[0]) if letters else column + 1
            if len(cell) and column < MAX_COLUMNS and (text := self._text(cell, column)):
                texts[column] = text
                styles.append(self._book.style(cell))
        if row.get("ht"):
            self._heights[line] = float(row.attrib["ht"])
        if is_on(row.get("hidden")):
            self.found.hidden.add(line)
        if texts:
            self.found.cells[line] = [texts.get(at, "") for at in range(max(texts) + 1)]
            if all(style.is_bold for style in styles):
                self.found.bold.add(line)

    def _take_col(self, run: Element) -> None:
        columns = range(int(run.get("min", 1)) - 1, min(int(run.get("max", 1)), MAX_COLUMNS))
        if run.get("width"):
            self._widths |= dict.fromkeys(columns, float(run.attrib["width"]))
        if is_on(run.get("hidden")):
            self.found.hidden_columns.update(columns)

    def _take_pane(self, pane: Element) -> None:
        if pane.get("state", "split") != "split" and (frozen := int(float(pane.get("ySplit", 0)))):
            self.found.headings.add(frozen)

    def _take_mergecell(self, area: Element) -> None:
        found = MERGED_AREA.fullmatch(area.get("ref", ""))
        top = int(found[2]) if found and found[1] != found[3] else 0
        if sum(map(bool, self.found.cells.get(top, []))) == 1:
            self.found.headings.add(top)

    def _text(self, cell: Element, column: int) -> str:
        kind, value, line = cell.get("t", "n"), cell.findtext("{*}v") or "", self._line
        if cell.get("vm") and (picture := self._pictures.placed(int(cell.attrib["vm"]))):
            return picture
        if kind == "inlineStr":
            return "".join(map(rich_text, cell.iterfind("{*}is")))
        if kind == "str":  # A formula that came to an empty string says so.
            return tidy(value)
        if cell.find("{*}f") is not None and kind != "s":
            self._formulas.append((line, column, value))
            if not value:
                return workbook_cells.unsaved_formula(line, column)
        if not value:
            return ""
        if kind == "s":
            return self._book.strings[int(value)]
        if kind == "e":
            self.found.doubts[line] = workbook_cells.ERROR
            return tidy(value)
        if kind == "b":
            return str(is_on(value)).upper()
        number = self._serial(value) if kind == "d" else value.strip()
        return self.found.shown(number, self._book.style(cell).number_format, line, column)

    def _serial(self, moment: str) -> str:
        """Strict Open XML writes dates and times as ISO 8601 does."""
        epoch = datetime(1904, 1, 1) if self._book.is_1904 else datetime(1899, 12, 30)
        whole = moment if "-" in moment[:5] else f"{epoch.date()}T{moment.removeprefix('T')}"
        return repr((datetime.fromisoformat(whole).replace(tzinfo=None) - epoch) / timedelta(days=1))


def _column_at(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters.upper()))) - 1


def _elements(xml: bytes) -> Iterator[tuple[str, Element]]:
    """By their names alone, since Strict Open XML has other namespaces. Each is let go once it has been used."""
    for _, element in iterparse(io.BytesIO(xml)):
        name = element.tag.rpartition("}")[2]
        if name in WANTED and "Drawing}" not in element.tag:  # A control is anchored by a row and a col of its own.
            yield name, element
            element.clear()
