"""A pasted list, divided by the packer's guesses and by whatever its author has chosen instead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.document.limits import MAX_CELL_LENGTH
from game_py.lists.read import read_list
from game_py.lists.text import divide_text
from game_py.maker.album import with_named_files
from game_py.maker.draft import DraftRow
from game_py.maker.side_edits import text_side

if TYPE_CHECKING:
    from game_py.maker.editor import Editor

USUAL_SEPARATORS = ["\t", ",", ";", " - ", " = ", ": ", " ", "\n", "none"]
EXAMPLE_FROM, EXAMPLE_LENGTH = 600, 40
SKIPPED = ("title", "comment")


class PastedList:
    def __init__(self, text: str, promised: str = "") -> None:
        self.text = text
        self._promised = promised
        self._separator: str | None = None
        self._header: bool | None = None
        self._columns: list[list[int]] | None = None
        self._read()
        self._guessed = [self.reading.separator, *self.reading.alternatives]

    def edit(self, text: str) -> None:
        """The author's choices outlast a correction."""
        self.text = text
        self._read()

    def choose_separator(self, name: str) -> None:
        self._separator, self._columns = name or None, None
        self._read()

    def choose_header(self, has_header: bool) -> None:
        self._header = has_header
        self._read()

    def choose_column(self, which: int, column: int) -> None:
        self._columns = [[column] if side == which else self.reading.columns[side] for side in (0, 1)]
        self._read()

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
        return [above[at] or next((row.cell(at) for row in rows if row.cell(at)), "") for at in range(count)]

    def skipped(self) -> list[str]:
        return [note.values["text"] for note in self.reading.notes if note.kind in SKIPPED]

    def is_doubtful(self) -> bool:
        return self.reading.fault is not None and self.reading.fault.kind != "too_many_rows"

    def fits(self, room: int) -> bool:
        fault = self.reading.fault
        return len(self.lines) <= room and not (fault and fault.kind == "too_many_rows")

    def is_twins(self) -> bool:
        return self.reading.columns[0] == self.reading.columns[1]

    def add_to(self, editor: Editor) -> None:
        draft, twin = editor.draft, self.is_twins()
        rows = [DraftRow([text_side(one), text_side("" if twin else other)], twin) for one, other in self.lines]
        if self.reading.languages and not draft.used_rows():
            draft = draft.with_option("deck_languages", self.reading.languages)
        editor.change(draft.with_rows(with_named_files(draft.used_rows(), rows)), pasted="")

    def _read(self) -> None:
        reading = self.reading = read_list(
            self.text, self._separator, self._header, self._columns, None, self._promised
        )
        self.lines = [[" ".join(pair.sides[0]), " ".join(pair.sides[1])] for pair in reading.pairs]
        if reading.bad_rows:
            self.lines = self._with_bad_rows()

    def _with_bad_rows(self) -> list[list[str]]:
        """They join the table with a side missing, where they can be mended, rather than be lost."""
        reading = self.reading
        faults = {note.line: note.kind for note in reading.bad_rows}
        lines = []
        for row in reading.rows:
            cells = [row.cell(side[0]) for side in reading.columns]
            if faults.get(row.line) == "extra_cells":
                cells = [row.text(), ""]
            if any(cells):
                lines.append([cell[:MAX_CELL_LENGTH] if row.line in faults else cell for cell in cells])
        return lines
