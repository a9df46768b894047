"""One go at match or quiz: its pairs, and the first answer for each. It has no clock and no screen."""

from collections.abc import Sequence
from typing import Any

from game_py.deal import Deck, choose_pairs
from game_py.runner.sitting import Answer

WHOLE_UP_TO = 30
SITTING_PAIRS = 20


def once_each(deck: Deck, places: Sequence[int]) -> list[int]:
    """Indexes in `places`, less any pair that an earlier unit has too."""
    firsts: dict[str, int] = {}
    for index, place in enumerate(places):
        one, other = deck.pairs[place][0], deck.pairs[place][1]
        firsts.setdefault(f"{min(one, other)}:{max(one, other)}", index)
    return sorted(firsts.values())


def dealt_pairs(deck: Deck, count: int, seed: int) -> list[int]:
    """Which of `count` pairs a seed takes, in the order that they come."""
    chosen = choose_pairs(count, count if count <= WHOLE_UP_TO else SITTING_PAIRS, seed, deck.shuffle)
    return [chosen[index] for index in deck.shuffle(seed, len(chosen))]


class Round:
    """A pair is named by its index in `places`."""

    def __init__(self, deck: Deck, places: list[int], seed: int) -> None:
        self.deck = deck
        self.places = places
        self.seed = seed
        self.firsts: dict[int, Answer] = {}  # By pair. One that is absent has not been missed.
        self.moves: list[Any] = []  # Replayed, they bring the round back.
        self.tries = 0
        self.pairs_left = len(places)

    def face(self, pair: int, side: int) -> int:
        return self.deck.pairs[self.places[pair]][side]

    def replay(self, move: Any) -> bool:
        """False for a move that cannot be made."""
        raise NotImplementedError

    def answers(self) -> list[Answer]:
        """In the deck's order."""
        answers = [self.firsts.get(pair) or Answer(place, True) for pair, place in enumerate(self.places)]
        return sorted(answers, key=lambda answer: answer.place)

    def order(self, step: int, count: int) -> list[int]:
        """A shuffle that follows from the seed, and is unrelated to those of other steps."""
        return self.deck.shuffle((self.seed + (step + 1) * 2_654_435_761 % 2**32) % 2**32, count)
