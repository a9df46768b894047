"""Imports run one way, and each edition carries only its own modules."""

import ast
import re

import pytest

from linnet_cli.player.build import modules_of
from tests.paths import ROOT


def imported_by(path):
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    return modules + [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]


@pytest.mark.parametrize(
    ("files", "forbidden"),
    [
        ("game_py/**/*.py", "linnet_cli"),
        ("game_py/*.py", r"browser|javascript|game_py\.(web|parlour)"),
        ("game_py/parlour/*.py", r"browser|javascript|game_py\.web"),
        ("game_py/parlour/computer.py", r"game_py\.parlour\.(game|presenter)"),
        ("game_py/cards/*.py", r"browser|javascript|game_py\.(web|maker|publish|parlour|document\.(?!schema))"),
        ("game_py/document/*.py", r"browser|javascript|game_py\.(web|maker|publish|.*presenter)"),
        ("game_py/publish/**/*.py", r"browser|javascript|game_py\.(web|maker)"),
        ("game_py/lists/*.py", r"browser|javascript|game_py\.(web|parlour|maker)"),
        ("linnet_cli/**/*.py", r"game_py\.web"),
        ("linnet_cli/player/*.py", r"linnet_cli\.(decks|recipe|languages)"),
    ],
)
def test_imports_run_one_way(files, forbidden):
    paths = list(ROOT.glob(files))
    assert paths
    assert [(path.name, name) for path in paths for name in imported_by(path) if re.match(forbidden, name)] == []


def test_the_classic_table_carries_no_parlour_module():
    assert [module.name for module in modules_of("classic") if "parlour" in module.name] == []


def test_only_the_commands_print():
    printing = [
        path.name
        for path in (ROOT / "linnet_cli").rglob("*.py")
        if re.search(r"\bprint\(|sys\.std(out|err)", path.read_text("utf-8"))
    ]
    assert sorted(printing) == ["app.py", "terminal.py"]


def test_brythons_internals_stay_in_one_package():
    sources = [path for folder in ("linnet_cli", "game_py", "shell") for path in (ROOT / folder).rglob("*")]
    knowing = [
        path for path in sources if path.suffix in (".py", ".js", ".html") and b"__BRYTHON__" in path.read_bytes()
    ]
    assert {path.parent for path in knowing} == {ROOT / "linnet_cli" / "brython"}
