"""What a lesson adds to the page: its activities' own elements, round the same board."""

from browser import document

from game_py.learn.spread import Spread
from game_py.plumbing import to_json
from game_py.schema import Document, Side, Tree
from game_py.web.deck_screen import DeckPage
from game_py.web.faces import fit_text, is_too_small
from game_py.web.stored_deck import read_side
from game_py.web.world import bridge


class LessonPage(DeckPage):
    def __init__(self, game: Document) -> None:
        super().__init__(game)
        self._asked: tuple[int, int] | None = None

    def show_activity(self, name: str, place: str) -> None:
        # Cards that leave the page come back with no turn, in which the last activity's faces would be seen.
        if document.documentElement.getAttribute("data-activity") != name:
            self.lay_out(Spread([]))
        document.documentElement.setAttribute("data-activity", name)
        self.set_text("place", place)
        bridge.lesson.sweep()

    def side(self, face: int) -> Side:
        return read_side(face)

    def fill(self, element_id: str, trees: list[Tree], start: int = 0) -> None:
        bridge.lesson.fill(element_id, to_json(trees), start)

    def scroll_to(self, element_id: str, child: int) -> None:
        bridge.lesson.scrollTo(element_id, child)

    def show_asked(self, face: int, side: int) -> None:
        self._asked = face, side
        asked = document.getElementById("ask")
        self.painter.draw(asked.firstElementChild, face, side)
        self.painter.mark_language(asked, side)
        asked.classList.toggle("speaks", self.painter.can_hear(face, side))
        fit_text(asked.firstElementChild)

    def announce_asked(self, text: str) -> None:
        self.announce(text)
        if self._asked is not None:
            self.painter.mark_announced(self._asked[0], self._asked[1])

    def fit_all(self) -> None:
        super().fit_all()
        if self._asked is not None:
            fit_text(document.getElementById("ask").firstElementChild)

    def is_hard_to_read(self, index: int) -> bool:
        return is_too_small(self.cards[index].text_px)

    def focus(self, element_id: str) -> None:
        bridge.lesson.focus(element_id, self.follows_keys)

    def is_in_use(self) -> bool:
        return bool(bridge.lesson.isInUse())
