"""Opens a game from its link. Nothing is fetched: the link is the game."""

import base64
import zlib

from game_py.document.check import DocumentError, Opened
from game_py.document.version import DAMAGED, NEWER
from game_py.publish.link.address import CUT_SHORT, MAX_CONTENT_BYTES, TOO_LARGE, deflated_in, fragment_of
from game_py.publish.link.content import MAX_PAIRS, open_content
from game_py.seeds import address_seed
from linnet_cli.errors import LinnetError
from linnet_cli.shell import read_supplies

FAULTS = {
    CUT_SHORT: "The link is cut short. Copy all of it, and put it in quotes.",
    DAMAGED: "The link is damaged. Copy it again from where it was first sent.",
    NEWER: "The link has a newer format than this Linnet can read. Upgrade Linnet.",
    TOO_LARGE: f"The link holds over {MAX_PAIRS:,} pairs or {MAX_CONTENT_BYTES // 1000} KB, "
    "which none of Linnet's does. Ask for the game as a file.",
}


def open_link(link: str) -> Opened:
    """A deal that the link names is the game's first."""
    try:
        game = open_content(_inflated(deflated_in(link)), read_supplies())
    except DocumentError as error:
        raise LinnetError(FAULTS[error.fault]) from None
    if (seed := address_seed(fragment_of(link))) is not None:
        game.options["seed"] = seed
    return game


def _inflated(deflated_base64: str) -> str:
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        content = inflater.decompress(base64.b64decode(deflated_base64), MAX_CONTENT_BYTES + 1)
        if len(content) > MAX_CONTENT_BYTES:
            raise DocumentError(TOO_LARGE)
        if not inflater.eof:
            raise DocumentError(DAMAGED)
        return content.decode()
    except (ValueError, zlib.error):
        raise DocumentError(DAMAGED) from None
