"""Builds one part of the player from its makings."""

from functools import cache

from zopfli import zlib as zopfli

from game_py.document.resources import Part
from game_py.plumbing import sha256_base64
from linnet_cli.brython.program import compiled_modules, compiled_runtime, source_runtime
from linnet_cli.brython.trim import names_known_to_runtime
from linnet_cli.player.cache import cached
from linnet_cli.player.markup import raw_text
from linnet_cli.player.modules import GameModule, collect_modules, names_in
from linnet_cli.player.parts import PARTS, RUNTIME
from linnet_cli.player.payload import payload_text
from linnet_cli.player.scripts import minified, shell_script, shell_style

ITERATIONS = 5  # Three times as many save 0.1%.


def build_part(name: str, source: bool, tools: object) -> Part:
    makings, modules = PARTS[name], modules_of(name)
    if name == RUNTIME:
        payload, payload_hash = _stock_runtime(tools) if source else runtime_for(_names_in_games(), tools)
    else:
        payload, payload_hash = ["", ""] if source or not modules else program_of(modules, _names_in_games(), tools)
    return {
        "style": raw_text(shell_style(*makings.styles)),
        "bridge": raw_text(shell_script(*makings.scripts)),
        "payload": payload,
        "payload_hash": payload_hash,
        "readable": {module.name: raw_text(module.readable_source) for module in modules} if source else {},
    }


def runtime_for(names: frozenset[str], tools: object) -> list[str]:
    """Packed, with only the functions that those names may reach."""
    known = names_known_to_runtime(names)
    return cached(["runtime", sorted(known), tools], lambda: packed(compiled_runtime(known, minified)))


def program_of(modules: list[GameModule], names: frozenset[str], tools: object) -> list[str]:
    """Packed, for the runtime of those names. An edit elsewhere leaves it as it was."""
    sources = {module.name: module.bare_source() for module in modules}
    known = names_known_to_runtime(names)
    return cached(["program", sources, tools], lambda: packed(minified(compiled_modules(sources, known))))


def modules_of(name: str) -> list[GameModule]:
    makings = PARTS[name]
    carried = {module.name for base in makings.builds_on for module in _reached_from(base)}
    return [module for module in _reached_from(name) if module.name not in carried]


@cache
def _names_in_games() -> frozenset[str]:
    """The maker and the site have a runtime of their own, so that what they use adds nothing to a game."""
    modules = {module for name in PARTS for module in _reached_from(name)}
    return frozenset[str]().union(*(names_in(module.source) for module in modules))


def _stock_runtime(tools: object) -> list[str]:
    return cached(["stock runtime", tools], lambda: packed(source_runtime()))


def _reached_from(name: str) -> list[GameModule]:
    """A function may import another part's entry, which is then there only if that part is."""
    others = {f"game_py.{entry}" for other in PARTS if other != name for entry in PARTS[other].entries}
    reached = (collect_modules(f"game_py.{entry}", leaving_out=others) for entry in PARTS[name].entries)
    return list(dict.fromkeys(module for modules in reached for module in modules))


def packed(script: str) -> list[str]:
    """Zopfli also gives the same bytes on every system, which zlib does not."""
    deflated = zopfli.compress(script.encode(), numiterations=ITERATIONS)[2:-4]
    return [payload_text(deflated), sha256_base64(script)]
