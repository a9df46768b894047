"""One unit as a game of its own, for a short link or a grade of its own."""

from typing import Any

from game_py.document.check import Opened
from game_py.document.choices import board_for
from game_py.document.compose import compose
from game_py.document.deck import key_of
from game_py.document.resources import Language, Supplies
from game_py.schema import Document, Side, Unit


def unit_alone(game: Opened, place: int) -> Opened:
    """It has the key that it has in the whole game, and its pairs have theirs, so progress and bests are shared."""
    unit, title = game.units[place], game.options["title"]
    options = {**game.options, "title": f"{title} · {unit['title']}" if title else unit["title"] or None}
    return with_pairs(game, options, [game.pairs[each] for each in unit["pairs"]], [])


def unit_document(game: Opened, place: int, language: Language, supplies: Supplies) -> Document:
    alone = unit_alone(game, place)
    return compose(alone.options, alone.pairs, alone.deck_key, language, supplies)


def with_pairs(game: Opened, options: Any, pairs: list[list[Side]], units: list[Unit]) -> Opened:
    options["size"] = board_for(options["size"], len(pairs))
    return Opened(options, pairs, key_of(pairs), game.locale, units)
