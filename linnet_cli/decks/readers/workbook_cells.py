"""What the three kinds of workbook share in the command: languages, cells that are more than text, and messages."""

import datetime
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from babel.numbers import get_decimal_symbol, get_group_symbol

from game_py.document.limits import MAX_WORKBOOK_BYTES
from game_py.imports.number_formats import Conventions, Day
from game_py.imports.office import OfficeError
from game_py.imports.sheet_cells import DATE, ERROR, UNKNOWN_FORMAT, SheetCells
from game_py.lists.rows import Note
from linnet_cli.decks import wording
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
SENTENCES = {
    "hidden_columns": "Left out hidden column {name}. Unhide a column, or name it with --columns, to use it.",
    "local": "Wrote {text} in cell {name} " + LOCAL,
    "hidden_rows": "Left out hidden row {line}{more}. Unhide a row to have it dealt.",
    DATE: "Line {line} holds a date. If you typed something else, such as 3/4, " + RETYPE,
    ERROR: "Line {line} holds a formula's error. Mend the formula.",
    UNKNOWN_FORMAT: "Line {line} holds a number in a format that Linnet cannot follow. If it reads wrongly, " + RETYPE,
}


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


def empty_sheet(language: str | None = None, is_1904: bool = False) -> SheetCells:
    return SheetCells(conventions_of(language), None if language else conventions_of("de"), is_1904)


class CellsWithFiles:
    def __init__(self, archive: Archive | None = None) -> None:
        self._archive = archive

    def picture(self, entry: str, name: str, description: str) -> str:
        return Cell(picture=self._archive.media(entry, name) if self._archive else None, description=description)

    def over(self, under: str, picture: str) -> str:
        assert isinstance(picture, Cell)
        if isinstance(under, Cell):
            return Cell(str(under), fault=under.fault or "two pictures lie over one cell. Move or delete one.")
        return Cell(under, picture.picture, description=picture.description)

    def unsaved_formula(self, name: str) -> str:
        mend = "Open the workbook in a spreadsheet program, and save it again."
        return Cell(f"={name}", fault=f"cell {name} is a formula with no saved value. {mend}")

    def is_odd(self, cell: str) -> bool:
        return isinstance(cell, Cell)


@contextmanager
def blaming(source: Source) -> Iterator[None]:
    """A workbook is damaged only if its zip or its XML is. A number or a reference in it may also lead nowhere."""
    try:
        with source.origin.blamed(DAMAGED, OfficeError):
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


def as_sheet(grid: SheetCells, source: Source, options: ListOptions) -> Sheet:
    filled_rows(source.origin, grid.cells.items())
    found, told = grid.table(CellsWithFiles(), options.separator, options.columns is not None)
    if odd := [note for note in found.notes if note.kind == "odd_lines"]:
        raise wording.odd_lines(odd[0], source.origin)
    strays = [note.line for note in told if note.kind == "stray_picture"]
    notes = wording.grouped(
        [("", f"Left out the picture pasted at row {line}, as it seems to be no card.") for line in strays]
    )
    notes += [_sentence(note) for note in told if note.kind in SENTENCES] + wording.guesses(found.notes, source.origin)
    table, left_out = marked_up_cells.cells_as_asked(found.table, source.origin, source.files, options.html)
    return Sheet(source.origin, table, source.files, notes + left_out)


def _sentence(note: Note) -> str:
    more = f" and {note.values['more']:,} more" if note.values.get("more") else ""
    text = quoted(note.values.get("text", ""))
    return SENTENCES[note.kind].format(line=note.line, name=note.values.get("name"), text=text, more=more)
