"""The shape of the source as a whole: no circles, one meaning for a name, and a small front door."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter

from tests.paths import ROOT

TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_text(encoding="utf-8"))
    for package in ("game_py", "linnet_cli")
    for path in sorted((ROOT / package).rglob("*.py"))
    if path.name != "__init__.py"
}
STAND_INS = {"game_py.web.plumbing"}  # The same names, for the browser.


def imports_in(tree):
    """Those inside functions and for type checkers too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_no_import_runs_in_a_circle():
    graph = {module: set(imports_in(tree)) & set(TREES) for module, tree in TREES.items()}
    assert set(TopologicalSorter(graph).static_order()) == set(TREES)


def test_a_class_name_means_one_thing():
    homes = defaultdict(list)
    for module, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_") and module not in STAND_INS:
                homes[node.name].append(module)
    both_released = {"Deck": ["game_py.deal", "linnet_cli.decks.model"]}
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == both_released


def test_the_command_has_few_modules_at_its_top():
    assert len(list((ROOT / "linnet_cli").glob("*.py"))) <= 15
