"""Tells recall from luck, by following what the player has been shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.table import MATCH, MISS

if TYPE_CHECKING:
    from game_py.deal import Card, Deck
    from game_py.table import Reveal


class Review:
    def __init__(self, deck: Deck, cards: list[Card]) -> None:
        self.slips = 0
        self.lucky = 0
        self.slipped_pairs: list[int] = []
        self._deck = deck
        self._cards = cards
        self._shown = [False] * len(cards)
        self._unseen_by_back = [len(cards) // deck.backs] * deck.backs
        self._shown_faces: dict[int, int] = {}  # Counts of cards that are shown and unmatched.

    def see(self, reveal: Reveal) -> None:
        first, card = self._cards[reveal.first], self._cards[reveal.index]
        shown_before = self._shown[reveal.index]
        if reveal.outcome == MISS and (shown_before or self._deck.has_partner(first.face, self._shown_faces)):
            self.slips += 1
            self.slipped_pairs.append(first.pair)
        if reveal.outcome == MATCH and not shown_before and self._unseen_by_back[card.back] > 1:
            self.lucky += 1
        if not shown_before:
            self._shown[reveal.index] = True
            self._unseen_by_back[card.back] -= 1
            self._shown_faces[card.face] = self._shown_faces.get(card.face, 0) + 1
        if reveal.outcome == MATCH:
            self._shown_faces[first.face] -= 1
            self._shown_faces[card.face] -= 1
