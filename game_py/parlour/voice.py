"""When face-down cards are heard, and what waits for them."""

from game_py.cards.sounds import CardSounds
from game_py.parlour.play import Follower, Play
from game_py.table import MATCH, Reveal


class Voice(Follower):
    def __init__(self, play: Play, sounds: CardSounds) -> None:
        self._play = play
        self._sounds = sounds
        self._sounding: int | None = None

    def on_table(self) -> None:
        self._sounding = None

    def on_turn(self, reveal: Reveal) -> None:
        self.on_second_tap(reveal.index)
        if reveal.outcome == MATCH:
            game = self._play.table
            self._sounds.chime("win" if game.cleared and not game.is_lost else "match")

    def on_second_tap(self, index: int) -> None:
        card = self._play.table.cards[index]
        self._play.lingering = self._sounds.play(card.face, card.back, self._ended)
        self._sounding = index if self._play.lingering else None

    def on_change(self) -> None:
        if self._sounding is not None and (self._play.runner.pauses or not self._play.table.is_up(self._sounding)):
            self._sounds.stop()
            self._ended()

    def _ended(self) -> None:
        self._sounding = None
        self._play.linger(False)
