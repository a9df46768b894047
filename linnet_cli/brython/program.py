"""The one script that holds Brython and starts the game, in its compiled or its readable form."""

import json
from dataclasses import dataclass, field

from rjsmin import jsmin

from linnet_cli.brython.compiler import compile_modules
from linnet_cli.brython.stock import INLINE_PRELUDE, stock_runtime
from linnet_cli.brython.trim import trim
from linnet_cli.modules import GameModule

# Compiled code finds its globals in $B.imported, and an import that is already there goes no further.
RUN_COMPILED = """
__BRYTHON__.parse_options();
for (const [name, body] of [%s]) {
    __BRYTHON__.imported[name] = __BRYTHON__.module.$factory(name);
    body();
}
"""

# The stock runtime asks Intl for a formatter in the browser's language, which may be no
# language at all: WebKit reports "C" under LANG=C. It reads `userLanguage` first.
STOCK_PRELUDE = 'navigator.userLanguage = "en";\n'

# "file" keeps a failed import from asking the host for it, and IndexedDB throws in a sandbox.
RUN_SOURCE = """
(($B, packages, entry) => {
    const modules = {};
    for (const script of document.querySelectorAll("script[data-module]")) {
        const name = script.dataset.module;
        modules[name] = [".py", script.textContent, [], packages.includes(name)];
    }
    $B.protocol = "file";
    $B.$options = $B.parse_options({indexeddb: false});
    $B.loadBrythonPackage(modules);
    $B.runPythonSource(`import ${entry}`, "start");
})(__BRYTHON__, %s, %s);
"""


@dataclass(frozen=True)
class Program:
    script: str
    readable: dict[str, str] = field(default_factory=dict)  # Python that the script expects in the page.

    @property
    def evaluates_strings(self) -> bool:
        return bool(self.readable)


def compiled_program(modules: list[GameModule]) -> Program:
    """`modules` come in import order, with the entry point last."""
    stock = stock_runtime()
    runtime = trim(stock)
    bodies = []
    for name, script in compile_modules(stock, {module.name: module.bare_source() for module in modules}).items():
        runtime.check_needs(name, script)
        # The parentheses tell the browser to compile it at once, not skim it and come back.
        bodies.append(f"[{json.dumps(name)}, (function () {{\n{script}\n}})]")
    return Program(jsmin(INLINE_PRELUDE + runtime.text + RUN_COMPILED % ",\n".join(bodies)))


def source_program(modules: list[GameModule]) -> Program:
    packages = [module.name for module in modules if module.is_package]
    start = RUN_SOURCE % (json.dumps(packages), json.dumps(modules[-1].name))
    return Program(
        INLINE_PRELUDE + STOCK_PRELUDE + stock_runtime() + start,
        {module.name: module.readable_source for module in modules},
    )
