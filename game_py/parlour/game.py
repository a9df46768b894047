"""A table, with what the parlour knows of it."""

from game_py.deal import Deck
from game_py.parlour.review import Review
from game_py.storage import is_count
from game_py.table import MISS, PASS_AND_PLAY, SOLO, Reveal, Table

DRAW = 2  # In place of a winning player's number.


class Game(Table):
    def __init__(self, deck: Deck, pair_count: int, seed: int, size: str, mode: str, starter: int) -> None:
        self.solo = mode == "solo"
        super().__init__(deck, pair_count, seed, SOLO if self.solo else PASS_AND_PLAY, starter)
        self.size = size
        self.mode = mode
        self.starter = starter
        self.computer_seat = 1 if mode == "computer" else None
        self.new_best = False
        self._review: Review | None = None

    @property
    def review(self) -> Review:
        """Of a cleared board. Nothing needs it sooner, so no turn pays for it."""
        if self._review is None:
            self._review = Review(self.deck, self.cards)
            for reveal in self.reveals:
                self._review.see(reveal)
        return self._review

    @property
    def is_lost(self) -> bool:
        """Of a cleared board: whether the computer won."""
        return self.computer_seat is not None and self.leader() == self.computer_seat

    def leader(self) -> int:
        """Of two players, the one with more pairs, or DRAW."""
        first, second = self.scores
        return DRAW if first == second else int(second > first)

    def replay(self, turned: list[int]) -> bool:
        """Whether those cards make a game that is still to be won. A miss that was showing is turned back."""
        for place, index in enumerate(turned):
            if not (is_count(index) and self.can_turn(index)):
                return False
            if self.showing and self._was_refused(index, turned[place + 1 :]):
                self._refuse(index)
            else:
                self.turn(index)
            self.settle()
        return not self.cleared

    def _was_refused(self, index: int, later: list[int]) -> bool:
        """Earlier versions refused some cards that match only by their looks, and their saves turn those again."""
        first = self.showing[0]
        one, other = self.cards[first].face, self.cards[index].face
        if other not in self.deck.partners[one] or not (first in later or index in later):
            return False
        return not any(sorted([row[0], row[1]]) == sorted([one, other]) for row in self.deck.pairs)

    def _refuse(self, index: int) -> None:
        self.turned.append(index)
        self.showing.append(index)
        self.reveals.append(Reveal(index, self.cards[index].face, self.showing[0], MISS, self.player))
        self.player = (self.player + 1) % self.rules.players
