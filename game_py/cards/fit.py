"""Chooses the size of a card's text, and how it breaks, from measurements that someone else takes."""

from collections.abc import Callable

LEGIBLE_PX = 12
SMALL_PX = 10  # Below this a word is broken rather than shrunk. The rail shows it whole.
SMALLEST_PX = 3
# Ways to break, each a class, from best to worst; and the size below which the next is tried.
# "hyphenated" is by the browser's dictionary, if it has one for the language. With none, a word stays whole.
BREAKS = [
    ("one-line", 18),
    ("words", LEGIBLE_PX),
    ("hyphenated", LEGIBLE_PX),
    ("words", SMALL_PX),
    ("anywhere", SMALLEST_PX),
]
HYPHENATED_PX = 16  # No larger on a small card, for the fewest breaks.


def largest_size(letters: int, width: int, height: int) -> int:
    """A digit or two may fill the card. Words stop short of that, so that a board's words look alike."""
    share = 60 if letters <= 2 else 36 if letters <= 4 else 28
    return max(HYPHENATED_PX, min(width, height) * share // 100)


def fit(fits: Callable[[str, int], bool], largest: int, prefers_one_line: bool) -> int:
    """The size. `fits` sets the text that way and measures it, and its last call is with the way that is chosen."""
    for way, smallest in BREAKS if prefers_one_line else BREAKS[1:]:
        if smallest == LEGIBLE_PX:
            smallest = max(smallest, largest // 3)  # On a large card, that would look lost.
        top = max(smallest, largest) if way in ("one-line", "words") else min(largest, max(HYPHENATED_PX, largest // 2))
        if way == "anywhere":
            top = LEGIBLE_PX - 1  # So that it is shown again elsewhere.
        if fits(way, top):
            return top  # Most texts are short, and need just this one measurement.
        if fits(way, smallest):
            return _largest_that_fits(fits, way, smallest, top)
    return SMALLEST_PX


def _largest_that_fits(fits: Callable[[str, int], bool], way: str, fitting: int, too_large: int) -> int:
    while too_large - fitting > 1:
        middle = (fitting + too_large) // 2
        if fits(way, middle):
            fitting = middle
        else:
            too_large = middle
    fits(way, fitting)
    return fitting
