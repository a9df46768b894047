"""A link's inside, before it is deflated: a line of JSON about the game, and then a line for each side of each pair."""

from typing import Any

from game_py.document.check import DocumentError, Opened, open_document
from game_py.document.deck import key_of, unit_ids
from game_py.document.limits import MAX_UNITS
from game_py.document.options import OPTIONS, changed_options, format_for
from game_py.document.resources import Supplies
from game_py.document.values import is_list, is_place, matches
from game_py.document.version import DAMAGED, format_fault
from game_py.plumbing import Pattern, from_json, to_json
from game_py.publish.link.address import TOO_LARGE
from game_py.schema import Side, Unit

MAX_PAIRS = 2_000
# The first line has U+000E for the first of these, and so on: JSON itself never holds those. They can never change.
FIRST_MARK = 14
PHRASES = [
    *['"activities":["look","match","pairs","quiz"]', '"activities":["', '"title":"', '"language":"', '"theme":"'],
    *['"deck_languages":["', '"speak":true', '"hand_in":true', '"effects":true', '"grow":true', '"fractions":true'],
    *['"size":"', '"hide":["', '"ask":"', '"seed":', '"players":"', '"colors":{"', '"credits":["'],
]
NEEDS_JSON = Pattern("^[{]|\n")
# A deck's key is part of what a game stores, so a link may not make one up that is long.
DECK_KEY = Pattern("[0-9a-f]{12}")
UNKEYED = "unkeyed"


def content_of(game: Opened) -> str:
    """Of a game with no pictures or sounds."""
    key = "" if game.deck_key == key_of(game.pairs) else game.deck_key
    head: list[Any] = [format_for(game.options, game.units), changed_options(game.options)]
    head += [_short_units(game.units), key, game.locale]
    while len(head) > 2 and not head[-1]:
        head.pop()
    line = to_json(head)
    for place, phrase in enumerate(PHRASES):
        line = line.replace(phrase, chr(FIRST_MARK + place), 1)
    pairs = [] if "drawing" in game.pairs[0][0] else game.pairs  # A built-in deck is named by its key.
    return "\n".join([line, *[_line_of(side) for pair in pairs for side in pair]])


def open_content(content: str, supplies: Supplies) -> Opened:
    """It may come from anyone, so it passes all of a document's checks, and more. Raises DocumentError."""
    line, *lines = content.split("\n")
    if len(lines) > 2 * MAX_PAIRS:
        raise DocumentError(TOO_LARGE)
    number, options, units, key, locale = _head_in(line)
    if key in supplies["decks"]:
        sides: list[Any] = [{"label": "", "shows_label": False} for _ in supplies["decks"][key] * 2]
    else:
        _require(key == "" or matches(DECK_KEY, key))
        sides = [_side_in(line) for line in lines]
    deck = {
        "labels": [side.get("label") for side in sides],
        "faces": sides,
        "media": [],
        "pairs": [[place, place + 1] for place in range(0, len(sides), 2)],
        "units": _whole_units(units),
    }
    stored = {"format": number, "options": options, "deck_key": key or UNKEYED, "locale": locale, "deck": deck}
    game = open_document(stored)
    _require(not any(options.get(option.name) for option in OPTIONS if option.kind == "picture"))
    _require(not game.options["source"] and (game.options["edition"] == "parlour" or key in supplies["decks"]))
    game.deck_key = key or key_of(game.pairs)
    return game


def _head_in(line: str) -> list[Any]:
    for place, phrase in enumerate(PHRASES):
        line = line.replace(chr(FIRST_MARK + place), phrase, 1)
    head = from_json(line)
    _require(isinstance(head, list) and len(head) >= 2)
    fault = format_fault(head[0])
    if fault:
        raise DocumentError(fault)
    absent: list[Any] = [[], "", None]
    filled = [*head, *absent[len(head) - 2 :]]
    _require(len(filled) == 5 and isinstance(filled[3], str))
    return filled


def _line_of(side: Side) -> str:
    is_plain = len(side) == 2 and side["shows_label"] and not NEEDS_JSON.search(side["label"])
    return side["label"] if is_plain else to_json(side)


def _side_in(line: str) -> Any:
    side = from_json(line) if line.startswith("{") else {"label": line, "shows_label": True}
    _require(isinstance(side, dict) and "drawing" not in side)
    return side


def _short_units(units: list[Unit]) -> list[list[Any]]:
    """A title; a count of the pairs that come next, or else their places; and any identity but the title's own."""
    short: list[list[Any]] = []
    start = 0
    for unit in units:
        count = len(unit["pairs"])
        short.append([unit["title"], count if unit["pairs"] == list(range(start, start + count)) else unit["pairs"]])
        if "id" in unit and unit["id"] != unit_ids([{"title": unit["title"], "pairs": []}])[0]:
            short[-1].append(unit["id"])
        start += count
    return short


def _whole_units(short: Any) -> list[Any]:
    _require(is_list(short, lambda unit: isinstance(unit, list) and len(unit) in (2, 3)) and len(short) <= MAX_UNITS)
    units, start = [], 0
    for title, held, *given in short:
        places = list(range(start, start + held)) if is_place(held, MAX_PAIRS + 1) else held
        _require(isinstance(places, list))
        units.append({"title": title, "pairs": places, **({"id": given[0]} if given else {})})
        start += len(places)
    return units


def _require(sound: bool) -> None:
    if not sound:
        raise DocumentError(DAMAGED)
