"""Builds one part of the player from its makings."""

from rcssmin import cssmin
from zopfli import zlib as zopfli

from game_py.document.kit import Part
from game_py.plumbing import sha256_base64
from linnet_cli.brython.program import compiled_modules, compiled_runtime, source_runtime
from linnet_cli.player.cache import cached
from linnet_cli.player.markup import raw_text
from linnet_cli.player.modules import GameModule, collect_modules, names_in_game
from linnet_cli.player.parts import PARTS, RUNTIME
from linnet_cli.player.payload import payload_text
from linnet_cli.player.scripts import minified
from linnet_cli.shell import read_text

ITERATIONS = 5  # Three times as many save 0.1%.


def build_part(name: str, source: bool, tools: object) -> Part:
    makings, modules = PARTS[name], modules_of(name)
    sources = {} if source else {module.name: module.bare_source() for module in modules}
    names = frozenset() if source else names_in_game()

    def program() -> list[str]:
        if name == RUNTIME:
            return packed(source_runtime() if source else compiled_runtime(names, minified))
        return packed(minified(compiled_modules(sources, names))) if sources else ["", ""]

    # An edit elsewhere leaves a program as it was.
    payload, payload_hash = cached(["program", name, source, sources or sorted(names), tools], program)
    return {
        "style": raw_text(cssmin("\n".join(read_text(f"css/{style}.css") for style in makings.styles))),
        "bridge": raw_text(minified("\n".join(read_text(f"scripts/{script}.js") for script in makings.scripts))),
        "payload": payload,
        "payload_hash": payload_hash,
        "readable": {module.name: raw_text(module.readable_source) for module in modules} if source else {},
    }


def modules_of(name: str) -> list[GameModule]:
    makings = PARTS[name]
    if makings.entry is None:
        return []
    if not makings.builds_on:
        return _reached_from(name)
    carried = {module.name for base in makings.builds_on for module in _reached_from(base)}
    return [module for module in _reached_from(name) if module.name not in carried]


def _reached_from(name: str) -> list[GameModule]:
    optional = {makings.entry or "" for other, makings in PARTS.items() if other != name and makings.builds_on}
    return collect_modules(PARTS[name].entry or "", leaving_out=optional)


def packed(script: str) -> list[str]:
    """Zopfli also gives the same bytes on every system, which zlib does not."""
    deflated = zopfli.compress(script.encode(), numiterations=ITERATIONS)[2:-4]
    return [payload_text(deflated), sha256_base64(script)]
