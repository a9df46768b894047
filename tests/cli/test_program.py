"""From Python modules to the script in the page."""

import json

import pytest
import quickjs

from linnet_cli.brython import compiler, stock
from linnet_cli.brython.program import compiled_modules
from linnet_cli.brython.trim import section_with, trimmed_runtime
from linnet_cli.errors import LinnetError
from linnet_cli.player.modules import GameModule, collect_modules


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("import json", "game_py.main imports json,"),
        ("def later():\n    from dataclasses import field", "imports dataclasses,"),
        ("from browser import timer", "imports browser.timer,"),
        ("from javascript import Date", "imports javascript.Date,"),
        ("from typing import Any, cast\nvalue: Any = cast(int, 1)", "imports typing,"),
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
    ("source", "named"),
    [
        ("eval('1')", "needs _b_.eval"),
        ("x = b'x'", "needs _b_.bytes"),
        ("frozendict()", "needs _b_.frozendict"),
        ("open('x')", "needs _b_.open"),
        ("import browser", "needs $B.import"),
        ("match 1:\n    case 1: pass", "needs $B.pattern_match"),
        ("'a'.encode()", "`encode` is cut"),
        ("getattr(1, 'to_bytes')()", "`to_bytes` is cut"),
        ("[].__reduce__()", "`__reduce__` is cut"),
        ("async def later(): pass", "statement is cut"),
        ("try: pass\nexcept* KeyError: pass", "statement is cut"),
        ("int('ff', 16)", "ignores the base"),
        ("int('ff', base=16)", "ignores the base"),
        ("round(1234, -2)", "rounds to tens"),
        ("[lambda: n for n in range(3)]", "loses `n`"),
    ],
)
def test_python_that_would_fail_in_a_page_fails_at_pack_time(source, named):
    with pytest.raises(LinnetError) as failure:
        compiled_modules({"game": source})
    assert named in str(failure.value)


def test_what_serves_only_the_type_checker_is_left_out():
    source = """from __future__ import annotations
from typing import Protocol, TypeAlias
from game_py.deal import Card, deal
Cards: TypeAlias = list[Card]
class Port(Protocol): ...
def first(port: Port) -> Cards:
    return deal()
"""
    assert (
        GameModule("game", source).bare_source()
        == "from game_py.deal import deal\n\ndef first(port):\n    return deal()\n"
    )


def test_a_cut_must_mark_one_place():
    with pytest.raises(LookupError, match="in 2 sections"):
        section_with("a", ["ab", "b", "ca"])
    with pytest.raises(LookupError, match="one place"):
        stock.Passage("a", "b").span("aab")


@pytest.mark.parametrize(
    "call", ["py2js('1', 'm', 'm')", "builtins.compile('1')", "builtins.bytes.$factory()", "builtins.oct(8)"]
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
