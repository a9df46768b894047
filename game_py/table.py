"""One deal's state machine, and the rules by which editions and modes differ. It has no clock and no screen."""

from game_py.deal import Deck, deal

OPENED = "opened"
MATCH = "match"
MISS = "miss"


# What a tap does while a miss is showing.
IGNORED = "ignored"
ENDS_MISS = "ends the miss"
ENDS_MISS_AND_TURNS = "ends the miss and turns its card"


class Rules:
    def __init__(self, players: int, miss_ms: int, tap_in_miss: str, arrows_skip_matched: bool) -> None:
        self.players = players
        self.miss_ms = miss_ms
        self.tap_in_miss = tap_in_miss
        self.arrows_skip_matched = arrows_skip_matched


UNHURRIED = Rules(players=1, miss_ms=700, tap_in_miss=IGNORED, arrows_skip_matched=False)
SOLO = Rules(players=1, miss_ms=1000, tap_in_miss=ENDS_MISS_AND_TURNS, arrows_skip_matched=True)
# The finger that ends a miss belongs to the player whose turn is over.
PASS_AND_PLAY = Rules(players=2, miss_ms=1000, tap_in_miss=ENDS_MISS, arrows_skip_matched=True)


class Reveal:
    """What everyone at the table sees when a card turns."""

    def __init__(self, index: int, face: int, first: int, outcome: str, player: int) -> None:
        self.index = index
        self.face = face
        self.first = first  # The card that began this move; `index` itself when OPENED.
        self.outcome = outcome
        self.player = player


class Table:
    def __init__(self, deck: Deck, pair_count: int, seed: int, rules: Rules, starter: int = 0) -> None:
        self.deck = deck
        self.pair_count = pair_count
        self.seed = seed
        self.rules = rules
        self.cards = deal(deck, pair_count, seed)
        self.owners: list[int | None] = [None] * len(self.cards)
        self.showing: list[int] = []  # Face up and unmatched: none, one, or a miss.
        self.turned: list[int] = []
        self.reveals: list[Reveal] = []
        self.left_over: list[int] = []  # Cards that went together without being a pair.
        self.computer_seat: int | None = None
        self.pairs_left = pair_count
        self.scores = [0] * rules.players
        self.player = starter
        self._unmatched_faces: dict[int, int] = {}
        for card in self.cards:
            self._unmatched_faces[card.face] = self._unmatched_faces.get(card.face, 0) + 1

    @property
    def moves(self) -> int:
        return len(self.turned) // 2

    @property
    def in_miss(self) -> bool:
        return len(self.showing) == 2

    @property
    def cleared(self) -> bool:
        return self.pairs_left == 0

    @property
    def is_persons_turn(self) -> bool:
        return self.player != self.computer_seat

    def is_up(self, index: int) -> bool:
        return self.owners[index] is not None or index in self.showing

    def can_turn(self, index: int) -> bool:
        return 0 <= index < len(self.cards) and not self.in_miss and not self.is_up(index)

    def turn(self, index: int) -> Reveal:
        if not self.can_turn(index):
            raise ValueError(f"card {index} cannot be turned now")
        self.turned.append(index)
        self.showing.append(index)
        first, player, face = self.showing[0], self.player, self.cards[index].face
        if first == index:
            outcome = OPENED
        elif face in self.deck.partners[self.cards[first].face]:
            outcome = MATCH
            self._take_pair()
        elif self._are_left_over(self.cards[first].face, face):
            outcome = MATCH
            self.left_over += self.showing
            self._take_pair()
        else:
            outcome = MISS
            self.player = (player + 1) % self.rules.players
        reveal = Reveal(index, face, first, outcome, player)
        self.reveals.append(reveal)
        return reveal

    def settle(self) -> list[int]:
        """Turn a showing miss back, and say which cards went down."""
        if not self.in_miss:
            return []
        missed, self.showing = self.showing, []
        return missed

    def _are_left_over(self, one: int, other: int) -> bool:
        """Where a word has two answers, right answers can use up the partners of two other cards.

        They go together if the deck links them. Linked cards leave the board in twos, so every board can be won.
        """
        deck, left = self.deck, self._unmatched_faces
        return not (deck.has_partner(one, left) or deck.has_partner(other, left)) and deck.links(one, other)

    def _take_pair(self) -> None:
        for index in self.showing:
            self.owners[index] = self.player
            self._unmatched_faces[self.cards[index].face] -= 1
        self.showing = []
        self.pairs_left -= 1
        self.scores[self.player] += 1
