"""Pack a game of pairs into one HTML file. docs/python.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from linnet_cli.errors import LinnetError

if TYPE_CHECKING:
    from linnet_cli.decks.model import Deck
    from linnet_cli.options.keywords import ListOptions
    from linnet_cli.recipe import Recipe, make_recipe
    from linnet_cli.recipe_file import load_recipe
    from linnet_cli.sources.own_deck import read_deck
    from linnet_cli.writers.answer_key import build_answer_key
    from linnet_cli.writers.csv import build_csv
    from linnet_cli.writers.embed import read_packed, snippet
    from linnet_cli.writers.link import build_link, build_qr
    from linnet_cli.writers.maker import build_maker
    from linnet_cli.writers.page import build_page
    from linnet_cli.writers.printout import build_printout
    from linnet_cli.writers.results import read_results
    from linnet_cli.writers.scorm import build_scorm
    from linnet_cli.writers.site import build_site

__version__ = "1.3.0"
__all__ = [
    "Deck",
    "LinnetError",
    "ListOptions",
    "Recipe",
    "build_answer_key",
    "build_csv",
    "build_link",
    "build_maker",
    "build_page",
    "build_printout",
    "build_qr",
    "build_scorm",
    "build_site",
    "load_recipe",
    "make_recipe",
    "read_deck",
    "read_packed",
    "read_results",
    "snippet",
]

# Each is loaded when it is first used, so that importing the package stays quick.
_HOMES = {
    "writers.answer_key": "build_answer_key",
    "decks.model": "Deck",
    "options.keywords": "ListOptions",
    "recipe": "Recipe make_recipe",
    "recipe_file": "load_recipe",
    "sources.own_deck": "read_deck",
    "writers.csv": "build_csv",
    "writers.embed": "read_packed snippet",
    "writers.link": "build_link build_qr",
    "writers.maker": "build_maker",
    "writers.page": "build_page",
    "writers.printout": "build_printout",
    "writers.results": "read_results",
    "writers.scorm": "build_scorm",
    "writers.site": "build_site",
}

if not TYPE_CHECKING:  # Or a type checker would accept any name.

    def __getattr__(name: str) -> Any:
        for module, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
