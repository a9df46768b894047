"""Finds the game modules that a part imports, and readies them for a Python with no library."""

import ast
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import game_py
from linnet_cli.errors import LinnetError

GAME_ROOT = Path(game_py.__file__).parent.parent
BROWSER_MODULES = {"browser", "javascript"}
BROWSER_MEMBERS = {"browser.document", "browser.window", "browser.console", "javascript.JSON"}
STAND_INS = {"game_py.plumbing": "game_py.web.plumbing"}


@dataclass(frozen=True)
class GameModule:
    name: str
    source: str

    @cached_property
    def readable_source(self) -> str:
        """The text as written, less the types that it declares and the imports that only annotations use."""
        lines, body = self.source.splitlines(keepends=True), ast.parse(self.source).body
        running = [_Bare().visit(node) for node in ast.parse(self.source).body if not _declares_type(node)]
        used = {node.id for top in running if top for node in ast.walk(top) if isinstance(node, ast.Name)}
        for_types = {node.id for top in body for node in ast.walk(top) if isinstance(node, ast.Name)} - used
        for statement in reversed(body):
            place = slice(statement.lineno - 1, statement.end_lineno)
            if _declares_type(statement):
                del lines[place]
            elif isinstance(statement, ast.ImportFrom):
                kept = [alias for alias in statement.names if (alias.asname or alias.name) not in for_types]
                if kept != statement.names:
                    statement.names = kept
                    lines[place] = [ast.unparse(statement) + "\n"] if kept else []
        return "".join(lines)

    def bare_source(self) -> str:
        """Only what runs: no annotations or docstrings, which would cost bytes and start-up time."""
        return ast.unparse(_Bare().visit(ast.parse(self.readable_source))) + "\n"


def collect_modules(
    entry: str, root: Path = GAME_ROOT, leaving_out: Container[str] = (), *, at_once: bool = False
) -> list[GameModule]:
    """`entry` and all that it imports, each after its own imports. `at_once` leaves out what only functions import."""
    found: dict[str, GameModule] = {}

    def visit(name: str, importers: tuple[str, ...]) -> None:
        if name in found or name in leaving_out:
            return
        if name in importers:
            raise LinnetError(f"{importers[-1]} and {name} import each other. Make the imports run one way.")
        module = _read_module(name, root)
        if module is None:
            raise LinnetError(
                f"{importers[-1]} imports {name}, which the browser will not have. "
                "Game modules may import only game_py, browser and javascript."
            )
        if "." in name:
            visit(name.rpartition(".")[0], importers)
        for imported in _imports(module, root, at_once):
            visit(imported, (*importers, name))
        found[name] = module

    visit(entry, ("The player",))
    return list(found.values())


@cache
def names_in_game() -> frozenset[str]:
    """In all of game_py, the maker included. The modules that a page has stand-ins for are left out."""
    replaced = {GAME_ROOT.joinpath(*name.split(".")).with_suffix(".py") for name in STAND_INS}
    paths = set((GAME_ROOT / "game_py").rglob("*.py")) - replaced
    return frozenset[str]().union(*(names_in(path.read_text(encoding="utf-8")) for path in paths))


@cache
def names_in(source: str) -> frozenset[str]:
    """Its names, and its attributes with a dot before each. Where there is a `getattr`, any text may be one."""
    nodes = list(ast.walk(ast.parse(source)))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    if "getattr" in names:
        attributes |= {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    return frozenset(names | {f".{name}" for name in attributes if name.isidentifier()})


@cache
def _read_module(name: str, root: Path) -> GameModule | None:
    if name.partition(".")[0] == "game_py":
        base = root.joinpath(*STAND_INS.get(name, name).split("."))
        for path in (base / "__init__.py", base.with_suffix(".py")):
            if path.is_file():
                return GameModule(name, path.read_text(encoding="utf-8"))
    return None


def _imports(module: GameModule, root: Path, at_once: bool) -> Iterator[str]:
    try:
        tree = ast.parse(module.readable_source)
    except SyntaxError as error:
        raise LinnetError(f"{module.name}, line {error.lineno}: {error.msg}. Correct that line.") from None
    for node in tree.body if at_once else ast.walk(tree):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            origin = "." * node.level + (node.module or "")
            members = [f"{origin}.{alias.name}" for alias in node.names]
            # `browser.timer` and its like are part of the library that is left out.
            missing = [name for name in members if origin in BROWSER_MODULES and name not in BROWSER_MEMBERS]
            names = [origin, *missing, *(name for name in members if _read_module(name, root))]
        else:
            continue
        yield from (name for name in names if name not in BROWSER_MODULES)


def _declares_type(statement: ast.stmt) -> bool:
    match statement:
        case ast.ImportFrom(module="__future__") | ast.AnnAssign(annotation=ast.Name(id="TypeAlias")):
            return True
        case ast.Assign(value=ast.Call(func=ast.Name(id="TypeVar"))):
            return True
        case ast.ClassDef(bases=[*_, ast.Name(id="Protocol" | "TypedDict")]):
            return True
    return False


class _Bare(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt | None:
        return ast.Assign([node.target], node.value, lineno=node.lineno) if node.value else None

    def visit_Expr(self, node: ast.Expr) -> ast.stmt | None:
        return None if isinstance(node.value, ast.Constant) else node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if getattr(node, "body", None) == []:
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
        return node
