"""The scripts that hold Brython and the game's modules, in their compiled or their readable form."""

import json
from pathlib import Path

from linnet_cli.brython.compiler import compile_modules
from linnet_cli.brython.stock import INLINE_PRELUDE, stock_runtime
from linnet_cli.brython.trim import trimmed_runtime

# The stock runtime asks Intl for a formatter in the browser's language, which may be no
# language at all: WebKit reports "C" under LANG=C. It reads `userLanguage` first.
STOCK_PRELUDE = 'navigator.userLanguage = "en";\n'


def compiled_runtime() -> str:
    return INLINE_PRELUDE + trimmed_runtime().text + _script("run_compiled")


def compiled_modules(sources: dict[str, str]) -> str:
    """Each module is run when it is first imported."""
    bodies = []
    for name, script in compile_modules(stock_runtime(), sources).items():
        trimmed_runtime().check_needs(name, script)
        bodies.append(f"{json.dumps(name)}: function () {{\n{script}\n}}")
    return "Object.assign(__BRYTHON__.unrun, {" + ",\n".join(bodies) + "});"


def source_runtime() -> str:
    return INLINE_PRELUDE + STOCK_PRELUDE + stock_runtime() + _script("run_source")


def _script(name: str) -> str:
    return ";\n" + Path(__file__).with_name(f"{name}.js").read_text(encoding="utf-8")
