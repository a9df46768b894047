"""Decks to start from: each of a few dozen emoji with its plain name, or with itself."""

from typing import Any

from game_py.lists.emoji_cells import emoji_side
from game_py.schema import Side

STARTERS = ["animals", "food", "vehicles", "clothes", "nature", "home", "school", "colours"]


def starter_pairs(named: list[list[str]], twins: bool) -> list[list[Side]]:
    """From each emoji and its name."""
    pictures = [emoji_side(emoji, name) for emoji, name in named]
    return [[side, side if twins else {"label": side["label"], "shows_label": True}] for side in pictures]


def named_in(catalogue: dict[str, Any], starter: str, code: str) -> list[list[str]]:
    """Each of its emoji, and its plain name in that language."""
    lines = [line.split("|") for line in catalogue["plain"][code].split("\n")]
    names = {int(place): words.split(",")[0] for place, words in lines}
    return [[catalogue["emoji"][place], names[place]] for place in catalogue["starters"][starter]]
