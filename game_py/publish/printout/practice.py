"""The links that lead from paper to practice. Each holds one unit alone, so that its QR code is easy to scan."""

from collections.abc import Callable

from game_py.document.check import Opened
from game_py.publish.link.address import link_to, site_address
from game_py.publish.link.content import MAX_PAIRS, content_of
from game_py.publish.link.fitting import without_media
from game_py.publish.link.length import field_if_allowed, fits_qr
from game_py.publish.one_unit import unit_alone
from game_py.publish.printout.layout import LINKED_LAYOUTS
from game_py.publish.printout.material import PrintChoices


def find_links(
    game: Opened,
    choices: PrintChoices,
    site: str,
    deflate: Callable[[str, Callable[[str, int], None]], None],
    use: Callable[[dict[int, str]], None],
) -> None:
    """`use` gets them by unit, from 0, once all are deflated. A unit that no QR code can hold has none."""
    address, links = site_address(site), {}
    units = choices.units_among(len(game.units)) if address and choices.layout in LINKED_LAYOUTS else []
    waiting = units[:]

    def begin(unit: int) -> None:
        alone = without_media(unit_alone(game, unit) if game.units else game)

        def deflated(letters: str, content_bytes: int) -> None:
            field = letters and alone and field_if_allowed(letters, len(alone.pairs), content_bytes)
            if field and fits_qr(link_to(address, field)):
                links[unit] = link_to(address, field)
            waiting.remove(unit)
            if not waiting:
                use(links)

        if alone is None or len(alone.pairs) > MAX_PAIRS:
            deflated("", 0)
        else:
            deflate(content_of(alone), deflated)

    for unit in units:
        begin(unit)
    if not units:
        use(links)
