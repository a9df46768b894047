"""What the parlour adds to the page."""

from game_py.schema import Document
from game_py.web.screen import PageScreen
from game_py.web.world import bridge


class ParlourPage(PageScreen):
    def __init__(self, game: Document) -> None:
        PageScreen.__init__(self)
        self.is_blind = False

    def set_attribute(self, element_id: str, name: str, value: str | None) -> None:
        bridge.setAttribute(element_id, name, False if value is None else value)

    def set_sentences(self, element_id: str, text: str) -> None:
        bridge.setSentences(element_id, text)

    def show(self, element_id: str, visible: bool) -> None:
        bridge.setAttribute(element_id, "hidden", False if visible else "")

    def focus(self, element_id: str) -> None:
        bridge.focusById(element_id, self.follows_keys)

    def seal(self, cards: list[int], number: int, label: str) -> None:
        for index in cards:
            bridge.seal(self.cards[index].button, number, label)

    def cross(self, cards: list[int], crossed: bool) -> None:
        for index in cards:
            bridge.cross(self.cards[index].button, crossed)

    def celebrate(self) -> None:
        bridge.celebrate()

    # Only an author's own cards have text, and are listed.

    def attend(self, cards: list[int]) -> None: ...

    def list_pairs(self, pairs: list[tuple[int, int, bool]], mark: str = "") -> None: ...

    def fit_all(self) -> None: ...
