"""Seeded randomness. Every released deal depends on these exact bits."""

MASK = 0xFFFFFFFF


class Random:
    """The mulberry32 generator, in masked integers."""

    def __init__(self, seed: int) -> None:
        self._state = seed & MASK

    def below(self, bound: int) -> int:
        self._state = bits = (self._state + 0x6D2B79F5) & MASK
        bits = ((bits ^ bits >> 15) * (bits | 1)) & MASK
        bits ^= (bits + (bits ^ bits >> 7) * (bits | 61)) & MASK
        return ((bits ^ bits >> 14) * bound) >> 32

    def pick(self, options: list[int]) -> int:
        return options[self.below(len(options))]

    def permutation(self, count: int) -> list[int]:
        """0 to count - 1, in Fisher-Yates order."""
        order = list(range(count))
        for last in range(count - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
