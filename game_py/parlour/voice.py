"""When the parlour's cards are heard, and what waits for them."""

from game_py.cards.sounds import CardSounds
from game_py.listener import Listener
from game_py.parlour.presenter import ParlourPresenter
from game_py.table import MATCH, Reveal


class Voice(Listener):
    def __init__(self, presenter: ParlourPresenter, sounds: CardSounds) -> None:
        self._presenter = presenter
        self._sounds = sounds
        self._sounding: int | None = None
        presenter.name_face = self._name_face
        sounds.watchers.append(self._rename_cards)
        # First, so that the others know of a sound before they announce its card.
        presenter.listeners.insert(0, self)

    def on_table(self, first: bool) -> None:
        self._sounding = None
        self._presenter.lingering = False
        self._sounds.start_afresh()

    def on_turn(self, reveal: Reveal) -> None:
        self.on_second_tap(reveal.index)
        if reveal.outcome == MATCH:
            game = self._presenter.table
            self._sounds.chime("win" if game.cleared and not game.is_lost else "match")

    def on_second_tap(self, index: int) -> None:
        card = self._presenter.table.cards[index]
        self._presenter.lingering = self._sounds.play(card.face, card.back, self._ended)
        self._sounding = index if self._presenter.lingering else None

    def on_change(self) -> None:
        if self._sounding is not None and (self._presenter.pauses or not self._presenter.table.is_up(self._sounding)):
            self._sounds.stop()
            self._ended()

    def _ended(self) -> None:
        self._sounding = None
        self._presenter.linger(False)

    def _name_face(self, face: int) -> str:
        presenter = self._presenter
        return presenter.words.plain("a_sound") if self._sounds.keeps_name(face) else presenter.deck.labels[face]

    def _rename_cards(self) -> None:
        if self._presenter.is_aside:
            return
        presenter, table = self._presenter, self._presenter.table
        presenter.draw_cards([index for index in range(len(table.cards)) if table.is_up(index)])
        if self._sounding is not None:
            presenter.scoreboard.announce_turn(table.reveals[-1])  # This time with the card's name.
