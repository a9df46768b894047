"""A list that is not added yet, divided by the packer's guesses and by whatever its author has chosen instead."""

from collections.abc import Iterator
from typing import Any

from game_py.document.limits import MAX_COLUMNS, MAX_ROWS, MAX_UNITS
from game_py.lists.file_names import stem
from game_py.lists.joining import is_turned, remarks_among
from game_py.lists.quoting import STAND_IN, split_quoted
from game_py.lists.read import Reading, read_table
from game_py.lists.rows import ListRow, ListTable, Note
from game_py.lists.spreadsheet import unguarded
from game_py.lists.text import divide_text
from game_py.maker.album import with_named_files
from game_py.maker.draft import Draft, DraftRow, headed
from game_py.maker.draft_edits import heading_places, with_unit_added
from game_py.maker.editor import SHEETS, Editor
from game_py.maker.marked_cells import MarkedCells
from game_py.maker.ports import ListSource
from game_py.maker.side_edits import FILE_KINDS, text_side
from game_py.maker.text_list import TextList
from game_py.schema import Media, Unit

USUAL_SEPARATORS = ["\t", ",", ";", " - ", " = ", ": ", " ", "\n", "none", "words"]
EXAMPLE_FROM, EXAMPLE_LENGTH = 600, 40
SKIPPED = ("title", "comment")
TOO_MUCH = ("too_many_rows", "too_many_units")
LONG_ROW = 4  # Cells. Two such rows are more likely a list on its side than two pairs.


class PastedList:
    def __init__(self, text: str, choices: dict[str, Any] | None = None, is_sliced: bool = False) -> None:
        """`choices` may have a separator, header, columns, units, turned and new_unit, and a file's kind as `promised`.

        If it `is_sliced`, its caller must exhaust `steps` after each change.
        """
        self.choices = {} if choices is None else choices
        self._is_sliced = is_sliced
        self._guessed: list[str] = []
        self.edit(text)

    def edit(self, text: str) -> None:
        """The author's choices outlast a correction."""
        self.text = text
        self.source = _source_of(text, self.choices.get("promised", ""))
        self._read()

    def choose(self, name: str, value: object) -> None:
        self.choices[name] = value
        if name in ("separator", "turned"):
            self.choices["columns"] = None
        if name != "new_unit":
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
        rows = divide_text(self.source.text[:EXAMPLE_FROM], separator).table.rows
        cells = next((row.cells for row in rows if row.filled > 1), ["…"])
        return " │ ".join([self.source.shown(cell) for cell in cells])[:EXAMPLE_LENGTH]

    def column_names(self) -> list[str]:
        """Each column's heading, or else its first cell."""
        rows, names = self.reading.rows[:40], self.reading.names
        count = max([len(names), *[side[0] + 1 for side in self.reading.columns], *[len(row.cells) for row in rows]])
        above = [*names, *[""] * count]
        cells = [above[at] or next((row.cell(at) for row in rows if row.cell(at)), "") for at in range(count)]
        return [self.source.shown(cell) for cell in cells]

    def notes(self, editor: Editor) -> list[Note]:
        """What its author should know before she adds it, the gravest first."""
        excess, is_heading_lost = self.excess(editor), editor.draft.used_rows() and not self.is_new_unit(editor)
        notes = [excess] if excess else []
        notes += [Note("doubtful")] * self.is_doubtful() + [Note("anki_media")] * self.source.names_files
        notes += [Note("skipped", text=self._heading)] if self._heading and is_heading_lost else []
        is_title_lost = self._title not in ("", self._heading) and (
            editor.draft.used_rows() or editor.draft.options["title"]
        )
        return notes + ([Note("skipped", text=self._title)] if is_title_lost else []) + self._notes

    def has_units(self) -> bool:
        """Whether it seems to, whatever has been chosen."""
        return len([unit for unit in self._found_units if unit["pairs"]]) > 1

    def units(self) -> list[Unit]:
        return self._found_units if self.choices.get("units", True) and self.has_units() else []

    def may_be_new_unit(self, editor: Editor) -> bool:
        return bool(editor.draft.used_rows()) and not self.units()

    def is_new_unit(self, editor: Editor) -> bool:
        """Under a heading that has no pairs yet, it is that unit's."""
        if not self.may_be_new_unit(editor):
            return False
        last = editor.draft.used_rows()[-1]
        usual = bool(self._heading or editor.is_given) if last.title is None else not last.title
        return bool(self.choices.get("new_unit", usual))

    def names_any(self, files: list[tuple[str, Media]]) -> bool:
        return any(file["name"] in self.text for _, file in files)

    def is_doubtful(self) -> bool:
        return self._has_rival or any(fault.kind not in TOO_MUCH for fault in self._faults)

    def excess(self, editor: Editor) -> Note | None:
        """Why the game has no room for it."""
        added = len(self.units()) or self.is_new_unit(editor)
        if len(self.lines) > editor.room() or "too_many_rows" in [fault.kind for fault in self._faults]:
            return Note("too_many_rows", most=MAX_ROWS)
        is_over = added and added + len(heading_places(editor.draft)) > MAX_UNITS
        return Note("too_many_units", most=MAX_UNITS) if is_over or self._has_too_many_units else None

    def add_to(self, editor: Editor, files: list[tuple[str, Media]] | None = None) -> list[str]:
        """With those of `files`, and of the draft's lone cards, that it names. Gives the names of any that it lacks."""
        draft = editor.draft
        lone = [row for row in draft.used_rows() if not row.is_plain and row.mirrors()]
        cells = MarkedCells(
            (files or []) + [(kind, file) for row in lone for kind in FILE_KINDS for file in row.files(kind)]
        )
        rows = [self._row(line, cells) for line in self.lines]
        if draft.used_rows() and is_turned(self.reading.languages, draft.options["deck_languages"]):
            rows = [row.swapped() for row in rows]
        before, rows = with_named_files(draft.used_rows(), rows, files or [], cells.used)
        rows, title = headed(rows, self.units()), self._heading or stem(self.source.name)
        if not before:
            draft = self._as_first_list(draft, rows)
        elif self.units() or self.is_new_unit(editor):
            draft = with_unit_added(draft.with_rows(before[:-1] if before[-1].title == "" else before), title, rows)
        else:
            draft = draft.with_rows(before + rows)
        editor.change(draft, pasted="")
        return cells.lacking

    def _as_first_list(self, draft: Draft, rows: list[DraftRow]) -> Draft:
        """Its heading names the game or, if that has a name, its first unit."""
        title, reading = draft.options["title"], self.reading
        chosen: dict[str, Any] = {"title": title or self._title or self._heading or None}
        chosen["headings"] = [self.source.shown(name) for name in reading.headings]
        chosen["deck_languages"] = reading.languages or draft.options["deck_languages"]
        draft = draft.with_rows([]).with_options(chosen)
        is_unit = self._heading not in ("", chosen["title"])
        return with_unit_added(draft, self._heading, rows) if is_unit else draft.with_rows(rows)

    def _row(self, line: list[str], cells: MarkedCells) -> DraftRow:
        """It remembers the files that it lacks."""
        side, lacking, is_twin = self.source.side, cells.lacking, len(line) == 1
        start = len(lacking)
        one = side(line[0], cells)
        middle = len(lacking)
        row = DraftRow([one, text_side() if is_twin else side(line[1], cells)], is_twin)
        return row.awaiting([lacking[start:middle], lacking[middle:]]) if len(lacking) > start else row

    def _read(self) -> None:
        self.steps = self._reading()
        for _ in [] if self._is_sliced else self.steps:
            pass

    def _reading(self) -> Iterator[float]:
        yield 0
        chosen, sheets = self.choices, self.source.divided(self.choices)
        first = sheets[0][1]
        self._guessed = self._guessed or [first.table.separator, *first.alternatives]
        self._has_rival = bool(first.rival)
        turned = _turned(first.table, self.source.text) if len(sheets) == 1 else None
        self.can_turn = turned is not None
        self.is_turned = bool(turned and chosen.get("turned", len(turned.rows) >= LONG_ROW))
        tables = [turned] if turned and self.is_turned else [divided.table for _, divided in sheets]
        self.lines: list[list[str]] = []  # Each row's two cells, or the one of a card and its twin.
        self._notes = list(self.source.notes)
        self._found_units: list[Unit] = []
        readings: list[Reading] = []
        for at, is_remark in enumerate(remarks_among(tables) if len(tables) > 1 else [False]):
            yield at / len(tables)
            if is_remark:
                self._notes.append(Note("sheet_left_out", name=sheets[at][0]))
                continue
            wants_units = bool(chosen.get("units", True))
            readings.append(read_table(tables[at], chosen.get("header"), chosen.get("columns"), None, wants_units))
            yield at / len(tables)
            self._take(readings, sheets[at][0] if len(tables) > 1 else None, sheets[at][1].notes)
        self.reading = readings[0]
        self._faults = [reading.fault for reading in readings if reading.fault]
        self._has_too_many_units = "too_many_units" in [fault.kind for fault in self._faults]
        titles = [unit["title"] for unit in self._found_units if unit["pairs"]]
        self._title = self.source.title or self.source.shown(self.reading.sections.above if len(tables) == 1 else "")
        self._heading = "" if len(titles) > 1 else "".join(titles) or self.source.title

    def _take(self, readings: list[Reading], title: str | None, guesses: list[Note]) -> None:
        """The last of the readings. With a `title` it is one sheet of several, and so one unit."""
        reading, shown, start = readings[-1], self.source.shown, len(self.lines)
        lines, numbers = _lines_of(reading)
        if is_turned(reading.languages, next((each.languages for each in readings if each.languages), [])):
            lines = [line[::-1] for line in lines]
        self.lines += lines
        if title is None:
            found = reading.sections.units(numbers)
            self._found_units = [{"title": shown(unit["title"]), "pairs": unit["pairs"]} for unit in found]
        elif lines:
            self._found_units.append({"title": title, "pairs": list(range(start, len(self.lines)))})
        skipped = [note for note in guesses + reading.notes if note.kind in SKIPPED]
        self._notes += [Note("skipped", text=shown(note.values["text"])) for note in skipped]
        odd = [cell for line in lines for cell in line if STAND_IN in cell] if self.source.name else []
        self._notes += [Note("cell_unread", text=shown(cell)) for cell in odd if self.source.is_unread(cell)]


def _source_of(text: str, promised: str) -> ListSource:
    if promised != SHEETS:
        return TextList(text)
    from game_py.maker.file_list import FileList

    return FileList(text)


def _lines_of(reading: Reading) -> tuple[list[list[str]], list[int]]:
    """With their numbers. Bad rows join the table as they are, where they can be mended, rather than be lost."""
    if not reading.bad_rows:
        lines = [[" ".join(pair.sides[0]), " ".join(pair.sides[1])] for pair in reading.pairs]
        numbers = [pair.line for pair in reading.pairs]
    else:
        lines, numbers, faults = [], [], {note.line: note.kind for note in reading.bad_rows}
        for row in reading.rows:
            cells = [unguarded(row.cell(side[0])) for side in reading.columns]
            if faults.get(row.line) == "extra_cells":
                cells = [row.text(), ""]
            if any(cells):
                lines.append(cells)
                numbers.append(row.line)
    return [line[:1] for line in lines] if reading.columns[0] == reading.columns[1] else lines, numbers


def _turned(table: ListTable, text: str) -> ListTable | None:
    """Two long rows as two columns."""
    rows = [row.cells for row in table.rows[:3]]
    if len(rows) != 2 or min([row.filled for row in table.rows]) < 3:
        return None
    if max(len(rows[0]), len(rows[1])) >= MAX_COLUMNS:  # They were cut short.
        rows = [cells for _, cells in split_quoted(text, table.separator, 3)] if len(table.separator) == 1 else []
        if len(rows) != 2:
            return None
    top, bottom = ListRow(0, rows[0]), ListRow(0, rows[1])
    turned = [ListRow(at + 1, [top.cell(at), bottom.cell(at)]) for at in range(max(len(rows[0]), len(rows[1])))]
    return ListTable([row for row in turned if row.filled], table.separator)
