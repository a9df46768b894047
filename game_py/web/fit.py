"""Fits a card's text to the card, by measuring it in the player's own fonts."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

MARGIN_PX = 4
LARGEST_PX = 30
SMALLEST_UNBROKEN_PX = 11  # Below this, it is easier to read a word broken over lines.
LARGEST_BROKEN_PX = 15
SMALLEST_PX = 3


def fit_word(front: Any) -> None:
    word = front.querySelector(".word")
    if not word or not front.clientHeight:
        return
    room = front.clientHeight - 2 * MARGIN_PX
    word.setAttribute("class", "word")
    largest = max(SMALLEST_UNBROKEN_PX, min(LARGEST_PX, front.clientWidth // 4))
    if not _set_largest_size(word, room, SMALLEST_UNBROKEN_PX, largest):
        word.setAttribute("class", "word broken")
        _set_largest_size(word, room, SMALLEST_PX, min(largest, LARGEST_BROKEN_PX))


def _set_largest_size(word: Any, room: int, smallest: int, largest: int) -> bool:
    """False if not even the smallest fits."""
    fitting, too_big = smallest - 1, largest + 1
    size = largest  # Most words are short, and need just this one measurement.
    while too_big - fitting > 1:
        word.style.setProperty("font-size", f"{size}px")
        if word.offsetHeight <= room and word.scrollWidth <= word.clientWidth:
            fitting = size
        else:
            too_big = size
        size = (fitting + too_big) // 2
    word.style.setProperty("font-size", f"{max(fitting, smallest)}px")
    return fitting >= smallest
