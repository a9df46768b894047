"""Tells recall from luck, by following what the player has been shown."""

from game_py.deal import Card, Deck
from game_py.table import MATCH, MISS, Reveal


class Review:
    def __init__(self, deck: Deck, cards: list[Card]) -> None:
        self.slips = 0
        self.lucky = 0
        self.slipped_pairs: list[int] = []  # Places in the deck, in order.
        self._slipped_cards: list[int] = []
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
            self._slipped_cards.append(reveal.first)
        if reveal.outcome == MATCH and not shown_before and self._unseen_by_back[card.back] > 1:
            self.lucky += 1
        if not shown_before:
            self._shown[reveal.index] = True
            self._unseen_by_back[card.back] -= 1
            self._shown_faces[card.face] = self._shown_faces.get(card.face, 0) + 1
        if reveal.outcome == MATCH:
            self._shown_faces[first.face] -= 1
            self._shown_faces[card.face] -= 1
            for index, other in ((reveal.first, card), (reveal.index, first)):
                if index in self._slipped_cards:
                    self.slipped_pairs = sorted({*self.slipped_pairs, self._row_of(self._cards[index], other)})

    def _row_of(self, card: Card, matched: Card) -> int:
        """Cards that read the same are interchangeable, so a card's row is the one that it was matched as."""
        wanted = sorted([card.face, matched.face])
        for candidate in [card, matched, *self._cards]:
            if sorted(self._deck.pairs[candidate.pair]) == wanted:
                return candidate.pair
        return card.pair
