"""A lesson's first frame: what its page shows, as plain HTML, before any script runs."""

from typing import Any

from game_py.cards.sides import side_of
from game_py.learn.activities import ACTIVITIES, on_offer
from game_py.learn.look_row import BATCH, look_row
from game_py.learn.progress import NEW
from game_py.learn.result import LOOK, QUIZ, tab_id
from game_py.learn.spread import BOARD_PAIRS, CHOICES, Spread, match_spread, quiz_spread
from game_py.learn.unit_row import unit_row
from game_py.publish.first_frame import FirstFrame, first_frame
from game_py.publish.template import markup_of
from game_py.schema import Document, Side
from game_py.view import CardView
from game_py.words import Words

NO_PICTURE = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E"


class LessonFrame:
    """`frame` is as for any game, and `scope` is what the lesson's own templates take."""

    def __init__(self, document: Document) -> None:
        self._document, self._deck, self._options = document, document["deck"], document["options"]
        self._words = words = Words(document["words"], document["locale"])
        tabs = on_offer(self._options, "units" in self._deck)
        self.frame = FirstFrame()
        self.frame.lay_out(Spread([]))
        self.frame.set_attribute("table", "data-mode", "solo")
        self.frame.set_text("status", words.plain(tabs[0] + "_prompt"))
        self.scope: dict[str, Any] = {"offers_" + name: name in tabs for name in ACTIVITIES}
        self.scope.update(
            activity=tabs[0],
            has_hand_in="hand-in" in document["parts"],
            has_two_sides=self._deck["backs"] == 2,
            has_tabs=len(tabs) > 1,
            tabs=[self._tab(name, name == tabs[0]) for name in tabs],
            text_known=words.say("known", known=0, total=len(self._deck["pairs"])),
            lets_ask=QUIZ in tabs and "settings" not in self._options["hide"] and self._deck["backs"] == 2,
            first_example=self._deck["labels"][self._deck["pairs"][0][0]],
            second_example=self._deck["labels"][self._deck["pairs"][0][1]],
            after_look=self._after_look(tabs),
            look_rows="",
            unit_rows="",
        )
        self.scope["ends_at_look"] = not self.scope["after_look"]
        self.scope["after_look_name"] = words.plain("tab_" + self.scope["after_look"])
        frames = {
            "units": self._units,
            "rows": self._rows,
            "columns": self._columns,
            "choices": self._choices,
            "parlour": self._parlour,
        }
        frames[ACTIVITIES[tabs[0]].first_frame]()

    def _tab(self, name: str, is_open: bool) -> dict[str, Any]:
        tab: dict[str, Any] = {"is_" + other: other == name for other in ACTIVITIES}
        tab.update(id=tab_id(name), name=self._words.plain("tab_" + name), is_open=is_open)
        return tab

    def _after_look(self, tabs: list[str]) -> str:
        return tabs[tabs.index(LOOK) + 1] if LOOK in tabs[:-1] else ""

    def _units(self) -> None:
        rows = [unit_row(unit, number, self._words) for number, unit in enumerate(self._deck["units"])]
        self.scope["unit_rows"] = "".join([markup_of(row) for row in rows])

    def _rows(self) -> None:
        deck, standing = self._deck, NEW if self.scope["offers_quiz"] else ""
        for row, pair in enumerate(deck["pairs"][:BATCH]):
            sides = [_unpictured(side_of(deck, face)) for face in pair[: deck["backs"]]]
            self.scope["look_rows"] += markup_of(look_row(sides, row, standing, self._options, self._words))

    def _columns(self) -> None:
        self._face_down(match_spread(min(BOARD_PAIRS, len(self._deck["pairs"])), 1, False, False))

    def _choices(self) -> None:
        self._face_down(quiz_spread(min(CHOICES, len(self._deck["pairs"])), True, False))

    def _parlour(self) -> None:
        self.frame = first_frame(self._document)

    def _face_down(self, spread: Spread) -> None:
        """Which cards will come depends on the player's seed and saved round, so they turn up as the game starts."""
        self.frame.lay_out(spread)
        for card in range(len(spread.places)):
            self.frame.show_card(card, CardView(None, self._words.plain("face_down"), "card"))


def _unpictured(side: Side) -> Side:
    """Or the page would carry each picture twice."""
    if "picture" in side:
        side["picture"] = {"name": "", "digest": "", "url": NO_PICTURE}
    return side
