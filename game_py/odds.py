"""A board as someone with perfect recall sees it.

Which cards are where does not matter, only two counts:

    fresh    pairs of which neither card has been seen
    waiting  for each kind of back, the unseen cards whose partner has been seen

`waiting` has one entry where all backs are alike, and two where each pair has one of each.
"""


def partner_back(waiting: list[int], back: int) -> int:
    return (back + 1) % len(waiting)


def unseen(fresh: int, waiting: list[int], back: int) -> int:
    return waiting[back] + 2 * fresh // len(waiting)


def shifted(waiting: list[int], back: int, by: int) -> list[int]:
    changed = waiting[:]
    changed[back] += by
    return changed


def position_key(fresh: int, waiting: list[int]) -> int:
    """The two backs are interchangeable, so mirror images share a key."""
    return (fresh * 32 + max(waiting)) * 32 + min(waiting)
