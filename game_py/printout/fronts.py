"""A side as it is printed: the game's own tree, with its text sized beforehand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.cards.art import side_tree, text_tree
from game_py.cards.stored import is_only_sound
from game_py.document.template import markup_of
from game_py.printout.lines import Text

if TYPE_CHECKING:
    from typing import Any

    from game_py.config import Side
    from game_py.printout.letters import Letters

# Of a card's height, as in printout.css.
CAPTION_PERCENT = 26
SOUND_NAME_PERCENT = 74
LARGEST_PERCENT = 21  # Of a card, for words. Paper is held closer than a screen, and a set should look alike.
KEY_PX = 14
ANY_HEIGHT = 900  # Pixels: a page, less its margins.


class Front:
    def __init__(self, tree: Any, size: int) -> None:
        self.markup = markup_of(tree)
        self.size = size  # Of its text, or 0 if it has none.


def card_front(side: Side, letters: Letters, inside: int) -> Front:
    """`inside` is the card's width and height within its padding, in pixels."""
    if "picture" in side:
        return _front(side, letters, inside, inside * CAPTION_PERCENT // 100, inside * 15 // 100)
    height = inside * SOUND_NAME_PERCENT // 100 if is_only_sound(side) else inside
    is_short = len(side["label"]) <= 4 and "math" not in side
    return _front(side, letters, inside, height, 0 if is_short else inside * LARGEST_PERCENT // 100)


def key_front(side: Side, letters: Letters, width: int) -> Front:
    """In the answer key a line may be as tall as it needs, but a formula must still fit across."""
    return _front(side, letters, width, ANY_HEIGHT, KEY_PX)


def _front(side: Side, letters: Letters, width: int, height: int, largest: int) -> Front:
    tree = side_tree(side)
    if not (side["shows_label"] or is_only_sound(side)):
        return Front(_marked(tree, side["label"], "", 0), 0)
    way, size = Text(text_tree(side), letters).fitted(width, height, largest)
    return Front(_marked(tree, side["label"], way, size), size)


def _marked(tree: Any, label: str, way: str, size: int) -> Any:
    """The page's policy allows no style attribute, so a size is a value that its stylesheet lists."""
    if isinstance(tree, str):
        return tree
    attributes = dict(tree[1])
    if attributes.get("class", "").startswith("word"):
        attributes.update({"data-breaks": way, "data-size": str(size)})
        return [tree[0], attributes, *tree[2:]]
    if tree[0] == "img" and not size:
        attributes["alt"] = label
    return [tree[0], attributes, *[_marked(child, label, way, size) for child in tree[2:]]]
