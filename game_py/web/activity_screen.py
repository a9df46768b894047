"""What activities add to the page: their own elements, round the same board."""

from browser import document

from game_py.activities.spread import Spread
from game_py.plumbing import to_json
from game_py.reporting.gradebook.record import Record
from game_py.runner.runner import Runner
from game_py.runner.tabs import add_tabs
from game_py.schema import Document, Side, Tree
from game_py.web.deck_screen import DeckPage, fit_text
from game_py.web.parlour_world import read_side
from game_py.web.world import bridge


def join_tabs(runner: Runner, record: Record | None) -> None:
    if record is None:
        add_tabs(runner)
    else:
        add_tabs(runner, record.unit, record.most_pairs)
    bridge.activities.listen(runner.press)


class ActivityPage(DeckPage):
    def __init__(self, game: Document) -> None:
        self._apart: set[str] = set()  # The cards that are not the board's, by id.
        DeckPage.__init__(self, game)

    def show_activity(self, name: str) -> None:
        # Cards that leave the page come back with no turn, in which the last activity's faces would be seen.
        if document.documentElement.getAttribute("data-activity") != name:
            self.lay_out(Spread([]))
        bridge.activities.show(name)

    def deal_in(self) -> None:
        bridge.activities.dealIn()

    def side(self, face: int) -> Side:
        return read_side(face)

    def has_rows(self, element_id: str) -> bool:
        return bool(document.getElementById(element_id).childElementCount)

    def fill(self, element_id: str, trees: list[Tree], start: int = 0) -> None:
        bridge.activities.fill(element_id, to_json(trees), start)

    def scroll_to(self, element_id: str, child: int) -> None:
        bridge.activities.scrollTo(element_id, child)

    def show_side(self, element_id: str, face: int, side: int) -> None:
        card = document.getElementById(element_id)
        self.draw_side(card.firstElementChild, face, side)
        self.mark_language(card, side)
        card.classList.toggle("speaks", self.can_hear(face, side))
        fit_text(card.firstElementChild)
        self._apart.add(element_id)

    def announce_side(self, text: str, face: int, side: int) -> None:
        self.announce(text)
        self.mark_announced(face, side)

    def language_name(self, tag: str) -> str:
        name: str = bridge.activities.languageName(tag)
        return name

    def field(self, element_id: str) -> str:
        typed: str = bridge.field(element_id)
        return typed

    def set_field(self, element_id: str, text: str) -> None:
        document.getElementById(element_id).value = text

    def show_code_apart(self) -> None:
        bridge.handIn.showApart()

    def show_dialog(self, element_id: str, is_open: bool) -> None:
        bridge.showDialog(element_id, is_open)

    def fit_all(self) -> None:
        DeckPage.fit_all(self)
        for element_id in self._apart:
            fit_text(document.getElementById(element_id).firstElementChild)

    def is_in_use(self) -> bool:
        return bool(bridge.activities.isInUse())
