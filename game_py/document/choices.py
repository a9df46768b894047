"""What an author may choose."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.grid import SHAPES
from game_py.plumbing import Pattern

if TYPE_CHECKING:
    from game_py.document.schema import Options

EDITIONS = ["classic", "parlour"]
SIZES = {"easy": 6, "medium": 8, "hard": 15}
WHOLE_DECK = "all"
TOP_SCORE = 100
HIDEABLE = ["clock", "review", "settings"]
COLOR_NAMES = ["frame", "felt", "card", "back", "ink", "accent", "focus"]
COLOR = Pattern("#[0-9a-f]{6}")
LANGUAGE_TAG = Pattern("[A-Za-z]{2,3}(?:-[A-Za-z0-9]{2,8})*")


def default_options() -> Options:
    return {
        "edition": "parlour",
        "seed": "random",
        "size": "medium",
        "players": "solo",
        "title": None,
        "language": "en",
        "words": {},
        "theme": "walnut",
        "colors": {},
        "card_back": None,
        "hide": [],
        "speak": False,
        "deck_languages": [],
        "credits": [],
        "source": False,
        "pass_mark": None,
    }


def is_pass_mark(value: object) -> bool:
    return type(value) is int and 0 <= value <= TOP_SCORE


def boards_of(pair_count: int) -> dict[str, int]:
    """The sizes that a deck can fill, and the whole of it if that is another board."""
    boards = {size: pairs for size, pairs in SIZES.items() if pairs <= pair_count}
    if pair_count in SHAPES and pair_count not in list(boards.values()):
        boards[WHOLE_DECK] = pair_count
    return boards


def board_named(size: str | None, pair_count: int) -> str | None:
    """The size as a game knows it: the usual one for None, and None if the deck has no such board."""
    boards = boards_of(pair_count)
    largest = list(boards)[-1]
    if size is None:
        return "medium" if "medium" in boards else largest
    if size == WHOLE_DECK and boards[largest] == pair_count:
        return largest
    return size if size in boards else None
