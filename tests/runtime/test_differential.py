"""Small programs mean the same under CPython, the stock Brython and the packed runtime.

A line marked `# differs` is one where Brython is known to differ from CPython. There the packed runtime must do as the
stock one does. page.txt uses JavaScript's objects, so it has only the stock Brython to agree with.
"""

import re
from pathlib import Path

import pytest

from linnet_cli.brython import program, trim
from linnet_cli.player import scripts
from tests.runtime.engines import Packed, Stock, under_cpython

PROGRAMS = {path.stem: path.read_text("utf-8") for path in sorted(Path(__file__).with_name("programs").glob("*.txt"))}


@pytest.fixture(scope="module")
def stock():
    return Stock()


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_packed_runtime_gives_the_right_answers(stock, name):
    source = PROGRAMS[name]
    lines, by_stock = source.split("\n"), stock.run(source)
    right = by_stock if name == "page" else under_cpython(source)
    known = [number for number in right if lines[number - 1].endswith("# differs")]
    assert [number for number in known if by_stock[number] == right[number]] == []
    assert Packed(source, scripts.minified).run() == right | {number: by_stock[number] for number in known}


def test_the_other_minifier_keeps_the_meaning(monkeypatch):
    monkeypatch.setattr(scripts, "MINIFIER", "rjsmin")
    assert Packed(PROGRAMS["flow"], scripts.minified).run() == under_cpython(PROGRAMS["flow"])


def test_the_programs_take_every_shortcut_both_ways(monkeypatch):
    """Each `return`, and each arm of each `?:`, is a way."""
    shortcuts, ways = trim.own_script("shortcuts"), []

    def marked(found):
        ways.append(shortcuts[found.start() :].split("\n")[0])
        mark = f"taken.add({len(ways) - 1})"
        return f"return {mark}, " if found[0] == "return " else f"{found[0]}!{mark} || "

    counting = re.sub(r"\breturn | \? | : ", marked, shortcuts)
    monkeypatch.setattr(
        program, "additions", lambda: "var taken = new Set()" + trim.additions().replace(shortcuts, counting)
    )
    engine = Packed("\n".join(PROGRAMS.values()), lambda script: script)
    engine.run()
    taken = engine.value("[...taken]")
    assert len(ways) > 40
    assert [way for place, way in enumerate(ways) if place not in taken] == []
