"""The site's player: turns the link in the page's address into the page that its game would have as a file."""

from browser import window

from game_py.document.check import Opened
from game_py.document.compose import compose
from game_py.document.languages import first_known, language_for
from game_py.publish.link.address import is_link
from game_py.publish.page import assemble
from game_py.web.links import open_link
from game_py.web.resources import CarriedResources
from game_py.web.world import bridge

resources = CarriedResources()


def show(game: Opened) -> None:
    language = language_for(game.options["language"], game.locale, resources)
    document = compose(game.options, game.pairs, game.deck_key, language, resources.supplies(), game.units)
    bridge.link.show(assemble(resources.player(), document))


def refuse(fault: str) -> None:
    code = first_known(list(window.navigator.languages), resources.languages)
    language = resources.language(code)
    bridge.link.refuse(fault, language["words"]["link"]["link_" + fault], code, language["locale"]["direction"])


if is_link(window.location.hash):
    open_link(window.location.hash, resources, show, refuse)
else:
    refuse("missing")
