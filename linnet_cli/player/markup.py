"""The player's template, fonts and notices: all that is not in one of its parts."""

import re

from game_py.document.activities import ROWS
from game_py.document.resources import Player
from linnet_cli import __version__
from linnet_cli.errors import LinnetError
from linnet_cli.player.fonts import read_fonts
from linnet_cli.player.scripts import minified
from linnet_cli.shell import SHELL, data_url, read_drawing, read_template, read_text

MARK = '<svg class="drawing" viewBox="0 0 24 24" aria-hidden="true">%s</svg>'
NOTICES = ("linnet", "brython", "fonts")


def empty_player() -> Player:
    return {
        "version": __version__,
        "template": _table_template(),
        "icon": data_url("image/svg+xml", read_text("marks/bird.svg").encode()),
        "guard": raw_text(minified(read_text("scripts/guard.js"))),
        "notices": raw_text("\n".join(read_text(f"notices/{name}.txt") for name in NOTICES)),
        "fonts": read_fonts(),
        "parts": {},
    }


def _table_template() -> str:
    """With each activity's own markup and its tab's drawing, for a game that offers it."""
    own = [row.name for row in ROWS if (SHELL / f"templates/activities/{row.name}.html").is_file()]
    markup = "".join(_section(f"offers_{name}", read_template(f"activities/{name}")) for name in own)
    marks = "".join(_section(f"is_{row.name}", MARK % read_drawing(f"marks/{row.mark}")) for row in ROWS)
    return read_template("table").replace("{{activities}}\n", markup).replace("{{tab_marks}}", marks)


def _section(name: str, markup: str) -> str:
    return "{{#" + name + "}}" + markup + "{{/" + name + "}}"


def raw_text(text: str) -> str:
    """For <script> and <style>, where nothing can be escaped. Users' text never comes this way."""
    if found := re.search(r"</(script|style)|<!--", text, re.IGNORECASE):
        raise LinnetError(f"The game's own files contain {found[0]!r}, which would break the page. Remove it.")
    return text
