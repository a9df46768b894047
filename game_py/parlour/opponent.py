"""Seats the computer at the table, and paces its turns."""

from game_py.alarm import Alarm
from game_py.parlour.computer import Computer
from game_py.parlour.play import Follower, Play
from game_py.seeds import Random
from game_py.table import Reveal

PACE_MS = 900
# Gives the computer a random stream of its own, which still repeats with the deal.
SALT = 0x85EBCA6B


class Opponent(Follower):
    _computer: Computer

    def __init__(self, play: Play) -> None:
        self._play = play
        self._alarm = play.runner.alarm(Alarm(play.runner.clock, self._move))

    def on_table(self) -> None:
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
        if game.is_persons_turn or game.in_miss or game.cleared or play.runner.pauses or play.lingering:
            self._alarm.cancel()
        else:
            self._alarm.set(PACE_MS)

    def _move(self) -> None:
        self._play.turn(self._computer.choose(self._play.settings.values["strength"]))
