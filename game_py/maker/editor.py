"""Every change to a draft, and the way back from each."""

from collections.abc import Callable
from typing import Any

from game_py.document.limits import MAX_ROWS
from game_py.maker.draft import Draft, DraftRow, blank_row, heading_row
from game_py.maker.draft_edits import captioned_like
from game_py.maker.side_edits import is_blank, is_named_by_file, text_side, with_file, with_text
from game_py.schema import Media, Side

MOST_UNDOS = 200
SHEETS = "sheets"  # What is promised of a list that is a workbook or a document, and so is JSON.


class UndoStep:
    """A draft to go back to, with the list that was in the box, and how it was being read, if that went too."""

    def __init__(self, draft: Draft, pasted: str | None, division: dict[str, Any] | None = None) -> None:
        self.draft = draft
        self.pasted = pasted
        self.division = division


class Editor:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.pasted = ""  # A list that is not added yet. It is saved, but typing it is no step to undo.
        self.division: dict[str, Any] = {}  # What its author has chosen about how to read it.
        self.is_given = False  # Whether its game has left the maker, and so may be with a class.
        self.language = ""  # The maker's own, which a draft follows.
        # Each is told the place of the one row that changed, or None if more did.
        self.listeners: list[Callable[[int | None], None]] = []
        self.past: list[UndoStep] = []
        self.future: list[UndoStep] = []
        self._unit_ids: dict[int, str] = {}  # By heading. Undo cannot take back what a gradebook has been told.
        self._field = ""  # A run of changes to one field is one step.
        self._linked = ""  # The field that its partner follows, even while both are empty.

    def start(
        self, draft: Draft, pasted: str = "", division: dict[str, Any] | None = None, is_given: bool = False
    ) -> None:
        self.pasted, self.division, self.is_given = pasted, division or {}, is_given or draft.kept is not None
        self.past, self.future, self._field, self._unit_ids = [], [], "", {}
        self._show(draft, None)

    def undo(self) -> bool:
        return self._step(self.past, self.future)

    def redo(self) -> bool:
        return self._step(self.future, self.past)

    def choose(self, name: str, value: object, field: str = "") -> None:
        self.change(self.draft.with_option(name, value), field)

    def write(self, place: int, which: int, text: str) -> None:
        """A picture that is paired with its name is renamed with it, unless its author has named it apart."""
        row = self.draft.rows[place]
        if row.is_heading():
            self._put(place, heading_row(text, row.key, row.unit_id), str(row.key))
            return
        side, partner = row.sides[which], row.sides[1 - which]
        written, field = row.with_side(which, with_text(side, text)), f"{row.key}.{which}"
        is_named_alike = partner["label"] == side["label"] and not row.twin and (side["label"] or field == self._linked)
        follows = is_named_by_file(partner) or field == self._linked if side["shows_label"] else partner["shows_label"]
        self._linked = field if is_named_alike and follows else ""
        self._put(place, written.with_side(1 - which, with_text(partner, text)) if self._linked else written, field)

    def fix_unit_ids(self, identified: Draft) -> None:
        """As its game leaves the maker: the draft as `draft_units.identified` gives it. This is no step to undo."""
        if identified is not self.draft or not self.is_given:
            self.is_given = True
            self._unit_ids.update({row.key: row.unit_id for row in identified.rows if row.unit_id})
            self._show(identified, None)

    def replace_pasted(self, text: str, promised: str = "") -> None:
        """`promised` is the kind of file that it is from."""
        if self.pasted.strip():
            self.change(self.draft, pasted=text, division={"promised": promised})
        else:
            self.pasted, self.division = text, {"promised": promised}

    def replace_rows(self, edited: list[DraftRow]) -> None:
        """Each takes the place of the row with its key, if that is still there. One step undoes them all."""
        by_key = {row.key: row for row in edited}
        self.change(self.draft.with_rows([by_key.get(row.key, row) for row in self.draft.rows]))

    def set_side(self, place: int, which: int, side: Side) -> None:
        self._put(place, self.draft.rows[place].with_side(which, side))

    def attach(self, key: int, which: int, kind: str, file: Media) -> bool:
        """False if that row has gone while its file was read."""
        place = self.draft.place_of(key)
        if place is None:
            return False
        row = self.draft.rows[place]
        side, partner = with_file(row.sides[which], kind, file), row.sides[1 - which]
        is_its_name = not is_blank(partner) and partner == text_side(row.sides[which]["label"])
        row = row.with_side(which, side)
        if is_its_name:
            row = row.with_side(1 - which, text_side(side["label"]))
        elif is_blank(self.draft.rows[place].sides[which]):
            row = captioned_like(self.draft, [row])[0]
        self._put(place, row)
        return True

    def attach_recording(self, key: int, which: int, file: Media) -> None:
        """Its file's name says nothing, so a card with no name takes its partner's, which it most likely says."""
        place = self.draft.place_of(key)
        if place is not None:
            side, partner = self.draft.rows[place].sides[which], self.draft.rows[place].sides[1 - which]
            recorded = with_file(side, "sound", file)
            is_nameless = is_blank(side) and partner["label"].strip()
            self.set_side(place, which, with_text(recorded, partner["label"]) if is_nameless else recorded)

    def swap(self, place: int) -> None:
        self._put(place, self.draft.rows[place].swapped())

    def make_twin(self, place: int) -> None:
        row = self.draft.rows[place]
        self._put(place, DraftRow([row.sides[1 if is_blank(row.sides[0]) else 0], text_side()], True, row.key))

    def swap_all(self) -> None:
        draft, options = self.draft.with_rows([row.swapped() for row in self.draft.rows]), self.draft.options
        self.change(
            draft.with_options(
                {"deck_languages": options["deck_languages"][::-1], "headings": options["headings"][::-1]}
            )
        )

    def insert(self, place: int) -> None:
        rows = self.draft.rows
        self.change(self.draft.with_rows([*rows[:place], blank_row(), *rows[place:]]))

    def delete(self, place: int) -> None:
        rows = self.draft.rows
        self.change(self.draft.with_rows(rows[:place] + rows[place + 1 :]))

    def move(self, place: int, to: int) -> int:
        """Where it ends up, which is never among the blank rows at the end."""
        last = len(self.draft.used_rows()) - 1
        to = max(0, min(to, last))
        if place > last or to == place:
            return place
        rows = self.draft.rows[:]
        rows.insert(to, rows.pop(place))
        self.change(self.draft.with_rows(rows))
        return to

    def room(self) -> int:
        return MAX_ROWS - len(self.draft.used_rows())

    def next_field(self, place: int, which: int) -> tuple[int, int]:
        """Where Enter leads: to the next row, once this one has both its sides. A phone has no Tab key."""
        row = self.draft.rows[place]
        if which == 0 and not is_blank(row.sides[0]) and not row.pair():
            return place, 1
        return min(place + 1, len(self.draft.rows) - 1), 0

    def change(
        self,
        draft: Draft,
        field: str = "",
        place: int | None = None,
        pasted: str | None = None,
        division: dict[str, Any] | None = None,
    ) -> None:
        before = self._swap_pasted(pasted, division)
        if not field or field != self._field:
            self.past = [*self.past[1 - MOST_UNDOS :], before]
        self.future, self._field = [], field
        self._show(draft, place)

    def _put(self, place: int, row: DraftRow, field: str = "") -> None:
        rows = self.draft.rows[:]
        rows[place] = row
        self.change(self.draft.with_rows(rows), field, place)

    def _step(self, source: list[UndoStep], other: list[UndoStep]) -> bool:
        if not source:
            return False
        step = source.pop()
        other.append(self._swap_pasted(step.pasted, step.division))
        self._field = self._linked = ""
        self._show(step.draft.with_unit_ids(self._unit_ids), None)
        return True

    def _swap_pasted(self, pasted: str | None, division: dict[str, Any] | None = None) -> UndoStep:
        """The way back. None leaves the box alone."""
        if pasted is None:
            return UndoStep(self.draft, None)
        step = UndoStep(self.draft, self.pasted, self.division)
        self.pasted, self.division = pasted, division or {}
        return step

    def _show(self, draft: Draft, place: int | None) -> None:
        self.draft = draft.following(self.language)
        for listener in self.listeners:
            listener(place)
