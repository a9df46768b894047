"""A game's file that is opened on the site. It is held to all that a link is, except that it may have media."""

from game_py.document.check import DocumentError, Opened
from game_py.document.resources import Supplies
from game_py.document.stored_page import StoredPage, open_page
from game_py.document.values import matches
from game_py.document.version import DAMAGED
from game_py.publish.link.address import TOO_LARGE
from game_py.publish.link.content import DECK_KEY, MAX_PAIRS


def open_game_file(page: StoredPage, supplies: Supplies) -> Opened:
    """Raises DocumentError."""
    game = open_page(page)
    if len(game.pairs) > MAX_PAIRS:
        raise DocumentError(TOO_LARGE)
    is_drawn = any("drawing" in side for pair in game.pairs for side in pair)
    is_own = matches(DECK_KEY, game.deck_key) and not is_drawn and game.options["edition"] == "parlour"
    if not (is_own or game.deck_key in supplies["decks"]):
        raise DocumentError(DAMAGED)
    game.options["source"] = False  # The site has only the compiled player.
    return game
