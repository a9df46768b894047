"""The title and the table of pairs."""

from collections.abc import Callable
from typing import Any

from javascript import JSON

from game_py.alarm import Alarm
from game_py.maker.draft import DraftRow
from game_py.maker.draft_edits import heading_places
from game_py.maker.side_edits import is_plain
from game_py.maker.sliced_work import SlicedWork, Steps
from game_py.schema import Side
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.world import bridge, fill_menu, page, show

rows = bridge.rows

ROWS_SHOWN = 200  # A longer table is shown a part at a time.
REVIEW_MS = 350
COUNTED_AT_ONCE = 100  # More new rows are shown first, and counted with their advice.
ROW_WORDS = ["pair_number", "add_picture", "edit_picture", "add_sound", "edit_sound", "fixed_math"]
STEPS = {"ArrowUp": -1, "ArrowDown": 1}


class PairRowsPanel(Panel):
    def __init__(self, context: MakerContext) -> None:
        super().__init__(context)
        self._first = 0  # Among the rows that are not folded away.
        self._shown: list[int] = []  # Places.
        self._drawn: dict[int, DraftRow] = {}
        self._rows: list[DraftRow] = []  # As last drawn.
        self._words: object = None  # That they were drawn in.
        self._has_example = False
        self._typing_in = 0  # A row's key.
        self._folded: set[int] = set()  # Headings' keys.
        self._below_fold: set[int] = set()  # Keys of the blank rows at the end, which stay in sight as they are filled.
        self._advising = SlicedWork(context.clock, lambda share: None)
        self._reviewing = Alarm(context.clock, self._review)

    def redraw(self) -> None:
        words = self.context.words
        if words is not self._words:
            rows.reset(
                JSON.stringify({"digits": words.locale["digits"], **{key: words.plain(key) for key in ROW_WORDS}})
            )
            self._drawn, self._rows, self._words = {}, [], words
        self.changed(None)
        self._count()
        # Not as each pair is typed, which would move the table from under the caret.
        page.flag("pairs-panel", "data-filled", not self._has_example)

    def changed(self, place: int | None) -> None:
        draft = self.editor.draft
        if place is None:
            page.setValue("title", draft.options["title"] or "")
        if draft.rows is self._rows:
            pass  # Only an option has changed.
        elif place is None or len(draft.rows) != len(self._rows) or self._has_example:
            self._draw_all()
        elif draft.rows[place].key in self._drawn:
            self._draw_rows([draft.rows[place]])
        self._rows = draft.rows
        page.attribute("undo", "aria-disabled", "" if self.editor.past else "true")
        page.attribute("redo", "aria-disabled", "" if self.editor.future else "true")
        self._advising.stop()
        self._reviewing.set(REVIEW_MS)

    def go_to(self, place: int, part: str = "") -> None:
        """`part` is the class of what to focus there."""
        place = max(0, min(place, len(self.editor.draft.rows) - 1))
        if place not in self._shown:
            above = [row.key for row in self.editor.draft.rows[:place] if row.title is not None]
            if not self.editor.draft.rows[place].is_heading():
                self._folded -= set(above[-1:])
            self._first = self._unfolded().index(place) // ROWS_SHOWN * ROWS_SHOWN
            self._draw_all()
            self._reviewing.set(0)
        if part:
            rows.focus(place, part)
        else:
            rows.reveal(place)

    def show_added(self, start: int, count: int) -> None:
        self.context.turn_to("pairs")
        page.flag("pairs-panel", "data-filled", True)
        if count < COUNTED_AT_ONCE:
            self._count()
            self.go_to(start + min(count, 3) - 1)
        else:
            self.context.clock.after(0, lambda: self.go_to(start + 2))
        self.context.tell(self.context.words.say("added", number=count), True)

    # Events

    def name(self, event: Event) -> None:
        self.editor.choose("title", event["value"] or None, "title")

    def press_in_title(self, event: Event) -> bool:
        if event["key"] == "Enter":
            self.go_to(len(self.editor.draft.used_rows()), "text-0")
        return bool(event["key"] == "Enter")

    def write(self, event: Event) -> None:
        self.editor.write(event["place"], max(0, event["side"]), event["value"])

    def focused(self, event: Event) -> None:
        key = self.editor.draft.rows[event["place"]].key if 0 <= event["place"] < len(self._rows) else 0
        if key != self._typing_in:
            self._typing_in = key
            self._reviewing.set(REVIEW_MS)

    def press(self, event: Event) -> bool:
        key, place, side = event["key"], event["place"], max(0, event["side"])
        if event["shift"]:
            return False  # With Enter, a second line on the card.
        if key == "Enter":
            place, side = self.editor.next_field(place, side)
            self.go_to(place, f"text-{side}")
        elif key in STEPS and event["alt"] and not self.editor.draft.rows[place].is_heading():
            self.move(place, place + STEPS[key], f"text-{side}")
        elif key in STEPS and (event["one_line"] or event["at_start" if key == "ArrowUp" else "at_end"]):
            near = [each for each in self._unfolded() if (each - place) * STEPS[key] > 0] or [place]
            self.go_to(near[0 if STEPS[key] > 0 else -1], f"text-{side}")
        else:
            return False
        return True

    def dragged(self, event: Event) -> None:
        self.move(event["place"], event["to"], "")

    def delete(self, event: Event) -> None:
        self.editor.delete(event["place"])
        self.go_to(event["place"], "menu")
        self.context.tell(self.context.words.plain("deleted"), True)

    def swap_all(self, event: Event) -> None:
        self.editor.swap_all()

    def undo(self, event: Event) -> None:
        self._step(self.editor.undo, "undone")
        if event["id"] == "toast-undo":
            page.focus("tab-pairs")

    def redo(self, event: Event) -> None:
        self._step(self.editor.redo, "redone")

    def turn_page(self, event: Event) -> None:
        self.go_to(self._unfolded()[int(event["value"])])

    def fold(self, event: Event) -> None:
        key = self.editor.draft.rows[event["place"]].key
        self._folded = self._folded ^ {key}
        self._below_fold = set()
        self._draw_all()
        self._reviewing.set(0)

    def skip(self, event: Event) -> None:
        page.focus("play")

    def _step(self, step: Callable[[], bool], said: str) -> None:
        """What it changes is brought into sight."""
        before, pasted = self.editor.draft, self.editor.pasted
        if not step():
            return
        after = self.editor.draft
        place, is_retitled = after.first_change_from(before), after.options["title"] != before.options["title"]
        is_look = place is None and not is_retitled and after.options is not before.options
        self.context.turn_to("look" if is_look else "pairs")
        if self.editor.pasted != pasted:
            page.reveal("ways")
        elif place is not None:
            self.go_to(place)
        elif is_retitled:
            page.reveal("title")
        self.context.tell(self.context.words.plain(said))

    def move(self, place: int, to: int, part: str) -> None:
        to = self.editor.move(place, to)
        self.go_to(to, part)
        if to != place:
            self.context.tell(self.context.words.say("moved", number=self.editor.draft.number_at(to)))

    def _unfolded(self) -> list[int]:
        every = self.editor.draft.rows
        if not self._folded:
            return list(range(len(every)))
        places, is_folded, end = [], False, len(self.editor.draft.used_rows())
        self._below_fold |= {row.key for row in every[end:]}
        for place, row in enumerate(every):
            if row.title is not None or not is_folded or row.key in self._below_fold:
                places.append(place)
            is_folded = is_folded if row.title is None else row.key in self._folded
        return places

    def _draw_all(self) -> None:
        draft, words, places = self.editor.draft, self.context.words, self._unfolded()
        count = len(places)
        self._first = min(self._first, (count - 1) // ROWS_SHOWN * ROWS_SHOWN)
        self._shown = places[self._first : self._first + ROWS_SHOWN]
        shown, had_example = [draft.rows[place] for place in self._shown], self._has_example
        self._has_example = not draft.used_rows()
        before = {} if had_example or self._has_example else self._drawn
        self._drawn = {row.key: row for row in shown}
        self._draw_rows([row for row in shown if before.get(row.key) is not row])
        headings = heading_places(draft)
        rows.arrange(JSON.stringify([[row.key for row in shown], self._shown, headings, list(self._folded)]))
        show("row-range", count > ROWS_SHOWN)
        starts = range(0, count, ROWS_SHOWN) if count > ROWS_SHOWN else range(0)
        parts = [[str(at), words.in_digits(f"{at + 1}–{min(count, at + ROWS_SHOWN)}")] for at in starts]
        fill_menu("row-range", parts, str(self._first))

    def _draw_rows(self, changed: list[DraftRow]) -> None:
        for row in changed:
            self._drawn[row.key] = row
        rows.draw(JSON.stringify([self._view(row) for row in changed]))

    def _view(self, row: DraftRow) -> dict[str, Any]:
        if row.title is not None:
            return {"key": row.key, "title": row.title}
        words, mirrors = self.context.words, row.mirrors()
        sides = [_side_view(row.sides[0]), _side_view(row.sides[1])]
        if mirrors:
            sides[1]["hint"] = words.plain("same_card")
        elif self._has_example and row is self.editor.draft.rows[0]:
            sides[0]["hint"], sides[1]["hint"] = words.plain("example_first"), words.plain("example_second")
        return {"key": row.key, "sides": sides, "mirrors": mirrors}

    def _count(self) -> None:
        count, words = len(self.editor.draft.pairs()), self.context.words
        page.text("pair-count", words.count("board_pairs", count) if count else words.plain("type_here"))

    def _review(self) -> None:
        self._count()
        if self._has_example:
            rows.advise("[]")
        else:
            self._advising.start(self._advise())

    def _advise(self) -> Steps:
        from game_py.maker.composing import language_of
        from game_py.maker.row_notes import RowNotes

        draft, words = self.editor.draft, self.context.words
        advice = RowNotes(draft, self._typing_in, language_of(draft, self.resources)["locale"]["decimal"])
        yield from advice.steps()
        said = [[key, " ".join(map(words.note, advice.by_key[key]))] for key in advice.by_key if key in self._drawn]
        rows.advise(JSON.stringify(said))
        show("fractions-switch", advice.has_fractions or draft.options["fractions"])


def _side_view(side: Side) -> dict[str, Any]:
    if is_plain(side):
        return {"text": side["label"]}
    return {
        "text": side["math"]["source"] if "math" in side else side["label"],
        "fixed": "math" in side,
        "unseen": not side["shows_label"],
        "picture": side["picture"]["url"] if "picture" in side else "",
        "emoji": side.get("emoji", "⏳" if "picture" in side and not side["picture"]["url"] else ""),
        "sound": "sound" in side,
    }
