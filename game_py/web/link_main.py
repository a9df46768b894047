"""The site's opener: checks a link or a game's file, and makes the page that plays it."""

from collections.abc import Callable

from game_py.document.check import DocumentError, Opened
from game_py.document.compose import compose
from game_py.document.languages import check_supplied, language_for
from game_py.document.perfect_recall import SOLVED
from game_py.plumbing import imported
from game_py.ports import Json
from game_py.publish.page import site_page
from game_py.schema import Document
from game_py.web.links import open_link
from game_py.web.resources import CarriedResources
from game_py.web.world import bridge

resources = CarriedResources()
for backs, position, average in resources.piece("start")["averages"]:
    SOLVED[backs][position] = average


class SiteOpener:
    def link(self, link: str, use: Callable[[Document], None], refuse: Callable[[str], None]) -> None:
        open_link(link, resources, lambda game: use(_composed(game)), refuse)

    def page(self, found: Json, use: Callable[[Document], None], refuse: Callable[[str], None]) -> None:
        page = imported("game_py.document.stored_page:StoredPage")()
        for name in found:
            setattr(page, name, found[name])
        try:
            game = imported("game_py.publish.link.game_file:open_game_file")(page, resources.supplies())
            check_supplied(game.options, resources)
        except DocumentError as error:
            refuse(error.fault)
        else:
            use(_composed(game))

    def play(self, document: Document) -> None:
        bridge.site.play(site_page(resources.player(), document))


def play_link(link: str) -> None:
    opener = SiteOpener()
    opener.link(link, opener.play, lambda fault: bridge.site.refuse("link_" + fault))


def play_file(text: str) -> None:
    """From the text of a document that home has kept."""
    opener = SiteOpener()
    opener.page({"document": text}, opener.play, lambda fault: bridge.site.refuse("file_" + fault))


def _composed(game: Opened) -> Document:
    language = language_for(game.options["language"], game.locale, resources)
    return compose(game.options, game.pairs, game.deck_key, language, resources.supplies(), game.units)
