"""The compiled runtime's short ways give what CPython gives, and so does the page's quick shuffle."""

import json

import pytest

from game_py.deal import shuffled
from linnet_cli.brython.program import compiled_modules, compiled_runtime
from linnet_cli.player import scripts
from linnet_cli.player.modules import names_in_game

EXERCISE = """
class Base:
    shared = "class"
    def __init__(self): self.own = 1
    def name(self, suffix="!"): return "base" + suffix
    @property
    def double(self): return 2 * self.own

class Child(Base):
    def name(self, suffix="?"): return "child " + super().name(suffix)

def failure(action):
    try:
        return action()
    except (AttributeError, IndexError, KeyError, TypeError, ValueError) as error:
        return type(error).__name__

def assign_to_property(): child.double = 3
def unpack(items):
    one, other = items
    return one + other

child, mixed, growing = Child(), {"a": 1, 2: "b", "👧": 3}, [1]
results = [child.double, child.shared, child.name(), child.name(suffix="."), failure(lambda: child.absent)]
child.shared, Base.name = "own", lambda self, suffix: "patched"
results += [child.shared, Base().shared, child.name(), failure(assign_to_property)]
child.name = lambda: "instance"
for item in growing:
    if item < 3: growing.append(item + 1)
results += [child.name(), growing, growing[-1], failure(lambda: growing[3]), failure(lambda: {"a": 1}["b"])]
results += [{"a": 1}.get("a"), {}.get("toString", 2), {}.get("a"), mixed.get("a"), mixed["👧"], "constructor" in {}]
results += [1 in [True], 1 in [1.0], "1" in [1], "a" in ("b", "a"), 2 in mixed, "a" == None, 1 != "1", "a" != "a"]
results += [bool([]), bool((0,)), bool(child), str(-7), str(True), str("e\\u0301👧"), "-".join(["a", "👧"])]
results += [int(4294967295.5), abs(-(2**40)), 2**0.5, 7 // -2, round(2.6), max(1, 2.5), "%d" % 2**33]
results += [[0, *growing, *"ab", *(4,)], int(7), int(True), int("8"), child is None, growing[0] is None, None is None]
results += [unpack([1, 2]), unpack("ab"), failure(lambda: unpack([1])), failure(lambda: unpack((1, 2, 3)))]
"""
REPORT = "\nfrom browser import window\nfrom javascript import JSON\nwindow.results = JSON.stringify(results)"


@pytest.mark.parametrize("minifier", sorted({scripts.MINIFIER, "rjsmin"}))
def test_compiled_python_means_what_it_does_under_cpython(new_page, monkeypatch, minifier):
    monkeypatch.setattr(scripts, "MINIFIER", minifier)
    expected, page = {}, new_page()
    exec(EXERCISE, expected)
    modules = scripts.minified(compiled_modules({"game_py": EXERCISE + REPORT}, names_in_game()))
    runtime = compiled_runtime(names_in_game(), scripts.minified)
    page.add_script_tag(content=f"var linnetBridge = {{}}; {runtime};{modules}")
    assert json.loads(page.evaluate("linnetBridge.run('game_py'), results")) == expected["results"]


def test_the_pages_shuffle_is_the_games(open_table):
    cases = [[seed, count] for seed in (0, 7, 2**31, 2**32 - 1) for count in (1, 16, 3000)] + [[0x9E3779B9, 20_000]]
    page = open_table().page
    assert page.evaluate("cases => cases.map(it => linnetBridge.shuffled(...it))", cases) == [
        shuffled(*it) for it in cases
    ]
