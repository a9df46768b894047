"""Foresees which words a phone must set too small to read, so that their author can be told."""

from game_py.cards.fit import LEGIBLE_PX
from game_py.grid import SHAPES
from game_py.plumbing import Pattern
from game_py.schema import Side

# An upright phone, 360 pixels wide, as parlour.css and deck.css lay it out.
BOARD_PX, GAP_PX, PADDING_PX = 332, 5, 4
# In scripts that put spaces between words. A hyphen, or a soft one, is a place to break.
LONG_WORD = Pattern("[A-Za-zÀ-ÖØ-öø-ӿ'’]{7,}")
NARROW, WIDE = Pattern("[fijlrtIíì'’]"), Pattern("[mwA-HJ-ZÀ-ÞжмшщыюЀ-Я]")
# Hundredths of an em.
USUAL_WIDTH, NARROW_WIDTH, WIDE_WIDTH = 53, 31, 74


def too_long_word(side: Side, pair_count: int) -> str:
    """The first that is not legible on a board of so many pairs, or ""."""
    if not side["shows_label"] or "math" in side:
        return ""
    room = (BOARD_PX + GAP_PX) // SHAPES[pair_count][1] - GAP_PX - 2 * PADDING_PX
    too_long = [word for word in LONG_WORD.find_all(side["label"]) if _width(word) * LEGIBLE_PX > room * 100]
    return too_long[0] if too_long else ""


def _width(word: str) -> int:
    narrow, wide = len(NARROW.find_all(word)), len(WIDE.find_all(word))
    return narrow * NARROW_WIDTH + wide * WIDE_WIDTH + (len(word) - narrow - wide) * USUAL_WIDTH
