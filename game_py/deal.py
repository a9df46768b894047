"""Deck, size and seed in; cards out. A deal never changes between releases."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from game_py.schema import DeckConfig
from game_py.seeds import SEED_COUNT, Random

Shuffle: TypeAlias = Callable[[int, int], list[int]]

# Keeps the choice of pairs unrelated to their places on the board.
ROUND_SALT = 0x9E3779B9


def shuffled(seed: int, count: int) -> list[int]:
    return Random(seed).permutation(count)


def partners_of(face_count: int, pairs: list[list[int]]) -> list[list[int]]:
    partners: list[list[int]] = [[] for _ in range(face_count)]
    for question, answer in pairs:
        partners[question].append(answer)
        if answer != question:
            partners[answer].append(question)
    return partners


class Deck:
    """Faces are numbers, and cards that read the same share one."""

    def __init__(self, config: DeckConfig) -> None:
        self.labels = config["labels"]
        self.pairs = config["pairs"]
        self.backs = config["backs"]
        self.partners = config["partners"] if "partners" in config else partners_of(len(self.labels), self.pairs)
        self.faces = config.get("faces", [])  # None for a plain word.
        given: Any = config
        self.shuffle: Shuffle = given.get("shuffle", shuffled)  # A page adds a quicker one that gives the same order.

    def of_places(self, places: Sequence[int]) -> Deck:
        """Only those pairs, to be dealt as a deck of their own would be. Faces keep their numbers."""
        pairs = [self.pairs[place] for place in places]
        part = Deck({"labels": self.labels, "pairs": pairs, "backs": self.backs, "partners": self.partners})
        part.shuffle = self.shuffle
        return part

    def links(self, one: int, other: int) -> bool:
        """Whether rows of the deck lead from one face to the other."""
        reached, frontier = {one}, [one]
        while frontier and other not in reached:
            for partner in self.partners[frontier.pop()]:
                if partner not in reached:
                    reached.add(partner)
                    frontier.append(partner)
        return other in reached

    def has_partner(self, face: int, among: dict[int, int]) -> bool:
        """`among` counts cards by face, and includes the card in question."""
        return any(among.get(partner, 0) > (1 if partner == face else 0) for partner in self.partners[face])


class Card:
    def __init__(self, face: int, back: int, pair: int) -> None:
        self.face = face
        self.back = back
        self.pair = pair


def deal(deck: Deck, pair_count: int, seed: int) -> list[Card]:
    """The board in reading order."""
    chosen = choose_pairs(len(deck.pairs), pair_count, seed, deck.shuffle)
    cards = [Card(deck.pairs[pair][side], side % deck.backs, pair) for side in (0, 1) for pair in chosen]
    return [cards[place] for place in deck.shuffle(seed, len(cards))]


def choose_pairs(deck_size: int, pair_count: int, seed: int, shuffle: Shuffle = shuffled) -> list[int]:
    """Consecutive seeds form rounds, and each round deals through one shuffle of the whole deck."""
    if deck_size == pair_count:
        return list(range(deck_size))
    round_length = (deck_size + pair_count - 1) // pair_count
    # The spare seeds before the wrap to 0 extend the last whole round, so no round is cut short.
    round_number = min(seed // round_length, SEED_COUNT // round_length - 1)
    order = shuffle(round_number ^ ROUND_SALT, deck_size)
    start = seed % round_length * pair_count
    return [order[(start + offset) % deck_size] for offset in range(pair_count)]
