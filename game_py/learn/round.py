"""One go at match or quiz: its pairs, and the first answer for each. It has no clock and no screen."""

from game_py.deal import Deck, choose_pairs

WHOLE_UP_TO = 30
SITTING_PAIRS = 20


def sitting(deck: Deck, count: int, seed: int) -> list[int]:
    """Which of `count` pairs a seed takes, in the order that they come."""
    chosen = choose_pairs(count, count if count <= WHOLE_UP_TO else SITTING_PAIRS, seed, deck.shuffle)
    return [chosen[index] for index in deck.shuffle(seed, len(chosen))]


class Round:
    """A pair is named by its index in `places`."""

    def __init__(self, deck: Deck, places: list[int], seed: int) -> None:
        self.deck = deck
        self.places = places
        self.seed = seed
        self.asked = [0] * len(places)
        self.wrong_faces: list[int | None] = [None] * len(places)
        self.moves: list[int] = []  # Replayed, they bring the round back.
        self.tries = 0
        self.pairs_left = len(places)

    def face(self, pair: int, side: int) -> int:
        return self.deck.pairs[self.places[pair]][side]

    def replay(self, move: int) -> bool:
        """False for a move that cannot be made."""
        raise NotImplementedError

    def order(self, step: int, count: int) -> list[int]:
        """A shuffle that follows from the seed, and is unrelated to those of other steps."""
        return self.deck.shuffle((self.seed + (step + 1) * 2_654_435_761 % 2**32) % 2**32, count)
