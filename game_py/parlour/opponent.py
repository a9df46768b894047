"""Seats the computer at the table, and paces its turns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.alarm import Alarm
from game_py.listener import Listener
from game_py.parlour.computer import Computer
from game_py.rng import Random

if TYPE_CHECKING:
    from game_py.parlour.presenter import ParlourPresenter
    from game_py.table import Reveal

PACE_MS = 900
# Gives the computer a random stream of its own, which still repeats with the deal.
SALT = 0x85EBCA6B


class Opponent(Listener):
    _computer: Computer

    def __init__(self, presenter: ParlourPresenter) -> None:
        self._presenter = presenter
        self._alarm = Alarm(presenter.clock, self._turn)

    def on_table(self, first: bool) -> None:
        game = self._presenter.table
        self._computer = Computer(game.deck, [card.back for card in game.cards], Random(game.seed ^ SALT))
        for reveal in game.reveals:
            self._computer.see(reveal)
        self.on_change()

    def on_turn(self, reveal: Reveal) -> None:
        self._computer.see(reveal)
        self.on_change()

    def on_change(self) -> None:
        presenter, game = self._presenter, self._presenter.table
        if game.is_persons_turn or game.in_miss or game.cleared or presenter.pauses or presenter.lingering:
            self._alarm.cancel()
        else:
            self._alarm.set(PACE_MS)

    def _turn(self) -> None:
        self._presenter.turn(self._computer.choose(self._presenter.settings.values["strength"]))
