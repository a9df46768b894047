"""One unit, as the contents list it."""

from game_py.schema import Tree, Unit
from game_py.words import Words


def unit_row(unit: Unit, number: int, words: Words) -> Tree:
    """As on a first visit. What is known of it and where it was left go in by id."""
    size = len(unit["pairs"])
    opens: Tree = [
        "button",
        {"type": "button", "id": f"unit-{number}", "class": "unit"},
        ["b", {}, words.in_digits(str(number + 1))],
        ["strong", {"dir": "auto"}, unit["title"]],
        ["small", {"id": f"facts-{number}"}, words.count("unit_pairs", size)],
        ["progress", {"id": f"share-{number}", "value": "0", "max": str(size), "aria-hidden": "true"}],
    ]
    name = words.say("revise_unit", title=unit["title"])
    tick = {"type": "button", "id": f"tick-{number}", "role": "checkbox", "aria-checked": "false", "aria-label": name}
    return ["li", {}, opens, ["button", tick]]
