"""Reads a workbook or a Word document into the JSON that a `FileList` keeps until it is added."""

from collections.abc import Iterator
from typing import Any

from game_py.imports.formula_cells import NOT_SET, FormulaCells
from game_py.imports.number_formats import Conventions
from game_py.imports.office import ElementsIn, Parts, main_part
from game_py.imports.sheet_cells import SheetCells
from game_py.imports.word import WordDocument
from game_py.imports.workbook import XlsxBook
from game_py.imports.worksheet import SheetReader
from game_py.lists.file_names import is_picture_name
from game_py.lists.quoting import STAND_IN
from game_py.lists.rows import ListTable, Note
from game_py.maker.file_list import PICTURE
from game_py.plumbing import to_json

# The maker's sentences for a sheet's notes. Any other is a doubt about a row.
SENTENCES = {"hidden_rows": "hidden_left_out", "hidden_columns": "hidden_left_out", "stray_picture": "art_left_out"}


class OfficeFile:
    """It is also the `OddCells` of its sheets."""

    def __init__(self, parts: Parts, elements_in: ElementsIn, local: Conventions) -> None:
        self._parts, self._elements_in, self._local = parts, elements_in, local
        self.files: list[list[str]] = []  # Each picture's path, and a name that no other has.
        self._pictures: list[list[str]] = []  # Each cell's: its file's name, and its description.
        self._sheets: list[dict[str, Any]] = []
        self._formulas = FormulaCells([])
        self._notes: list[Note] = []

    def reading(self) -> Iterator[None]:
        """Raises OfficeError, or for a number or a reference that leads nowhere ValueError or LookupError."""
        parts = self._parts
        is_word = main_part(parts).startswith("word") or parts(main_part(parts, "word/document.xml")).name == "document"
        return self._reading_word() if is_word else self._reading_workbook()

    def is_empty(self) -> bool:
        return not self._sheets

    def text(self, name: str) -> str:
        notes = [[note.kind, self._formulas.shown(note.values.get("text", ""))] for note in self._notes]
        about = {"name": name, "notes": notes, "formulas": self._formulas.formulas, "pictures": self._pictures}
        return to_json({**about, "sheets": self._sheets})

    def picture(self, entry: str, name: str, description: str) -> str:
        """To the guesses it is a file's name."""
        if entry not in [path for path, _ in self.files]:
            is_usable = is_picture_name(name) and name not in [taken for _, taken in self.files]
            self.files.append([entry, name if is_usable else entry.split("/")[-1]])
        self._pictures.append([next(name for path, name in self.files if path == entry), description])
        return PICTURE + str(len(self._pictures) - 1) + STAND_IN + ".png"

    def over(self, under: str, picture: str) -> str:
        if self.is_odd(under):
            return NOT_SET
        return under + picture[: -len(".png")] if under else picture

    def unsaved_formula(self, name: str) -> str:
        return name + " " + NOT_SET

    def is_odd(self, cell: str) -> bool:
        return STAND_IN in cell

    def _reading_word(self) -> Iterator[None]:
        document = WordDocument(self._parts)
        yield from document.reading()
        self._formulas = document.formulas
        self._notes += [Note("art_left_out")] * document.has_pictures
        if document.is_tabular():
            self._keep("", document.table())
            return
        text, headings = document.lines()
        if text.strip():
            self._sheets.append({"title": "", "text": text, "headings": [[h.line, h.title, h.level] for h in headings]})

    def _reading_workbook(self) -> Iterator[None]:
        book = XlsxBook(self._parts, self._elements_in)
        yield from book.reading()
        for title, path, is_shown in book.sheets():
            if is_shown:
                cells = SheetCells(self._local, None, book.is_1904)
                yield from SheetReader(book, self, cells).reading(path)
                divided, notes = cells.table(self)
                yield None
                self._notes += [Note(SENTENCES.get(note.kind, "cell_doubt"), **note.values) for note in notes]
                self._keep(title, divided.table)
                yield None

    def _keep(self, title: str, table: ListTable) -> None:
        if table.rows:
            self._sheets.append(
                {
                    "title": title,
                    "lines": [row.line for row in table.rows],
                    "rows": [row.cells for row in table.rows],
                    "table": [table.separator, table.names, table.marked],
                    "headings": [[each.line, each.title, each.level] for each in table.headings],
                }
            )
