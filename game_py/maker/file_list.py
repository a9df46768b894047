"""A workbook's or a document's sheets, as they wait to be added. `office_file.py` writes what this reads."""

from typing import Any

from game_py.imports.formula_cells import FormulaCells
from game_py.imports.furigana import has_readings
from game_py.imports.html_cells import Markup
from game_py.lists.emoji_cells import side_in
from game_py.lists.quoting import STAND_IN
from game_py.lists.rows import Heading, ListRow, ListTable, Note
from game_py.lists.text import divide_text
from game_py.lists.typed import Divided
from game_py.maker.marked_cells import MarkedCells
from game_py.maker.side_edits import text_side
from game_py.plumbing import from_json
from game_py.schema import Side

PICTURE = STAND_IN + "p"  # Then its number. Any text before it is its caption.


class FileList:
    def __init__(self, text: str) -> None:
        stored = from_json(text)
        self._sheets, self._pictures = stored["sheets"], stored["pictures"]
        self._formulas = FormulaCells(stored["formulas"])
        self.name: str = stored["name"]
        self.title = ""
        self.text: str = self._sheets[0].get("text", "")  # That is still to be divided.
        self.notes = [Note(kind, text=about) for kind, about in stored["notes"]]
        self.names_files = False

    def divided(self, choices: dict[str, Any]) -> list[tuple[str, Divided]]:
        return [(sheet["title"], self._divided(sheet, choices.get("separator"))) for sheet in self._sheets]

    def shown(self, cell: str) -> str:
        if PICTURE in cell:
            return self.side(cell, MarkedCells([]))["label"]
        return self._formulas.shown(cell)

    def is_unread(self, cell: str) -> bool:
        return STAND_IN in cell and PICTURE not in cell and self._formulas.side(cell) is None

    def side(self, cell: str, cells: MarkedCells) -> Side:
        """One that cannot be read is blank, so that its row asks for it."""
        if PICTURE in cell:
            caption, rest = cell.split(PICTURE)
            name, description = self._pictures[int(rest.split(STAND_IN)[0])]
            return cells.side(Markup(caption, [(name, description)], []))
        if STAND_IN in cell or has_readings(cell):
            return self._formulas.side(cell) or text_side()
        return side_in(cell)

    def _divided(self, sheet: dict[str, Any], separator: str | None) -> Divided:
        if "text" in sheet:
            found = divide_text(sheet["text"], separator)
        else:
            lines = sheet["lines"]
            rows = [ListRow(lines[at], cells) for at, cells in enumerate(sheet["rows"])]
            found = Divided(ListTable(rows, *sheet["table"]), [])
        found.table.add_headings([Heading(*each) for each in sheet["headings"]])
        return found
