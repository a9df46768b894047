"""The player's template, fonts and notices: all that is not in one of its parts."""

import re

from game_py.document.resources import Player
from linnet_cli import __version__
from linnet_cli.errors import LinnetError
from linnet_cli.player.fonts import read_fonts
from linnet_cli.player.scripts import minified
from linnet_cli.shell import data_url, read_template, read_text

NOTICES = ("linnet", "brython", "fonts")


def empty_player() -> Player:
    return {
        "version": __version__,
        "template": read_template("table"),
        "icon": data_url("image/svg+xml", read_text("marks/bird.svg").encode()),
        "guard": raw_text(minified(read_text("scripts/guard.js"))),
        "notices": raw_text("\n".join(read_text(f"notices/{name}.txt") for name in NOTICES)),
        "fonts": read_fonts(),
        "parts": {},
    }


def raw_text(text: str) -> str:
    """For <script> and <style>, where nothing can be escaped. Users' text never comes this way."""
    if found := re.search(r"</(script|style)|<!--", text, re.IGNORECASE):
        raise LinnetError(f"The game's own files contain {found[0]!r}, which would break the page. Remove it.")
    return text
