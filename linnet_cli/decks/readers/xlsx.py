"""Reads an .xlsx workbook, by game_py/imports/worksheet.py."""

from game_py.imports.workbook import XlsxBook
from game_py.imports.worksheet import SheetReader
from linnet_cli.decks.reader_contract import Sheet, Source, choose_sheets
from linnet_cli.decks.readers import workbook_cells
from linnet_cli.decks.readers.archive import Archive
from linnet_cli.options.keywords import ListOptions


def read(source: Source, options: ListOptions) -> list[Sheet]:
    archive = Archive(source)
    workbook_cells.check_size(archive)
    with workbook_cells.blaming(source):
        book = XlsxBook(archive.office_part, archive.office_elements)
        sheets = [(name, path) for name, path, is_shown in book.sheets() if is_shown or name == options.sheet]
        list(book.reading())

    def load(path: str) -> Sheet:
        cells = workbook_cells.empty_sheet(options.language, book.is_1904)
        with workbook_cells.blaming(source):
            list(SheetReader(book, workbook_cells.CellsWithFiles(archive), cells).reading(path))
        return workbook_cells.as_sheet(cells, source, options)

    return choose_sheets(source.origin, sheets, options, load, "sheet")
