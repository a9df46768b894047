"""The computer opponent. It is given the backs and each reveal, as a person is, and never the deal."""

from game_py.deal import Deck
from game_py.odds import partner_back, shifted
from game_py.parlour.duel import KNOWN_CARD, Duel
from game_py.seeds import Random
from game_py.table import MATCH, OPENED, Reveal

CARDS_REMEMBERED = {"gentle": 3, "steady": 7}  # At "perfect", all of them.
# Solved positions hold for every deal. One duel for each count of backs.
DUELS = {1: Duel(), 2: Duel()}


class Computer:
    def __init__(self, deck: Deck, backs: list[int], random: Random) -> None:
        self._deck = deck
        self._backs = backs
        self._random = random
        self._in_play = list(range(len(backs)))
        self._faces: dict[int, int] = {}
        self._shown: list[int] = []  # Latest last.
        self._first: int | None = None

    def see(self, reveal: Reveal) -> None:
        if reveal.index in self._faces:
            self._shown.remove(reveal.index)
        self._shown.append(reveal.index)
        self._faces[reveal.index] = reveal.face
        self._first = reveal.index if reveal.outcome == OPENED else None
        if reveal.outcome == MATCH:
            self._in_play.remove(reveal.first)
            self._in_play.remove(reveal.index)

    def choose(self, strength: str) -> int:
        """The next card to turn."""
        span = CARDS_REMEMBERED.get(strength)
        remembered = self._shown[-span:] if span else self._shown
        candidates = [index for index in self._in_play if index != self._first]
        known = [index for index in candidates if index in remembered]
        unknown = [index for index in candidates if index not in remembered]

        for one in known if self._first is None else [self._first]:
            partners = self._deck.partners[self._faces[one]]
            for other in known:
                if other != one and self._faces[other] in partners:
                    return other
        back = self._sensible_back() if span else self._optimal_back(known, unknown)
        if back == KNOWN_CARD or not unknown:
            return self._random.pick(known)
        return self._random.pick([index for index in unknown if self._backs[index] == back] or unknown)

    def _sensible_back(self) -> int | None:
        """Any card first, and then one that could be its partner."""
        return None if self._first is None else (self._backs[self._first] + 1) % self._deck.backs

    def _optimal_back(self, known: list[int], unknown: list[int]) -> int | None:
        waiting = [0] * self._deck.backs
        seen = known if self._first is None else [*known, self._first]
        for index in seen:
            waiting[partner_back(waiting, self._backs[index])] += 1
        fresh = (len(unknown) - len(seen)) // 2
        if fresh < 0 or not unknown:
            return self._sensible_back()  # Only where a word has several answers, which the odds leave out.
        duel = DUELS[self._deck.backs]
        if self._first is None:
            return duel.best_opening(fresh, waiting)[1]
        wanted = partner_back(waiting, self._backs[self._first])
        return duel.best_second(fresh, shifted(waiting, wanted, -1), wanted)[1]
