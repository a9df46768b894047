"""One pair, as Look shows it."""

from typing import Any

from game_py.cards.art import side_tree
from game_py.schema import Options, Side, Tree
from game_py.words import Words

BATCH = 30  # A longer list is drawn as it is scrolled.


def look_row(sides: list[Side], row: int, standing: str, options: Options, words: Words) -> Tree:
    """Its buttons are numbered through the list, two to a pair. `standing` is "" where there is no quiz."""
    tree: list[Any] = ["li", {}, *[_button(side, 2 * row + place, options, words) for place, side in enumerate(sides)]]
    if standing:
        tree.append(["span", {"id": f"mark-{row}", "class": "mark " + standing}, words.plain("mark_" + standing)])
    return tree


def _button(side: Side, number: int, options: Options, words: Words) -> Tree:
    speaks = "sound" in side or (options["speak"] and side["shows_label"])
    classes = f"side side-{number % 2}" + (" speaks" if speaks else "")
    button = {"type": "button", "id": f"side-{number}", "class": classes, "tabindex": "-1" if number else "0"}
    language = {"lang": options["deck_languages"][number % 2]} if options["deck_languages"] else {}
    return ["button", button, ["span", language, side_tree(side)], ["i", {}, words.plain("covered")]]
