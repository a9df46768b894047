"""Reads an .xls sheet as its cells are shown. xlrd has their formats and the hidden rows, as well as their values."""

import io
from typing import Any

import xlrd

from game_py.document.limits import MAX_COLUMNS, MAX_WORKBOOK_BYTES
from game_py.imports.html_cells import small
from game_py.imports.number_formats import LOCAL_FORMATS
from game_py.imports.sheet_cells import ERROR, SheetCells
from game_py.lists.rows import tidy
from linnet_cli.decks.reader_contract import Sheet, Source, choose_sheets
from linnet_cli.decks.readers import workbook_cells
from linnet_cli.options.keywords import ListOptions

ESCAPEMENTS = {1: "sup", 2: "sub"}
# Other files are kept in the same kind of container.
OTHER_STREAMS = {
    "EncryptedPackage": "is locked by a password. Open it, and save a copy without one.",
    "WordDocument": "is an old Word document. Save it as .docx.",
}
PICTURES = (b"\x89PNG\r\n", b"\xff\xd8\xff\xe0\0\x10JFIF")


def read(source: Source, options: ListOptions) -> list[Sheet]:
    content = source.read(MAX_WORKBOOK_BYTES)
    for stream, fault in OTHER_STREAMS.items():
        if stream.encode("utf-16-le") in content and "Workbook".encode("utf-16-le") not in content:
            raise source.origin.error(fault)
    with source.origin.blamed(workbook_cells.DAMAGED):
        book = xlrd.open_workbook(file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO())

    def load(sheet: Any) -> Sheet:
        with workbook_cells.blaming(source):
            cells = _read_cells(sheet, options.language)
        return workbook_cells.as_sheet(cells, source, options)

    shown = [(sheet.name, sheet) for sheet in book.sheets() if not sheet.visibility or sheet.name == options.sheet]
    sheets = choose_sheets(source.origin, shown, options, load, "sheet")
    if any(start in content for start in PICTURES):
        sheets[0].notes.append("Left out the pictures pasted in the workbook. Save it as .xlsx to have them.")
    return sheets


def _read_cells(sheet: Any, language: str | None) -> SheetCells:
    book, found = sheet.book, workbook_cells.empty_sheet(language, bool(sheet.book.datemode))
    for at in range(sheet.nrows):
        cells = sheet.row(at)[:MAX_COLUMNS]
        fonts = [book.font_list[book.xf_list[cell.xf_index].font_index] for cell in cells if cell.value != ""]
        if fonts:
            found.cells[at + 1] = [_text(sheet, at, column, found) for column in range(len(cells))]
            if all(font.weight >= 700 for font in fonts):
                found.bold.add(at + 1)
    found.hidden = {at + 1 for at, row in sheet.rowinfo_map.items() if row.hidden}
    found.hidden_columns = {at for at, column in sheet.colinfo_map.items() if column.hidden}
    found.headings = {sheet.horz_split_pos} if sheet.panes_are_frozen and sheet.horz_split_pos else set()
    return found


def _text(sheet: Any, row: int, column: int, found: SheetCells) -> str:
    book, cell, runs = sheet.book, sheet.cell(row, column), sheet.rich_text_runlist_map.get((row, column))
    value = cell.value
    if cell.ctype == xlrd.XL_CELL_ERROR:
        found.doubts[row + 1] = ERROR
        return str(xlrd.error_text_from_code[value])
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return str(bool(value)).upper()
    if runs:
        value = value[: runs[0][0]]
        for (start, font), (end, _) in zip(runs, [*runs[1:], (len(cell.value), 0)], strict=True):
            kind = ESCAPEMENTS.get(book.font_list[font].escapement)
            value += small(kind, cell.value[start:end]) if kind else cell.value[start:end]
    if isinstance(value, str):
        return tidy(value)
    key = book.xf_list[cell.xf_index].format_key
    number_format = LOCAL_FORMATS.get(key) or (book.format_map[key].format_str if key in book.format_map else "")
    return found.shown(repr(value), number_format or "", row + 1, column)
