"""Runs a program under CPython, the stock Brython and the packed runtime. Brython runs in QuickJS.

Each expression at a program's top level is one observation: its value's repr, or the name of what it raised.
"""

import ast
import json

import quickjs

from linnet_cli.brython.compiler import STACK_BYTES, STAND_INS
from linnet_cli.brython.program import compiled_modules, compiled_runtime
from linnet_cli.brython.stock import INLINE_PRELUDE, stock_runtime
from linnet_cli.player.modules import GameModule, names_in

OBSERVER = """
seen = []
def see(line, action):
    try:
        seen.append([line, repr(action())])
    except Exception as error:
        seen.append([line, type(error).__name__])
"""
REPORT = """
from browser import window
from javascript import JSON
window.seen = JSON.stringify(seen)
"""
# A little of a page.
PAGE = """
class Node {
    nodeType = 1; nodeName = "P"; id = "first"; childCount = 2;
    getAttribute(name) { return this[name] ?? null; }
    focus() {}
    self() { return this; }
    closest() { return this; }
    fail() { throw new Error("failed"); }
}
for (const name of ["Element", "Event", "NodeList", "HTMLCollection", "CSSStyleDeclaration", "SVGElement"]) {
    globalThis[name] = class {};
}
var node = new Node(), logged = [];
console.log = line => logged.push(line);
var plain = {
    word: "a", count: 2, half: 0.5, emoji: "👧", nothing: null, inner: {deep: true},
    items: ["a", "b"], twice: n => 2 * n,
};
var linnetBridge = {
    echo: value => value, json: value => JSON.stringify(value),
    apply: (action, value) => action(value), fail: node.fail,
};
"""
WINDOW = ";__BRYTHON__.module_setattr(__BRYTHON__.imported.browser, 'window', __BRYTHON__.jsobj2pyobj(globalThis));null"


def observed(program):
    body = [
        ast.parse(f"see({statement.lineno}, lambda: ({ast.unparse(statement)}))").body[0]
        if isinstance(statement, ast.Expr)
        else statement
        for statement in ast.parse(program).body
    ]
    return OBSERVER + ast.unparse(ast.Module(body, []))


def under_cpython(program):
    scope = {}
    exec(observed(program), scope)
    return dict(scope["seen"])


class Engine:
    def __init__(self, runtime):
        self.context = quickjs.Context()
        self.context.set_max_stack_size(STACK_BYTES // 2)
        self.context.eval(STAND_INS + PAGE)
        self.context.eval(runtime + WINDOW)
        assert self.value("logged") == []

    def observations(self, script):
        self.context.eval(
            f"try {{ {script} }} catch (error) {{ throw error.args ? Error(JSON.stringify(error.args)) : error }}; null"
        )
        return dict(json.loads(self.value("seen.valueOf()")))

    def value(self, expression):
        return json.loads(self.context.eval(f"JSON.stringify({expression})"))


class Stock(Engine):
    def __init__(self):
        super().__init__(INLINE_PRELUDE + stock_runtime())

    def run(self, program):
        source = json.dumps(observed(program) + REPORT)
        return self.observations(
            f"const $B = __BRYTHON__; $B.imported.main = $B.module.$factory('main'); $B.url2name.main = 'main';"
            f"$B.make_import_paths('main');"
            f"(0, eval)($B.py2js({{src: {source}, filename: 'main'}}, 'main', 'main', $B.builtins_scope).to_js())"
        )


class Packed(Engine):
    """With a runtime that is shaken for this one program."""

    def __init__(self, program, minify):
        source = GameModule("game_py", observed(program) + REPORT).bare_source()
        names = names_in(source)
        self.modules = minify(compiled_modules({"game_py": source}, names))
        super().__init__(compiled_runtime(names, minify))

    def run(self):
        return self.observations(f"(0, eval)({json.dumps(self.modules)}); linnetBridge.run('game_py')")
