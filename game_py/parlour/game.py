"""A table together with those who watch it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.parlour.computer import Computer
from game_py.parlour.records import DRAW
from game_py.parlour.review import Review
from game_py.rng import Random
from game_py.rules import PASS_AND_PLAY, SOLO
from game_py.table import Table

if TYPE_CHECKING:
    from game_py.deal import Deck
    from game_py.table import Reveal

COMPUTER_SEAT = 1
# Gives the computer a random stream of its own, which still repeats with the deal.
COMPUTER_SALT = 0x85EBCA6B


class Setup:
    """All that decides a game, apart from its moves."""

    def __init__(self, seed: int, size: str, mode: str, starter: int, ticket: int) -> None:
        self.seed = seed
        self.size = size
        self.mode = mode
        self.starter = starter
        self.ticket = ticket  # Tells this game from another on the same deal.


class Game(Table):
    def __init__(self, deck: Deck, pair_count: int, setup: Setup) -> None:
        self.solo = setup.mode == "solo"
        super().__init__(deck, pair_count, setup.seed, SOLO if self.solo else PASS_AND_PLAY, setup.starter)
        self.setup = setup
        self.new_best = False
        self.review = Review(deck, self.cards)
        self.computer = Computer(deck, [card.back for card in self.cards], Random(setup.seed ^ COMPUTER_SALT))

    def turn(self, index: int) -> Reveal:
        reveal = super().turn(index)
        if self.solo:
            self.review.see(reveal)
        elif self.setup.mode == "computer":
            self.computer.see(reveal)
        return reveal

    def is_computer(self, player: int) -> bool:
        return self.setup.mode == "computer" and player == COMPUTER_SEAT

    def leader(self) -> int:
        """Of two players, the one with more pairs, or DRAW."""
        first, second = self.scores
        return DRAW if first == second else int(second > first)
