"""Opens a game's link in a browser, which does the inflating."""

from collections.abc import Callable

from game_py.document.check import DocumentError, Opened
from game_py.document.languages import check_supplied
from game_py.document.resources import Resources
from game_py.publish.link.address import MAX_CONTENT_BYTES, deflated_in
from game_py.publish.link.content import open_content
from game_py.web.world import bridge


def open_link(link: str, resources: Resources, use: Callable[[Opened], None], refuse: Callable[[str], None]) -> None:
    """`refuse` is told the fault."""

    def inflated(content: str, fault: str) -> None:
        try:
            if fault:
                raise DocumentError(fault)
            game = open_content(content, resources.supplies())
            check_supplied(game.options, resources)
        except DocumentError as error:
            refuse(error.fault)
        else:
            use(game)

    try:
        bridge.deflating.open(deflated_in(link), MAX_CONTENT_BYTES, inflated)
    except DocumentError as error:
        refuse(error.fault)
