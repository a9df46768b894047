"""Reads an .ods sheet. The file keeps each cell's text as it is shown, beside its value."""

import posixpath
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from game_py.document.limits import MAX_COLUMNS
from game_py.imports.html_cells import small
from game_py.imports.number_formats import Conventions
from game_py.imports.sheet_cells import DATE, ERROR, MOST_ROWS, SheetCells, cell_name
from game_py.lists.rows import tidy
from linnet_cli.decks.reader_contract import Cell, Sheet, Source, choose_sheets
from linnet_cli.decks.readers import workbook_cells
from linnet_cli.decks.readers.archive import Archive
from linnet_cli.options.keywords import ListOptions

OFFICE, TABLE, TEXT, STYLE, CONFIG = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text", "style", "config")
)
FONT_WEIGHT = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}font-weight"
LINK = "{http://www.w3.org/1999/xlink}href"
VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")
FROZEN = "2"


def read(source: Source, options: ListOptions) -> list[Sheet]:
    archive = Archive(source)
    workbook_cells.check_size(archive)
    with workbook_cells.blaming(source):
        book = _Book(archive)
        sheets = [(table.get(TABLE + "name", ""), table) for table in book.content.iter(TABLE + "table")]
        sheets = [(name, table) for name, table in sheets if book.is_shown(table) or name == options.sheet]

    def load(table: Element) -> Sheet:
        with workbook_cells.blaming(source):
            cells = book.grid(table)
        return workbook_cells.as_sheet(cells, source, options)

    return choose_sheets(source.origin, sheets, options, load, "sheet")


class _Book:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.content: Element = fromstring(archive.read("content.xml"))
        named, self._settings = (
            fromstring(archive.read(name)) if name in archive.names else Element("absent")
            for name in ("styles.xml", "settings.xml")
        )
        # Each style's properties, after those of the style that it builds on.
        self._styles: dict[str | None, dict[str, str]] = {}
        for style in [*named.iter(STYLE + "style"), *self.content.iter(STYLE + "style")]:
            own = {key: value for part in style for key, value in part.attrib.items()}
            self._styles[style.get(STYLE + "name", "")] = (
                self._styles.get(style.get(STYLE + "parent-style-name"), {}) | own
            )

    def is_shown(self, table: Element) -> bool:
        return self._styles.get(table.get(TABLE + "style-name"), {}).get(TABLE + "display") != "false"

    def grid(self, table: Element) -> SheetCells:
        found, line = SheetCells(Conventions()), 1
        found.headings = self._frozen(table)
        columns = list(_repeated(list(table.iter(TABLE + "table-column"))))
        found.hidden_columns = {at for at, column in enumerate(columns) if _is_hidden(column)}
        defaults = [column.get(TABLE + "default-cell-style-name") for column in columns] + [None] * MAX_COLUMNS
        for row in table.iter(TABLE + "table-row"):
            cells = list(_repeated(list(row)))
            count = int(row.get(TABLE + "number-rows-repeated", 1))
            texts = [self._cell(cell, line, column) for column, cell in enumerate(cells)]
            while texts and not texts[-1]:
                texts.pop()
            styles = [cells[at].get(TABLE + "style-name", defaults[at]) for at, text in enumerate(texts) if text]
            for each in range(line, line + min(count, MOST_ROWS + 1 - len(found.cells)) if texts else 0):
                found.cells[each] = texts
                if _is_hidden(row):
                    found.hidden.add(each)
                if all(self._styles.get(style, {}).get(FONT_WEIGHT) == "bold" for style in styles):
                    found.bold.add(each)
            if any(cell.get(OFFICE + "value-type") == "date" for cell in cells):
                found.doubts[line] = DATE
            if any(
                text.startswith(("#", "Err:")) and cells[at].get(TABLE + "formula") for at, text in enumerate(texts)
            ):
                found.doubts[line] = ERROR
            for column, cell in enumerate(cells):
                found.pasted += [
                    (line, column, each) for frame in cell.iterfind("{*}frame") for each in self._picture(frame)
                ]
            line += count
        return found

    def _cell(self, cell: Element, line: int, column: int) -> str:
        if cell.tag != TABLE + "table-cell":
            return ""  # It is under a merged one.
        paragraphs = cell.findall(TEXT + "p")
        if paragraphs:
            return tidy("\n".join(map(self._text, paragraphs)))
        value = next((cell.attrib[OFFICE + name] for name in VALUES if OFFICE + name in cell.attrib), None)
        return (
            workbook_cells.CellsWithFiles().unsaved_formula(cell_name(line, column))
            if value is None and cell.get(TABLE + "formula")
            else tidy(value or "")
        )

    def _text(self, element: Element) -> str:
        if element.tag in (TEXT + "s", TEXT + "tab", TEXT + "line-break"):
            return "\n" if element.tag == TEXT + "line-break" else " " * min(int(element.get(TEXT + "c", 1)), 99)
        text = (element.text or "") + "".join(self._text(child) + (child.tail or "") for child in element)
        position = self._styles.get(element.get(TEXT + "style-name"), {}).get(STYLE + "text-position", "0")
        if position.startswith("0"):
            return text
        return small("sub" if position.startswith(("sub", "-")) else "sup", text)

    def _picture(self, frame: Element) -> list[Cell]:
        entries = [image.get(LINK, "") for image in frame.iterfind("{*}image")]
        description = tidy(frame.findtext("{*}title") or frame.findtext("{*}desc") or "")
        files = [
            self._archive.media(entry, posixpath.basename(entry)) for entry in entries if entry in self._archive.names
        ]
        return [Cell(picture=file, description=description) for file in files[:1]]

    def _frozen(self, table: Element) -> set[int]:
        for view in self._settings.iter(CONFIG + "config-item-map-entry"):
            items = {item.get(CONFIG + "name"): item.text or "0" for item in view}
            if view.get(CONFIG + "name") == table.get(TABLE + "name") and items.get("VerticalSplitMode") == FROZEN:
                return {int(items.get("VerticalSplitPosition", 0))}
        return set()


def _is_hidden(element: Element) -> bool:
    return element.get(TABLE + "visibility", "visible") != "visible"


def _repeated(elements: list[Element]) -> Iterator[Element]:
    """One for each column. A run of empty cells to the sheet's edge is one element."""
    left = MAX_COLUMNS
    for element in elements:
        count = min(left, int(element.get(TABLE + "number-columns-repeated", 1)))
        if element is elements[-1] and element.tag == TABLE + "table-cell" and len(element) == 0:
            count = min(count, 2)
        yield from [element] * count
        left -= count
