"""The rules of match: boards of up to six pairs, face up."""

from typing import Any

from game_py.activities.round import Round
from game_py.cards.senses import Senses
from game_py.runner.sitting import Answer
from game_py.storage import is_count

BOARD_PAIRS = 6
CARDS = 2 * BOARD_PAIRS


class MatchRound(Round):
    """A board's cards are its questions and then its answers. A move is its first card times CARDS, and its second."""

    def __init__(self, senses: Senses, places: list[int], seed: int) -> None:
        super().__init__(senses.deck, places, seed)
        self._senses = senses
        self._board_count = (len(places) + BOARD_PAIRS - 1) // BOARD_PAIRS
        self.board = -1
        self.next_board()

    def next_board(self) -> None:
        """Boards are as even as can be, so that none is a single pair."""
        self.board += 1
        start, end = [len(self.places) * board // self._board_count for board in (self.board, self.board + 1)]
        self.size = end - start
        self.pairs = list(range(start, end)) + [start + index for index in self.order(self.board, self.size)]
        self.faces = [self.face(pair, self.side(card)) for card, pair in enumerate(self.pairs)]
        self.couples = [0] * len(self.pairs)  # From 1, in the order that they were matched.
        self.found = 0
        self.left_over: list[int] = []

    def side(self, card: int) -> int:
        return 0 if card < self.size else 1

    def join(self, first: int, second: int) -> bool:
        """Whether they go together. A miss counts against the pair of the card that was chosen first."""
        self.tries += 1
        if not self._go_together(first, second):
            if self._has_partner(first):
                pair = self.pairs[first]
                if pair not in self.firsts:  # Later misses change nothing, and are not kept.
                    self.firsts[pair] = Answer(
                        self.places[pair], False, self.side(first), self.places[self.pairs[second]]
                    )
                    self.moves.append(first * CARDS + second)
                return False
            # As on the face-down table, right answers can use up the partners of two cards that others link.
            if self._has_partner(second) or second not in self._linked_to(first):
                return False
            self.left_over += [first, second]
        self.moves.append(first * CARDS + second)
        self.found += 1
        self.couples[first] = self.couples[second] = self.found
        self.pairs_left -= 1
        return True

    def replay(self, move: Any) -> bool:
        if not is_count(move):
            return False
        first, second = move // CARDS, move % CARDS
        if max(first, second) >= len(self.pairs) or self.side(first) == self.side(second):
            return False
        if self.couples[first] or self.couples[second]:
            return False
        self.join(first, second)
        if self.found == self.size and self.pairs_left:
            self.next_board()
        return True

    def _go_together(self, one: int, other: int) -> bool:
        """A card that means what the right one does is right too."""
        return self._senses.could_answer(self.places[self.pairs[one]], self.side(one), self.places[self.pairs[other]])

    def _opposite(self, card: int) -> range:
        return range(self.size, 2 * self.size) if card < self.size else range(self.size)

    def _has_partner(self, card: int) -> bool:
        return any(not self.couples[other] and self._go_together(card, other) for other in self._opposite(card))

    def _linked_to(self, card: int) -> list[int]:
        """Linked cards leave the board in twos, so every board can be cleared."""
        reached = [card]
        for one in reached:
            for other in self._opposite(one):
                if other not in reached and (
                    self._go_together(one, other) or self.deck.links(self.faces[one], self.faces[other])
                ):
                    reached.append(other)
        return reached
