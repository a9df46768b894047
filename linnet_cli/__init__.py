"""Pack a game of pairs into one HTML file. docs/python.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from linnet_cli.errors import LinnetError

if TYPE_CHECKING:
    from linnet_cli.answer_key import build_answer_key
    from linnet_cli.decks.model import Deck
    from linnet_cli.decks.options import ListOptions
    from linnet_cli.decks.read import read_deck
    from linnet_cli.embed import read_packed, snippet
    from linnet_cli.page import build_page
    from linnet_cli.recipe import Recipe, make_recipe
    from linnet_cli.sources.recipe_file import load_recipe
    from linnet_cli.writers.csv import build_csv
    from linnet_cli.writers.link import build_link, build_qr
    from linnet_cli.writers.maker import build_maker
    from linnet_cli.writers.printout import build_printout
    from linnet_cli.writers.results import read_results
    from linnet_cli.writers.scorm import build_scorm
    from linnet_cli.writers.site import build_site

__version__ = "1.2.0"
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
    "Deck": "decks.model",
    "ListOptions": "decks.options",
    "Recipe": "recipe",
    "build_answer_key": "answer_key",
    "build_csv": "writers.csv",
    "build_maker": "writers.maker",
    "build_page": "page",
    "build_printout": "writers.printout",
    "build_scorm": "writers.scorm",
    "load_recipe": "sources.recipe_file",
    "make_recipe": "recipe",
    "read_deck": "decks.read",
    "read_packed": "embed",
    "build_link": "writers.link",
    "build_qr": "writers.link",
    "build_site": "writers.site",
    "read_results": "writers.results",
    "snippet": "embed",
}

if not TYPE_CHECKING:  # Or a type checker would accept any name.

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
