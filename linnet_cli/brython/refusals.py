"""Python that compiles, and would then throw or give a wrong answer in a page. It stops the pack instead."""

import ast
from collections.abc import Iterator

from linnet_cli.brython.cuts import BYTES_METHODS, LIBRARY_METHODS
from linnet_cli.errors import LinnetError


def check_source(module: str, source: str) -> None:
    for node in ast.walk(ast.parse(source)):
        if advice := _advice(node):
            raise LinnetError(f"{module} has `{ast.unparse(node)}`. {advice}")


def _advice(node: ast.AST) -> str | None:
    match node:
        case ast.Attribute(attr=name) | ast.Call(func=ast.Name(id="getattr"), args=[_, ast.Constant(value=name), *_]):
            if name in BYTES_METHODS | LIBRARY_METHODS:
                return f"`{name!s}` is cut from the packed runtime. Do without it, or give your own another name."
        case ast.Call(func=ast.Name(id="int"), args=[_, _]) | ast.Call(func=ast.Name(id="int"), keywords=[_]):
            return "Brython ignores the base. Add up the digits instead."
        case ast.Call(func=ast.Name(id="round"), args=[_, ast.UnaryOp(op=ast.USub())]):
            return "Brython throws when it rounds to tens. Use // instead."
        case ast.TryStar() | ast.AsyncFunctionDef():
            return "That statement is cut from the packed runtime. Do without it."
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            if lost := _bound(node.generators) & set(_captured(node)):
                return f"Brython's lambda loses `{min(lost)}`. Bind it as a default, as in `{min(lost)}={min(lost)}`."
    return None


def _bound(loops: list[ast.comprehension]) -> set[str]:
    return {name.id for loop in loops for name in ast.walk(loop.target) if isinstance(name, ast.Name)}


def _captured(comprehension: ast.AST) -> Iterator[str]:
    """The outer names that its lambdas read. A `key=` is used at once, while they are still there."""
    keys = [node.value for node in ast.walk(comprehension) if isinstance(node, ast.keyword) and node.arg == "key"]
    for node in ast.walk(comprehension):
        if isinstance(node, ast.Lambda) and node not in keys:
            own = {argument.arg for argument in ast.walk(node.args) if isinstance(argument, ast.arg)}
            yield from {name.id for name in ast.walk(node.body) if isinstance(name, ast.Name)} - own
