"""The rules of match: boards of up to six pairs, face up."""

from game_py.deal import Deck
from game_py.learn.round import Round
from game_py.learn.spread import BOARD_PAIRS

CARDS = 2 * BOARD_PAIRS


class MatchRound(Round):
    """A board's cards are its questions and then its answers."""

    def __init__(self, deck: Deck, places: list[int], seed: int) -> None:
        super().__init__(deck, places, seed)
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
        one, other = self.faces[first], self.faces[second]
        self.tries += 1
        if other not in self.deck.partners[one]:
            if self._has_partner(first):
                pair = self.pairs[first]
                if self.wrong_faces[pair] is None:  # Later misses change nothing, and are not kept.
                    self.wrong_faces[pair], self.asked[pair] = other, self.side(first)
                    self.moves.append(first * CARDS + second)
                return False
            # As on the face-down table, right answers can use up the partners of two cards that rows link.
            if self._has_partner(second) or not self.deck.links(one, other):
                return False
            self.left_over += [first, second]
        self.moves.append(first * CARDS + second)
        self.found += 1
        self.couples[first] = self.couples[second] = self.found
        self.pairs_left -= 1
        return True

    def replay(self, move: int) -> bool:
        first, second = move // CARDS, move % CARDS
        if max(first, second) >= len(self.pairs) or self.side(first) == self.side(second):
            return False
        if self.couples[first] or self.couples[second]:
            return False
        self.join(first, second)
        if self.found == self.size and self.pairs_left:
            self.next_board()
        return True

    def _has_partner(self, card: int) -> bool:
        partners, start = self.deck.partners[self.faces[card]], self.size if card < self.size else 0
        return any(self.faces[at] in partners and not self.couples[at] for at in range(start, start + self.size))
