"""A side with an emoji as one cell of a list. `🐱 ⟨cat⟩` shows the cat, and only speaks the word."""

from game_py.plumbing import Pattern
from game_py.schema import Side

SPOKEN = Pattern("^([\u200d\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]{1,8}) ⟨((?:.|\n)+)⟩$")


def emoji_side(emoji: str, name: str, shows_name: bool = False) -> Side:
    return {"label": name, "shows_label": shows_name, "emoji": emoji}


def cell_of(side: Side) -> str:
    """A word that is shown comes back as text beside the emoji, which is the same card to a player's progress."""
    if "emoji" not in side:
        return side["label"]
    return side["emoji"] + (" " + side["label"] if side["shows_label"] else " ⟨" + side["label"] + "⟩")


def side_in(cell: str) -> Side:
    found = SPOKEN.search(cell) if "⟩" in cell else []
    return emoji_side(found[1], found[2]) if found else {"label": cell, "shows_label": True}
