"""Seats the computer at the table, and paces its turns."""

from collections.abc import Callable

from game_py.alarm import Alarm
from game_py.listener import Listener
from game_py.parlour.computer import Computer
from game_py.parlour.play import ParlourPlay
from game_py.ports import Clock
from game_py.seeds import Random
from game_py.table import Reveal

PACE_MS = 900
# Gives the computer a random stream of its own, which still repeats with the deal.
SALT = 0x85EBCA6B


class Opponent(Listener):
    _computer: Computer

    def __init__(self, play: ParlourPlay, clock: Clock, turn: Callable[[int], None]) -> None:
        self._play = play
        self._alarm = Alarm(clock, lambda: turn(self._computer.choose(play.settings.values["strength"])))

    def on_table(self, first: bool) -> None:
        game = self._play.table
        self._computer = Computer(game.deck, [card.back for card in game.cards], Random(game.seed ^ SALT))
        for reveal in game.reveals:
            self._computer.see(reveal)
        self.on_change()

    def on_turn(self, reveal: Reveal) -> None:
        self._computer.see(reveal)
        self.on_change()

    def on_change(self) -> None:
        play, game = self._play, self._play.table
        if game.is_persons_turn or game.in_miss or game.cleared or play.pauses or play.lingering:
            self._alarm.cancel()
        else:
            self._alarm.set(PACE_MS)
