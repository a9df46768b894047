"""A recipe as the document that every writer works from."""

from typing import Any

from game_py.document.compose import compose
from game_py.document.options import PICTURE_OPTIONS, default_options
from game_py.schema import Document
from linnet_cli.recipe import Recipe, checked_recipe
from linnet_cli.shell import read_supplies
from linnet_cli.sources.languages import read_language
from linnet_cli.sources.tones import with_tones


def document_for(recipe: Recipe, source: bool = False) -> Document:
    recipe = checked_recipe(recipe)
    deck = recipe.deck
    options: Any = {
        **default_options(),
        **recipe.others,
        "edition": recipe.edition.name,
        "seed": recipe.seed,
        "size": recipe.size,
        "players": recipe.players,
        "title": recipe.title,
        "language": recipe.language,
        "deck_languages": list(deck.languages or ()),
        "credits": deck.credits,
    }
    if "quiz" in options["activities"]:
        options["headings"] = options["headings"] or deck.headings
    options |= {name: with_tones(options[name]) for name in PICTURE_OPTIONS}
    options["source"] |= source
    pairs = [[one.as_side(), other.as_side()] for one, other in deck.pairs]
    return compose(options, pairs, deck.key, read_language(recipe.language), read_supplies(), deck.units)
