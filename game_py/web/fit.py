"""Fits a card's text to the card, by measuring it in the player's own fonts."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MARGIN_PX = 4
LARGEST_PX = 30
SMALLEST_UNBROKEN_PX = 10  # Below this, it is easier to read a word broken over lines.
LEGIBLE_PX = 12
SMALLEST_PX = 3


def fit_word(front: Any) -> None:
    word = front.querySelector(".word")
    if not word or not front.clientHeight:
        return
    room = front.clientHeight - 2 * MARGIN_PX

    def fits(size: int) -> bool:
        word.style.setProperty("font-size", f"{size}px")
        return bool(word.offsetHeight <= room and word.scrollWidth <= word.clientWidth)

    word.setAttribute("class", "word")
    if not _settle_on_largest(fits, SMALLEST_UNBROKEN_PX, max(LEGIBLE_PX, min(LARGEST_PX, front.clientWidth // 4))):
        word.setAttribute("class", "word broken")
        _settle_on_largest(fits, SMALLEST_PX, LEGIBLE_PX)  # No larger, for the fewest breaks.


def _settle_on_largest(fits: Callable[[int], bool], smallest: int, largest: int) -> bool:
    """False if not even the smallest fits."""
    if fits(largest):
        return True  # Most words are short, and need just this one measurement.
    while largest - smallest > 1:
        middle = (smallest + largest) // 2
        if fits(middle):
            smallest = middle
        else:
            largest = middle
    return fits(smallest)
