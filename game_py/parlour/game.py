"""A table, with what the parlour knows of it."""

from game_py.deal import Deck
from game_py.parlour.review import Review
from game_py.table import MISS, PASS_AND_PLAY, SOLO, Reveal, Table

DRAW = 2  # In place of a winning player's number.


class Setup:
    """All that decides a game, apart from its moves."""

    def __init__(self, seed: int, size: str, mode: str, starter: int, ticket: int) -> None:
        self.seed = seed
        self.size = size
        self.mode = mode
        self.starter = starter
        self.ticket = ticket  # Tells this game from another on the same deal.
        self.opened_from: object = None  # The seed of the link that this run of deals began with.


class Game(Table):
    def __init__(self, deck: Deck, pair_count: int, setup: Setup) -> None:
        self.solo = setup.mode == "solo"
        super().__init__(deck, pair_count, setup.seed, SOLO if self.solo else PASS_AND_PLAY, setup.starter)
        self.setup = setup
        self.computer_seat = 1 if setup.mode == "computer" else None
        self.resumed_at_ms = 0
        self.resumed_wide: bool | None = None
        self.new_best = False
        self._review: Review | None = None

    @property
    def review(self) -> Review:
        """Of a cleared board. Nothing needs it sooner, so no turn pays for it."""
        if self._review is None:
            from game_py.parlour.review import Review

            self._review = Review(self.deck, self.cards)
            for reveal in self.reveals:
                self._review.see(reveal)
        return self._review

    @property
    def is_lost(self) -> bool:
        """Of a cleared board: whether the computer won."""
        return self.computer_seat is not None and self.leader() == self.computer_seat

    def refuse(self, index: int) -> None:
        """Replays a second card as a miss. Linnet 1.1 refused some cards that now match, and its saves hold those."""
        self.turned.append(index)
        self.showing.append(index)
        self.reveals.append(Reveal(index, self.cards[index].face, self.showing[0], MISS, self.player))
        self.player = (self.player + 1) % self.rules.players

    def leader(self) -> int:
        """Of two players, the one with more pairs, or DRAW."""
        first, second = self.scores
        return DRAW if first == second else int(second > first)
