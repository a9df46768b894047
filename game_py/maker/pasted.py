"""A pasted list, divided by the packer's guesses and by whatever its author has chosen instead."""

from typing import Any

from game_py.imports.anki_text import AnkiExport
from game_py.imports.html_cells import Markup, parse_html, parse_sounds
from game_py.lists.emoji_cells import side_in
from game_py.lists.read import read_table
from game_py.lists.spreadsheet import unguarded
from game_py.lists.text import divide_text
from game_py.maker.album import with_named_files
from game_py.maker.draft import DraftRow, headed
from game_py.maker.draft_edits import with_unit_added
from game_py.maker.editor import Editor
from game_py.maker.marked_cells import MarkedCells
from game_py.maker.side_edits import FILE_KINDS, text_side
from game_py.schema import Media, Side, Unit

USUAL_SEPARATORS = ["\t", ",", ";", " - ", " = ", ": ", " ", "\n", "none", "words"]
EXAMPLE_FROM, EXAMPLE_LENGTH = 600, 40
SKIPPED = ("title", "comment")
TOO_MUCH = ("too_many_rows", "too_many_units")


class PastedList:
    def __init__(self, text: str, choices: dict[str, Any] | None = None) -> None:
        """`choices` may have a separator, header, columns and units, and a file's kind as `promised`."""
        self.choices = {} if choices is None else choices
        self.edit(text)
        self._guessed = [self.reading.separator, *self._alternatives]

    def edit(self, text: str) -> None:
        """The author's choices outlast a correction."""
        self.text, self._anki = text, AnkiExport(text)
        self._read()

    def choose(self, name: str, value: object) -> None:
        self.choices[name] = value
        if name == "separator":
            self.choices["columns"] = None
        self._read()

    def choose_column(self, which: int, column: int) -> None:
        self.choose("columns", [[column] if side == which else self.reading.columns[side] for side in (0, 1)])

    def separators(self) -> list[str]:
        offered: list[str] = []
        for name in [*USUAL_SEPARATORS, *self._guessed, self.reading.separator]:
            if name and name not in offered:
                offered.append(name)
        return offered

    def example_of(self, separator: str) -> str:
        """For one that goes by an English word, such as "arrow": the start of the list, as it would divide it."""
        rows = divide_text(self.text[:EXAMPLE_FROM], separator).table.rows
        return " │ ".join(next((row.cells for row in rows if row.filled > 1), ["…"]))[:EXAMPLE_LENGTH]

    def column_names(self) -> list[str]:
        """Each column's heading, or else its first cell."""
        rows, names = self.reading.rows[:40], self.reading.names
        count = max([len(names), *[side[0] + 1 for side in self.reading.columns], *[len(row.cells) for row in rows]])
        above = [*names, *[""] * count]
        return [
            self.shown(above[at] or next((row.cell(at) for row in rows if row.cell(at)), "")) for at in range(count)
        ]

    def shown(self, cell: str) -> str:
        return self._side(cell, self._marked([]))["label"]

    def skipped(self) -> list[str]:
        return [note.values["text"] for note in self.reading.notes if note.kind in SKIPPED]

    def has_units(self) -> bool:
        """Whether it seems to, whatever has been chosen."""
        return self.reading.sections.are_several()

    def names_media(self) -> bool:
        return self._anki.is_from_anki and ("[sound:" in self.text or "<img" in self.text)

    def names_any(self, files: list[tuple[str, Media]]) -> bool:
        return any(file["name"] in self.text for _, file in files)

    def is_doubtful(self) -> bool:
        return self._has_rival or (self.reading.fault is not None and self.reading.fault.kind not in TOO_MUCH)

    def fits(self, room: int) -> bool:
        fault = self.reading.fault
        return len(self.lines) <= room and not (fault and fault.kind in TOO_MUCH)

    def is_twins(self) -> bool:
        return self.reading.columns[0] == self.reading.columns[1]

    def add_to(self, editor: Editor, files: list[tuple[str, Media]] | None = None) -> list[str]:
        """With those of `files`, and of the draft's lone cards, that it names. Gives the names of any that it lacks."""
        draft, twin = editor.draft, self.is_twins()
        lone = [row for row in draft.used_rows() if row.mirrors() and not row.is_plain]
        cells = self._marked(
            (files or []) + [(kind, file) for row in lone for kind in FILE_KINDS for file in row.files(kind)]
        )
        rows = [
            cells.row(self._markup(one), None if twin else self._markup(other))
            if cells
            else DraftRow([self._side(one, cells), text_side() if twin else self._side(other, cells)], twin)
            for one, other in self.lines
        ]
        if self.reading.languages and not draft.used_rows():
            draft = draft.with_option("deck_languages", self.reading.languages)
        before, rows = with_named_files(draft.used_rows(), rows, files or [], cells.used if cells else [])
        units = self._units()
        if units:
            draft = with_unit_added(draft.with_rows(before), "", headed(rows, units))
        editor.change(draft if units else draft.with_rows(before + rows), pasted="")
        return cells.lacking if cells else []

    def _units(self) -> list[Unit]:
        return self.reading.sections.units(self._numbers) if self.choices.get("units") and self.has_units() else []

    def _marked(self, files: list[tuple[str, Media]]) -> MarkedCells | None:
        return MarkedCells(files) if self._anki.is_from_anki else None

    def _side(self, cell: str, cells: MarkedCells | None) -> Side:
        if cells is None:
            return side_in(cell) if "⟨" in cell else text_side(cell)
        return cells.side(self._markup(cell))

    def _markup(self, cell: str) -> Markup:
        return parse_sounds(cell) if self._anki.is_html() is False else parse_html(cell)

    def _read(self) -> None:
        anki, chosen = self._anki, self.choices
        found = divide_text(anki.text, chosen.get("separator") or anki.separator(), None, chosen.get("promised", ""))
        table, units = anki.notes_in(found.table), bool(chosen.get("units"))
        reading = self.reading = read_table(table, chosen.get("header"), chosen.get("columns"), None, units)
        reading.notes = found.notes + reading.notes
        self._alternatives, self._has_rival = found.alternatives, bool(found.rival)
        self.lines = [[" ".join(pair.sides[0]), " ".join(pair.sides[1])] for pair in reading.pairs]
        self._numbers = [pair.line for pair in reading.pairs]
        if reading.bad_rows:
            self._take_bad_rows()

    def _take_bad_rows(self) -> None:
        """They join the table as they are, where they can be mended, rather than be lost."""
        reading = self.reading
        faults = {note.line: note.kind for note in reading.bad_rows}
        self.lines, self._numbers = [], []
        for row in reading.rows:
            cells = [unguarded(row.cell(side[0])) for side in reading.columns]
            if faults.get(row.line) == "extra_cells":
                cells = [row.text(), ""]
            if any(cells):
                self.lines.append(cells)
                self._numbers.append(row.line)
