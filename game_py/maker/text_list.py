"""A list that is text: pasted, typed, or from a file such as Anki's export."""

from typing import Any

from game_py.imports.anki_text import AnkiExport
from game_py.imports.html_cells import parse_html, parse_sounds
from game_py.lists.emoji_cells import side_in
from game_py.lists.rows import Note
from game_py.lists.text import divide_text
from game_py.lists.typed import Divided
from game_py.maker.marked_cells import MarkedCells
from game_py.maker.side_edits import text_side
from game_py.schema import Side


class TextList:
    def __init__(self, text: str) -> None:
        anki = self._anki = AnkiExport(text)
        self.name = ""
        self.title = anki.title()
        self.text = anki.text
        self.notes: list[Note] = []
        self.names_files = anki.is_from_anki and ("[sound:" in text or "<img" in text)

    def divided(self, choices: dict[str, Any]) -> list[tuple[str, Divided]]:
        separator = choices.get("separator") or self._anki.separator()
        found = divide_text(self.text, separator, None, choices.get("promised", ""))
        found.table = self._anki.notes_in(found.table)
        return [("", found)]

    def shown(self, cell: str) -> str:
        return self.side(cell, MarkedCells([]))["label"]

    def is_unread(self, cell: str) -> bool:
        return False

    def side(self, cell: str, cells: MarkedCells) -> Side:
        if self._anki.is_from_anki:
            return cells.side(parse_sounds(cell) if self._anki.is_html() is False else parse_html(cell))
        return side_in(cell) if "⟨" in cell else text_side(cell)
