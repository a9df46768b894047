"""Reads a Word document, by game_py/imports/word.py."""

from dataclasses import replace

from game_py.imports.office import OfficeError
from game_py.imports.word import WordDocument
from game_py.lists.quoting import STAND_IN
from game_py.lists.rows import ListRow
from linnet_cli.decks.model import Math
from linnet_cli.decks.origin import quoted
from linnet_cli.decks.reader_contract import Cell, Sheet, Source
from linnet_cli.decks.readers.archive import DAMAGED, Archive
from linnet_cli.decks.readers.text import divided
from linnet_cli.options.keywords import ListOptions

PICTURES = "Its pictures were left out. To use them, put them in a workbook or a folder."
NOT_SET = (
    "has an equation or a symbol that Linnet cannot set. It sets fractions, powers, indices, roots and brackets "
    "from Word's Insert > Equation. Type it again with those, or as text."
)


def read(source: Source, options: ListOptions) -> Sheet:
    try:
        document = WordDocument(Archive(source).office_part)
    except OfficeError:
        raise source.origin.error(DAMAGED) from None
    list(document.reading())
    if document.is_tabular() and not options.separator:
        sheet = Sheet(replace(source.origin, unit="row"), document.table(), source.files)
    else:
        text, headings = document.lines()
        sheet = divided(text, source, options)
        sheet.table.add_headings(headings)
    rows = [ListRow(row.line, [_cell(cell, document) for cell in row.cells]) for row in sheet.table.rows]
    return replace(sheet, table=sheet.table.with_rows(rows), notes=[PICTURES] * document.has_pictures + sheet.notes)


def _cell(text: str, document: WordDocument) -> str:
    if STAND_IN not in text:
        return text
    if side := document.formulas.side(text):
        return Cell(side["label"], math=Math(**side["math"]))
    shown = document.formulas.shown(text)
    return Cell(shown, fault=f"{quoted(shown)} {NOT_SET}")
