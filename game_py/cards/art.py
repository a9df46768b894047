"""A side as a tree of elements. Its author's text is only ever a text node."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.cards.stored import is_only_sound
from game_py.cards.typeset import set_text, word_classes
from game_py.view import drawing_tree

if TYPE_CHECKING:
    from game_py.document.schema import Side, Tree


def side_tree(side: Side) -> Tree:
    if "drawing" in side:
        return drawing_tree(side["drawing"])
    if "picture" in side:
        image = ["img", {"src": side["picture"]["url"], "alt": "", "draggable": "false"}]
        if side["shows_label"]:
            return ["span", {"class": "picture captioned"}, image, ["span", {"class": "under"}, text_tree(side)]]
        return ["span", {"class": "picture"}, image, ["span", {"class": "caption", "dir": "auto"}, side["label"]]]
    if is_only_sound(side):
        return ["span", {"class": "heard"}, ["span", {"class": "under"}, text_tree(side)]]
    return text_tree(side)


def text_tree(side: Side) -> Tree:
    if "math" in side:
        return ["span", {"class": "word formula", "dir": "auto"}, *side["math"]["runs"]]
    return ["span", {"class": word_classes(side["label"]), "dir": "auto"}, *set_text(side["label"])]
