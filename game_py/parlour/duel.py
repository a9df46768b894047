"""Optimal play for two players with perfect recall, where nobody may pass.

A turn takes a known pair if there is one, and otherwise begins with an unseen card.
Every value is the expected lead, in pairs still to be won, of the player who is choosing.
"""

from game_py.odds import partner_back, position_key, shifted, unseen

KNOWN_CARD = -1  # A second card that is already known, and so gives nothing away.


class Duel:
    def __init__(self) -> None:
        self._leads: dict[int, float] = {}

    def lead(self, fresh: int, waiting: list[int]) -> float:
        """At the start of a turn, with no whole pair known."""
        if fresh == 0:
            return sum(waiting)
        key = position_key(fresh, waiting)
        if key not in self._leads:
            self._leads[key] = self.best_opening(fresh, waiting)[0]
        return self._leads[key]

    def best_opening(self, fresh: int, waiting: list[int]) -> tuple[float, int]:
        """The lead, and the back of the unseen card to turn first."""
        options = []
        for back in range(len(waiting)):
            choices, known = unseen(fresh, waiting, back), waiting[back]
            total = 0.0
            if known:
                total += known * (1 + self.lead(fresh, shifted(waiting, back, -1)))
            if fresh:
                wanted = partner_back(waiting, back)
                total += (choices - known) * self.best_second(fresh - 1, waiting, wanted)[0]
            if choices:
                options.append((total / choices, back))
        return max(options)

    def best_second(self, fresh: int, waiting: list[int], wanted: int) -> tuple[float, int]:
        """The lead, and the back to try or KNOWN_CARD, after a first card that was new.

        Its partner has the `wanted` back, and its pair is in neither count.
        """
        with_first = shifted(waiting, wanted, 1)
        options = [(-self.lead(fresh, with_first), KNOWN_CARD)] if max(waiting) else []
        for back in range(len(waiting)):
            choices, known = unseen(fresh, with_first, back), waiting[back]
            total = 0.0
            if back == wanted:
                total += 1 + self.lead(fresh, waiting)
            if known:  # The other player takes the pair that this shows, and plays on.
                total -= known * (1 + self.lead(fresh, shifted(with_first, back, -1)))
            if fresh:
                with_both = shifted(with_first, partner_back(waiting, back), 1)
                total -= (choices - with_first[back]) * self.lead(fresh - 1, with_both)
            if choices:
                options.append((total / choices, back))
        return max(options)
