"""Packs each module of `game_py/web/panels` as a script that the maker runs only when that panel is first needed."""

import json
from pkgutil import iter_modules
from typing import Any, NamedTuple

from game_py.publish.template import fill
from game_py.web import panels
from linnet_cli.player.cache import cached, fingerprint
from linnet_cli.player.modules import GAME_ROOT, collect_modules, names_in_game
from linnet_cli.player.parts import PARTS
from linnet_cli.shell import SHELL, read_template, read_text


class LatePanel(NamedTuple):
    name: str
    payload: str
    payload_hash: str


def late_panels(choices: dict[str, Any], tools: object) -> list[LatePanel]:
    """`choices` fills their templates. `tools` is anything that changes when the compiler does."""
    inputs = ["maker's panels", choices, tools, fingerprint([GAME_ROOT / "game_py", SHELL])]
    return [LatePanel(*panel) for panel in cached(inputs, lambda: _packed_panels(choices, tools))]


def _packed_panels(choices: dict[str, Any], tools: object) -> list[list[str]]:
    from linnet_cli.player.build import modules_of

    carried = {module.name for part in ("maker", *PARTS["maker"].builds_on) for module in modules_of(part)}
    return [[name, *_packed_panel(name, carried, choices, tools)] for _, name, _ in iter_modules(panels.__path__)]


def _packed_panel(name: str, carried: set[str], choices: dict[str, Any], tools: object) -> list[str]:
    from rcssmin import cssmin

    from linnet_cli.brython.program import compiled_modules
    from linnet_cli.player.build import packed
    from linnet_cli.player.scripts import minified

    modules = collect_modules(f"{panels.__name__}.{name}", leaving_out=carried)
    sources = {module.name: module.bare_source() for module in modules}
    has_markup = (SHELL / f"templates/maker/{name}.html").exists()
    markup = fill(read_template(f"maker/{name}"), choices) if has_markup else ""
    style, script = cssmin(_text_if_any(f"css/maker/{name}.css")), _text_if_any(f"scripts/maker/{name}.js")
    shell = f"linnetBridge.page.adopt({json.dumps(markup)},{json.dumps(style)});{script}\n;"
    return cached(
        ["maker's panel", shell, sources, tools],
        lambda: packed(minified(shell + compiled_modules(sources, names_in_game()))),
    )


def _text_if_any(name: str) -> str:
    return read_text(name) if (SHELL / name).exists() else ""
