"""A packed game as a draft. Only its document is read."""

from typing import Any

from game_py.document.check import DocumentError, Opened
from game_py.document.choices import EDITIONS, board_named
from game_py.document.deck import key_of, unit_ids
from game_py.document.languages import check_supplied
from game_py.document.stored_page import StoredPage, open_page
from game_py.imports.h5p import H5pPackage
from game_py.maker.draft import Draft, new_draft, rows_of, with_room
from game_py.maker.marked_cells import MarkedCells
from game_py.maker.ports import Kept, MakerResources
from game_py.schema import Media

FOREIGN = "foreign"


def open_game(found: dict[str, Any], resources: MakerResources) -> Draft:
    """`found` has the fields of a `StoredPage`. Raises DocumentError."""
    page = StoredPage()
    for name in found:
        setattr(page, name, found[name])
    if page.edition not in EDITIONS:
        raise DocumentError(FOREIGN)
    return draft_of(open_page(page), resources)


def draft_of(game: Opened, resources: MakerResources) -> Draft:
    options, built_in = game.options, game.deck_key in resources.supplies()["decks"]
    check_supplied(options, resources)
    options["source"] = False  # The maker carries only the compiled player.
    if options["size"] == board_named(None, len(game.pairs)):
        options["size"] = "medium"  # It was only the default, and should grow with the deck.
    pairs = [] if built_in else game.pairs
    kept: Kept = {
        "deck_key": game.deck_key,
        "cards_key": key_of(pairs),
        "built_in": built_in,
        "locale": None if options["language"] in resources.languages else game.locale,
    }
    ids = unit_ids(game.units)
    for place, unit in enumerate(game.units):
        unit["id"] = ids[place]
    return Draft(with_room(rows_of(pairs, game.units)), options, kept)


def draft_of_h5p(
    package: H5pPackage, files: list[tuple[str, Media]], language: str, resources: MakerResources
) -> Draft:
    cells, first = MarkedCells(files), package.card_sets[0]
    chosen: dict[str, Any] = {
        "title": package.title or None,
        "credits": list(dict.fromkeys([line for cards in package.card_sets for line in cards.credits])),
        "colors": {"accent": first.accent} if first.accent else {},
        "card_back": cells.picture_among(first.card_backs),
    }
    if package.language in resources.languages:
        chosen["language"] = package.language
    return new_draft(language).with_rows(cells.rows_of(package)).with_options(chosen)
