"""Reads an .xls sheet as its cells are shown. xlrd has their formats and the hidden rows, as well as their values."""

import io
from typing import Any

import xlrd

from game_py.document.limits import MAX_COLUMNS
from linnet_cli.decks.limits import MAX_WORKBOOK_BYTES
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.readers import grid
from linnet_cli.decks.readers.markup import small
from linnet_cli.decks.sheet import Sheet, Source, choose_sheet

ESCAPEMENTS = {1: "sup", 2: "sub"}
PICTURES = (b"\x89PNG\r\n", b"\xff\xd8\xff\xe0\0\x10JFIF")


def read(source: Source, options: ListOptions) -> Sheet:
    content = source.read(MAX_WORKBOOK_BYTES)
    with source.origin.blamed(grid.DAMAGED):
        book = xlrd.open_workbook(file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
        sheets = [(sheet.name, sheet) for sheet in book.sheets() if not sheet.visibility or sheet.name == options.sheet]
        sheet = choose_sheet(
            source.origin, sheets, options.sheet, lambda each: grid.as_sheet(_read_grid(each), source, options), "sheet"
        )
    if any(start in content for start in PICTURES):
        sheet.notes.append("Left out the pictures pasted in the workbook. Save it as .xlsx to have them.")
    return sheet


def _read_grid(sheet: Any) -> grid.Grid:
    book, found = sheet.book, grid.Grid()
    for at in range(sheet.nrows):
        cells = sheet.row(at)[:MAX_COLUMNS]
        shown = [_cell(cell, sheet.rich_text_runlist_map.get((at, column)), book) for column, cell in enumerate(cells)]
        fonts = [book.font_list[book.xf_list[cell.xf_index].font_index] for cell in cells if cell.value != ""]
        if not fonts:
            continue
        found.cells[at + 1] = [text for text, _ in shown]
        if doubt := max(doubt for _, doubt in shown):
            found.doubts[at + 1] = doubt
        if all(font.weight >= 700 for font in fonts):
            found.bold.add(at + 1)
    found.hidden = {at + 1 for at, row in sheet.rowinfo_map.items() if row.hidden}
    found.headings = {sheet.horz_split_pos} if sheet.panes_are_frozen and sheet.horz_split_pos else set()
    return found


def _cell(cell: Any, runs: list[tuple[int, int]] | None, book: Any) -> tuple[str, str]:
    value = cell.value
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code[value], grid.ERROR
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    elif cell.ctype == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate_as_datetime(value, book.datemode)
        value = moment.time() if value < 1 else moment
    elif runs:
        value = value[: runs[0][0]]
        for (start, font), (end, _) in zip(runs, [*runs[1:], (len(cell.value), 0)], strict=True):
            kind = ESCAPEMENTS.get(book.font_list[font].escapement)
            value += small(kind, cell.value[start:end]) if kind else cell.value[start:end]
    number_format = book.format_map.get(book.xf_list[cell.xf_index].format_key)
    return grid.cell_text(value, number_format.format_str if number_format else "")
