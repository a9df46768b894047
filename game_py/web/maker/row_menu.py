"""The menu of a pair, and that of a unit's heading."""

from typing import Any

from game_py.document.limits import MAX_UNITS
from game_py.lists.rows import Note
from game_py.maker import draft_edits as draft_edits
from game_py.maker.draft import heading_row
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.pair_rows import PairRowsPanel
from game_py.web.maker.world import fill, page, show

STEPS = {"up": -1, "down": 1}


class MenuPanel(Panel):
    def __init__(self, context: MakerContext, table: PairRowsPanel) -> None:
        super().__init__(context)
        self._table = table
        self._place = 0

    def redraw(self) -> None:
        for menu in ("row-menu", "unit-menu"):
            page.close(menu)  # Its row may be another by now.

    # Events

    def show(self, event: Event) -> None:
        place, draft = event["place"], self.editor.draft
        row, last, headings = draft.rows[place], len(draft.used_rows()) - 1, draft_edits.heading_places(draft)
        self._place = place
        page.flag("menu-up", "disabled", not 0 < place <= last)
        page.flag("menu-down", "disabled", place >= last)
        page.flag("menu-swap", "disabled", row.is_blank() or row.mirrors())
        page.flag("menu-twin", "disabled", row.mirrors())
        page.flag("menu-unit", "disabled", len(headings) >= MAX_UNITS or place - 1 in headings)
        own = [each for each in headings if each < place][-1:]
        others: list[Any] = [
            [
                "button",
                {"data-do": "menu.to_unit", "value": str(each)},
                ["bdi", {}, draft.rows[each].title or str(at + 1)],
            ]
            for at, each in enumerate(headings)
            if each not in own
        ]
        show("menu-move", others and not row.is_blank())
        page.flag("menu-move", "open", False)
        fill("menu-units", others)
        page.openAtRow("row-menu", place)

    def choose(self, event: Event) -> None:
        place, choice, table = self._place, event["value"], self._table
        page.close("row-menu")
        if choice in STEPS:
            table.move(place, place + STEPS[choice], "menu")
        elif choice == "insert":
            self.editor.insert(place + 1)
            table.go_to(place + 1, "text-0")
        elif choice == "unit":
            key = self.editor.draft.rows[place].key
            self.editor.change(draft_edits.with_unit_at(self.editor.draft, place))
            table.go_to((self.editor.draft.place_of(key) or 1) - 1, "text-0")
        elif choice == "delete":
            table.delete({"place": place})
        else:
            (self.editor.swap if choice == "swap" else self.editor.make_twin)(place)

    def add_unit(self, event: Event) -> None:
        if len(draft_edits.heading_places(self.editor.draft)) >= MAX_UNITS:
            self.context.complain([Note("too_many_units", most=MAX_UNITS)])
            return
        self.editor.change(draft_edits.with_unit_added(self.editor.draft, "", [heading_row("")]))
        self._table.go_to(len(self.editor.draft.used_rows()) - 1, "text-0")

    def to_unit(self, event: Event) -> None:
        draft, words = self.editor.draft, self.context.words
        page.close("row-menu")
        self.editor.change(draft_edits.with_row_in_unit(draft, self._place, int(event["value"])))
        self._table.go_to(self._place, "menu")
        self.context.tell(words.about("moved_to_unit", name=draft.rows[int(event["value"])].title or "…"), True)

    def show_unit(self, event: Event) -> None:
        self._place, headings = event["place"], draft_edits.heading_places(self.editor.draft)
        page.flag("unit-up", "disabled", self._place == headings[0])
        page.flag("unit-down", "disabled", self._place == headings[-1])
        page.openAtRow("unit-menu", self._place)

    def choose_for_unit(self, event: Event) -> None:
        place, choice, draft = self._place, event["value"], self.editor.draft
        page.close("unit-menu")
        if choice in STEPS:
            self.editor.change(draft_edits.with_unit_moved(draft, place, STEPS[choice]))
            self._table.go_to(self.editor.draft.place_of(draft.rows[place].key) or 0, "menu")
        elif choice == "insert":
            end = draft_edits.end_of(draft, place)
            self.editor.insert(end)
            self._table.go_to(end, "text-0")
        else:
            if choice == "delete":
                self.editor.change(draft_edits.without_unit(draft, place))
            else:
                self.editor.delete(place)
            self._table.go_to(place, "menu")
            self.context.tell(self.context.words.plain("unit_deleted"), True)
