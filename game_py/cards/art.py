"""A side as a tree of elements. Its author's text is only ever a text node."""

from game_py.cards.sides import has_picture, is_only_sound
from game_py.cards.typeset import formula_tree, word_tree
from game_py.schema import Side, Tree
from game_py.view import drawing_tree


def side_tree(side: Side) -> Tree:
    if "drawing" in side:
        return drawing_tree(side["drawing"])
    if has_picture(side):
        image, classes = _image_tree(side), "picture drawn" if "emoji" in side else "picture"
        if side["shows_label"]:
            return ["span", {"class": classes + " captioned"}, image, ["span", {"class": "under"}, text_tree(side)]]
        return ["span", {"class": classes}, image, ["span", {"class": "caption", "dir": "auto"}, side["label"]]]
    if is_only_sound(side):
        return ["span", {"class": "heard"}, ["span", {"class": "under"}, text_tree(side)]]
    return text_tree(side)


def text_tree(side: Side) -> Tree:
    return formula_tree(side["math"]["runs"]) if "math" in side else word_tree(side["label"])


def _image_tree(side: Side) -> Tree:
    if "picture" in side:
        return ["img", {"src": side["picture"]["url"], "alt": "", "draggable": "false"}]
    return ["span", {"class": "glyph", "aria-hidden": "true"}, ["span", {}, side["emoji"]]]
