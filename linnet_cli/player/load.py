"""Gives the player, from the cache where it can. Only a miss loads the compiler and the minifiers."""

import sys
from collections.abc import Iterable
from functools import partial
from importlib.metadata import version
from pathlib import Path

import game_py
from game_py.document.kit import Part, Player
from linnet_cli import __version__
from linnet_cli.player.cache import cached, fingerprint
from linnet_cli.player.scripts import MINIFIER
from linnet_cli.progress import Progress
from linnet_cli.shell import SHELL

PACKAGE = Path(__file__).parents[1]
TOOLS = ("brython", "quickjs-ng", MINIFIER, "zopfli", "rcssmin")


def load_player(part_names: Iterable[str], *, source: bool = False, progress: Progress | None = None) -> Player:
    """With only the parts that are named."""
    tools = [sys.version, *map(version, TOOLS), fingerprint([PACKAGE / "player", PACKAGE / "brython"])]
    inputs = [__version__, tools, fingerprint([Path(game_py.__file__).parent, SHELL])]
    names = list(part_names)

    def build_shell() -> Player:
        from linnet_cli.player.markup import empty_player

        return empty_player()

    def build(name: str) -> Part:
        from linnet_cli.player.build import build_part

        if progress:
            progress("Player", names.index(name), len(names))
        return build_part(name, source, tools)

    parts = {name: cached([name, source, inputs], partial(build, name)) for name in names}
    return {**cached(["shell", inputs], build_shell), "parts": parts}
