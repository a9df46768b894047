"""A board with an author's own cards on it, for any activity."""

from collections.abc import Callable

from browser import document

from game_py.listener import Listener
from game_py.parlour.play import ParlourPlay
from game_py.ports import Places
from game_py.schema import Document
from game_py.table import Reveal
from game_py.view import CardView
from game_py.web.faces import FacePainter, fit_text, is_too_small
from game_py.web.parlour_screen import ParlourPage
from game_py.web.screen import CardElement
from game_py.web.world import bridge


class DeckPage(ParlourPage):
    def __init__(self, game: Document) -> None:
        super().__init__()
        self.painter = FacePainter(game)
        self._attended: CardElement | None = None
        self._magnified = False
        bridge.whenFontsLoad(self.fit_all)

    def serve(self, play: ParlourPlay) -> None:
        super().serve(play)
        play.listeners.append(_LastTurned(play, self))

    def attend(self, index: int | None) -> None:
        """The card in hand. Its name is announced in its language, and its text is magnified if it is too small."""
        self._attended = None if index is None else self.cards[index]
        self._draw_loupe()

    def draw_face(self, card: CardElement, face: int) -> None:
        self.painter.draw(card.front, face, card.side)
        card.text_px = fit_text(card.front)

    def fit_all(self) -> None:
        for card in self.cards:
            if card.face is not None:
                card.text_px = fit_text(card.front)
        self._draw_loupe()

    def lay_out(self, grid: Places) -> None:
        super().lay_out(grid)
        self.fit_all()

    def show_card(self, index: int, view: CardView) -> None:
        super().show_card(index, view)
        self.painter.mark_language(self.cards[index].button, None if view.face is None else view.side)

    def announce(self, text: str) -> None:
        super().announce(text)
        if self._attended is not None and self._attended.face is not None:
            self.painter.mark_announced(self._attended.face, self._attended.side)

    def list_pairs(self, pairs: list[tuple[int, int, bool]]) -> None:
        self.painter.list_pairs(document.getElementById("pair-list"), pairs)

    def offer_speakers(self, can_hear: Callable[[int, int], bool]) -> None:
        self.painter.can_hear = can_hear

    def _draw_loupe(self) -> None:
        card = self._attended
        if card is not None and is_too_small(card.text_px):
            self.painter.magnify(card.face, card.side)
            self._magnified = True
        elif self._magnified:
            self.painter.magnify(None)
            self._magnified = False


class _LastTurned(Listener):
    """In a game of pairs, the card in hand is the last that was turned, for as long as it is up."""

    def __init__(self, play: ParlourPlay, page: DeckPage) -> None:
        self._play = play
        self._page = page
        self._index: int | None = None

    def on_table(self, first: bool) -> None:
        showing = self._play.table.showing  # A resumed game may have an open card.
        self._attend(showing[-1] if showing else None)

    def on_turn(self, reveal: Reveal) -> None:
        self._attend(reveal.index)

    def on_change(self) -> None:
        if self._index is not None and (self._play.is_aside or not self._play.table.is_up(self._index)):
            self._attend(None)

    def _attend(self, index: int | None) -> None:
        self._index = index
        self._page.attend(index)
