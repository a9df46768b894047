"""From Python modules to the script in the page."""

import json

import pytest
import quickjs

from linnet_cli.brython import compiler, stock
from linnet_cli.brython.program import compiled_modules
from linnet_cli.brython.trim import trimmed_runtime
from linnet_cli.errors import LinnetError
from linnet_cli.player.modules import collect_modules


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("import json", "game_py.main imports json,"),
        ("def later():\n    from dataclasses import field", "imports dataclasses,"),
        ("from browser import timer", "imports browser.timer,"),
        ("from typing import TYPE_CHECKING, Any", "imports typing,"),
        ("from game_py.absent import thing", "imports game_py.absent,"),
        ("from . import sibling", "imports .,"),
        ("import game_py.main", "import each other"),
        ("def broken(:", "game_py.main, line 1"),
    ],
)
def test_an_import_that_the_browser_lacks_fails_by_name(tmp_path, source, named):
    (tmp_path / "game_py").mkdir()
    (tmp_path / "game_py" / "__init__.py").touch()
    (tmp_path / "game_py" / "main.py").write_text(source)
    with pytest.raises(LinnetError) as failure:
        collect_modules("game_py.main", tmp_path)
    assert named in str(failure.value)


@pytest.mark.parametrize(
    "source", ["eval('1')", "x = b'x'", "open('x')", "import browser", "match 1:\n    case 1: pass"]
)
def test_a_game_that_needs_something_cut_fails_at_pack_time(source):
    with pytest.raises(LinnetError, match="cut from the packed runtime"):
        compiled_modules({"game": source})


@pytest.mark.parametrize(
    "call", ["py2js('1', 'm', 'm')", "builtins.eval('1')", "builtins.bytes.$factory()", "builtins.oct(8)"]
)
def test_what_is_cut_fails_loudly_if_reached(call):
    engine = quickjs.Context()
    engine.eval(compiler.STAND_INS + stock.INLINE_PRELUDE + trimmed_runtime().text + ";null")
    message = engine.eval(f"try {{ __BRYTHON__.{call} }} catch (error) {{ JSON.stringify(error.message) }}")
    assert "was cut from Linnet's Brython runtime" in json.loads(message)


def test_a_different_brython_stops_the_pack(tmp_path, monkeypatch):
    (tmp_path / "brython.js").write_text(stock.stock_runtime() + "// patched", encoding="utf-8")
    monkeypatch.setattr(stock, "data_folder", lambda: tmp_path)
    with pytest.raises(LinnetError, match=r"pip install --force-reinstall brython==3\.15\.0"):
        compiled_modules({"game": ""})
