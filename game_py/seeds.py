"""Seeds, and the randomness that follows from one. Every released deal depends on these exact bits."""

SEED_COUNT = 2**32
RANDOM = "random"
DAILY = "daily"


def is_seed(value: object) -> bool:
    # Not isinstance: True is an int too.
    return type(value) is int and 0 <= value < SEED_COUNT


def next_seed(seed: int) -> int:
    return (seed + 1) % SEED_COUNT


def parse_seed(text: str) -> int | None:
    """Plain digits only: int() alone would take signs, underscores and other scripts."""
    if 0 < len(text) <= 20 and not text.strip("0123456789") and is_seed(int(text)):
        return int(text)
    return None


def address_field(fragment: str, name: str) -> str:
    """One value from a fragment such as `#seed=7&size=easy`, or "" if it is absent."""
    for field in fragment.lstrip("#").split("&"):
        if field.startswith(name + "="):
            return field[len(name) + 1 :]
    return ""


def address_seed(fragment: str) -> int | None:
    return parse_seed(address_field(fragment, "seed"))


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
