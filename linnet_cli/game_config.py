"""What the packed game is told about itself."""

from game_py.config import Config, ParlourConfig
from game_py.parlour.recall import perfect_average
from linnet_cli.decks.model import short_digest
from linnet_cli.recipe import Recipe, boards_for
from linnet_cli.shell import read_words


def table_config(recipe: Recipe) -> Config:
    words = {key: text for name in recipe.edition.words for key, text in read_words(name).items()}
    return {"seed": recipe.seed, "deck": recipe.deck.config(), "words": words}


def parlour_config(recipe: Recipe) -> ParlourConfig:
    table, deck = table_config(recipe), recipe.deck
    backs = table["deck"]["backs"]
    has_words = any(face.drawing is None and face.picture is None for face in deck.faces)
    return {
        **table,
        "boards": {
            size: {"pairs": pairs, "perfect_average": f"{perfect_average(pairs, backs):.1f}"}
            for size, pairs in boards_for(deck).items()
        },
        "settings": {
            "mode": recipe.players,
            "size": recipe.size,
            "first": "1",
            "strength": "steady",
            "miss": "held" if has_words else "timed",  # Words take time to read.
            "shortcuts": "on",
        },
        "deck_key": deck.key,
        "options_key": short_digest([recipe.seed, recipe.size, recipe.players]),
        "lists_pairs": deck.built_in_name is None,
    }
