"""Runs Brython's own compiler at pack time, inside the QuickJS engine."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import quickjs

from linnet_cli.brython.stock import INLINE_PRELUDE, own_script
from linnet_cli.errors import LinnetError

# Just enough of Node for brython.js to load. Math.random and $py_UUID feed generated names,
# so they are pinned for the sake of repeatable bytes.
STAND_INS = """
var self = globalThis, global = globalThis, module = {}, process = {release: {name: "node"}};
var console = {log() {}, warn() {}};
var Intl = {DateTimeFormat: function () { this.format = () => ""; }};
function URL(address) { this.pathname = address; this.search = this.hash = ""; }
function addEventListener() {}
function setTimeout() {}
Math.random = () => 0;
"""

# The result crosses as JSON because the binding cannot return a string built by concatenation.
COMPILE = """
(name, src) => {
    const $B = __BRYTHON__, filename = name;
    $B.url2name[filename] = name;
    $B.$py_UUID = 0;
    try {
        return JSON.stringify({js: $B.py2js({src, filename}, name, name, $B.builtins_scope).to_js()});
    } catch (error) {
        return JSON.stringify({error: String(error.args?.[0] ?? error)});
    }
}
"""
STACK_BYTES = 8 * 2**20  # The parser recurses deeply.
ENGINES = 2  # Each takes a quarter of a second to load Brython, so more would gain little.
# Lines and columns for tracebacks. They would point into source that a compiled game does not have.
POSITION_STATEMENT = re.compile(
    r"^ *(frame\.positions = \[[\d,\[\]]*\]|\$B\.set_lineno\(frame, \d+(, '\w+')?\);?"
    r"|frame\.\$lineno = \d+|iterator_\d+\[\$B\.INUM\] = 1)$",
    re.MULTILINE,
)
POSITION_IN_CONDITION = re.compile(r"(?<=if\()\$B\.set_lineno\(frame, \d+\) && ")
# The numbers that remain must be there, but can all be the same, and then they compress to nothing.
POSITION_COUNTER = "var inum=1+2*(up_scope.positions.length-1)"
LINE_OF_FRAME = re.compile(r"^( *\$B\.enter_frame\(frame, __file__, )\d+(?=\)$)", re.MULTILINE)
LINE_AND_LOCALS_OF_FUNCTION = re.compile(  # super() reads the first local.
    r"^( *\d+), \d+(, \d+, \[[\w', ]*\], \d+, \d+, \[(?:'\w+')?)[\w', ]*\](?=, false, \[\], frame\]$)", re.MULTILINE
)
# What only a tracer, `javascript.this()` or a look at a function's annotations would notice.
UNSEEN = re.compile(
    r"^ *(\$B\.js_this = this|\w+\.__annotate__ = _b_\.None|locals\.__(doc|firstlineno|static_attributes)__ = .*"
    r"|if ?\(frame\.\$f_trace !== _b_\.None\) ?\{\s*\$B\.trace_line\(\)\s*\})$",
    re.MULTILINE,
)
OWN_RUNTIME = re.compile(r"\Avar \$B = __BRYTHON__,\s*_b_ = \$B\.builtins,")  # The modules share one.
# Each scope's variable spells out its module, class and function.
SCOPE_NAME = re.compile(r"\blocals_game_py\w*")


def compile_modules(runtime: str, sources: dict[str, str]) -> dict[str, str]:
    """Each module's Python as JavaScript, in the order given."""
    by_size = sorted(sources.items(), key=lambda item: len(item[1]))
    compiled: dict[str, str] = {}
    threading.stack_size(2 * STACK_BYTES)  # Some systems give a thread far less.
    with ThreadPoolExecutor(ENGINES) as pool:
        shares = [dict(by_size[start::ENGINES]) for start in range(ENGINES)]
        for share in pool.map(_compile_share, [runtime] * ENGINES, shares):
            compiled.update(share)
    return {name: compiled[name] for name in sources}


def _compile_share(runtime: str, sources: dict[str, str]) -> dict[str, str]:
    engine = quickjs.Context()
    engine.set_max_stack_size(STACK_BYTES)
    engine.eval(STAND_INS + INLINE_PRELUDE)
    engine.eval(runtime.replace(POSITION_COUNTER, "var inum=1") + own_script("lean_functions") + "\n;null")
    compile_one = engine.eval(COMPILE)
    compiled = {}
    for name, source in sources.items():
        result = json.loads(compile_one(name, source))
        if "error" in result:
            raise LinnetError(f"Brython cannot compile {name}: {result['error']}. Rewrite that part of it.")
        compiled[name] = _shortened(result["js"]).replace("\0", "\\x00")  # The minifier would stop at one.
    return compiled


def _shortened(script: str) -> str:
    script = POSITION_IN_CONDITION.sub("", POSITION_STATEMENT.sub(";", script))
    script = LINE_AND_LOCALS_OF_FUNCTION.sub(r"\1, 1\2]", LINE_OF_FRAME.sub(r"\g<1>1", script))
    script = OWN_RUNTIME.sub("var", UNSEEN.sub(";", script))
    short_names: dict[str, str] = {}
    return SCOPE_NAME.sub(lambda name: short_names.setdefault(name[0], f"$scope{len(short_names)}"), script)
