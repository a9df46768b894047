"""Gives the player, from the cache where it can. Only a miss loads the compiler and the minifiers."""

import sys
from collections.abc import Iterable, Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import game_py
from game_py.document.resources import Part, Player
from linnet_cli import __version__
from linnet_cli.player.cache import cached, fingerprint
from linnet_cli.player.modules import collect_modules, names_in_game
from linnet_cli.player.scripts import MINIFIER
from linnet_cli.progress import Progress
from linnet_cli.shell import SHELL

PACKAGE = Path(__file__).parents[1]
TOOLS = ("brython", "quickjs-ng", MINIFIER, "zopfli", "rcssmin")


class Program(NamedTuple):
    payload: str
    payload_hash: str


def load_player(part_names: Iterable[str], *, source: bool = False, progress: Progress | None = None) -> Player:
    """With only the parts that are named."""
    tools, inputs = _tools_and_inputs()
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


def load_whole_runtime() -> Program:
    """For the maker and the site's player, which use more of Python than a game does."""
    tools, inputs = _tools_and_inputs()

    def build() -> list[str]:
        from linnet_cli.player.build import runtime_for

        return runtime_for(names_in_game(), tools)

    return Program(*cached(["whole runtime", inputs], build))


def load_program(
    entries: Sequence[str], *, at_once: bool = False, without: Sequence[str] = (), without_parts: Sequence[str] = ()
) -> Program:
    """For the whole runtime: those modules and all that they import, or with `at_once` all that they need to start.

    It leaves out what the modules in `without` need to start, and what those parts of the player carry.
    """
    tools, inputs = _tools_and_inputs()

    def build() -> list[str]:
        from linnet_cli.player.build import modules_of, program_of

        carried = {module for entry in without for module in collect_modules(entry, at_once=True)}
        carried |= {module for part in without_parts for module in modules_of(part)}
        reached = dict.fromkeys(module for entry in entries for module in collect_modules(entry, at_once=at_once))
        return program_of([module for module in reached if module not in carried], names_in_game(), tools)

    return Program(*cached(["program", entries, at_once, without, without_parts, inputs], build))


def _tools_and_inputs() -> tuple[object, object]:
    tools = [sys.version, *map(version, TOOLS), fingerprint([PACKAGE / "player", PACKAGE / "brython"])]
    return tools, [__version__, tools, fingerprint([Path(game_py.__file__).parent, SHELL])]
