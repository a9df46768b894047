"""What the parlour adds to the page."""

from collections.abc import Callable

from game_py.parlour.cheer import Cheer
from game_py.parlour.play import ParlourPlay
from game_py.web.screen import CardElement, PageScreen
from game_py.web.world import bridge


class ParlourPage(PageScreen):
    def serve(self, play: ParlourPlay) -> None:
        """From now on the page follows this game."""
        play.listeners.append(Cheer(play, self))

    def draw_face(self, card: CardElement, face: int) -> None:
        super().draw_face(card, face)
        card.front.style.setProperty("--face", face)  # A theme may colour each drawing.

    def seal(self, cards: list[int], number: int, label: str) -> None:
        for index in cards:
            bridge.seal(self.cards[index].button, number, label)

    def cross(self, cards: list[int], crossed: bool) -> None:
        for index in cards:
            bridge.cross(self.cards[index].button, crossed)

    def celebrate(self) -> None:
        bridge.celebrate()

    def list_pairs(self, pairs: list[tuple[int, int, bool]]) -> None:
        """Only an author's own cards are listed."""

    def fit_all(self) -> None:
        """Only an author's own cards have text."""

    def offer_speakers(self, can_hear: Callable[[int, int], bool]) -> None:
        """Only an author's own cards are heard."""
