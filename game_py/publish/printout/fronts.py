"""A side as it is printed: the game's own tree, with its text sized beforehand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.cards.art import side_tree
from game_py.cards.stored import is_only_sound
from game_py.plumbing import Pattern
from game_py.publish.printout.lines import Text
from game_py.publish.template import markup_of

if TYPE_CHECKING:
    from typing import Any

    from game_py.document.schema import Side
    from game_py.publish.printout.letters import Letters

# Of a card's height, as in printout.css.
CAPTION_PERCENT = 26
SOUND_NAME_PERCENT = 74
LARGEST_PERCENT = 21  # Of a card, for words. Paper is held closer than a screen, and a set should look alike.
LARGEST_CAPTION_PERCENT = 15
SHORT = Pattern(".{1,2}|[^A-Za-zÀ-ӿ]{3,4}")  # A letter, a number or a character may be larger.
KEY_PX = 14
# A square card has no top, so these are underlined.
READS_UPSIDE_DOWN = Pattern("[0689]*[69][0689]*|[bdnpqu]")
KEY_WIDTH_PX, KEY_HEIGHT_PX = 270, 900  # Half a line less a picture, and a page.


class Front:
    def __init__(self, markup: str, size: int = 0) -> None:
        self.markup = markup
        self.size = size  # Of its text, or 0 if none was fitted.


def card_front(side: Side, letters: Letters, inside: int) -> Front:
    """`inside` is the card's width and height within its padding, in pixels."""
    if "picture" in side:
        return _front(side, letters, inside, inside * CAPTION_PERCENT // 100, inside * LARGEST_CAPTION_PERCENT // 100)
    height = inside * SOUND_NAME_PERCENT // 100 if is_only_sound(side) else inside
    is_short = SHORT.matches(side["label"]) and "math" not in side
    return _front(side, letters, inside, height, 0 if is_short else inside * LARGEST_PERCENT // 100)


def key_front(side: Side, letters: Letters) -> Front:
    """In the answer key text wraps as it will, but a formula must still fit across."""
    if "math" in side:
        return _front(side, letters, KEY_WIDTH_PX, KEY_HEIGHT_PX, KEY_PX)
    if "drawing" in side:
        return Front(markup_of(["span", {"class": "picture"}, side_tree(side), ["span", {}, side["label"]]]))
    if "picture" in side or is_only_sound(side):
        return Front(markup_of(side_tree(side)))
    return Front(markup_of(["span", {"class": "word", "dir": "auto"}, side["label"]]))


def _front(side: Side, letters: Letters, width: int, height: int, largest: int) -> Front:
    tree: Any = side_tree(side)
    word = _word_in(tree)
    if "picture" in side:
        # WebKit may draw a page before it has decoded a large picture.
        tree[2][1].update(alt="" if word else side["label"], decoding="sync")
    if word is None:
        return Front(markup_of(tree))
    way, size = Text(word, letters).fitted(width, height, largest)
    # The page's policy allows no style attribute, so a size is a value that its stylesheet lists.
    word[1].update({"data-breaks": way, "data-size": str(size)})
    if READS_UPSIDE_DOWN.matches(side["label"]):
        word[1]["class"] += " this-way-up"
    return Front(markup_of(tree), size)


def _word_in(tree: Any) -> Any:
    """The text that a side shows, which is always the last thing in it."""
    while not isinstance(tree, str) and len(tree) > 2:
        if tree[1].get("class", "").startswith("word"):
            return tree
        tree = tree[-1]
    return None
