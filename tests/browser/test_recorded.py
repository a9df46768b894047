"""Recorded games give the same frames under CPython, under stock Brython, and compiled."""

import json

import pytest

from tests.game.fakes import Sitting, packed_document
from tests.paths import FIXTURES, ROOT

GAMES = json.loads((FIXTURES / "recorded-games.json").read_text(encoding="utf-8"))
KEEP_MESSAGES = "window.posted = []; window.postMessage = message => posted.push(message);"
STEP_AND_LOOK = """step => {
    if (step.startsWith("t")) document.querySelectorAll(".card")[step.slice(1)].click();
    if (step == "r") document.getElementById("restart").click();
    const key = new KeyboardEvent("keydown", {key: step, bubbles: true});
    if (step.startsWith("Arrow")) document.activeElement.dispatchEvent(key);
    const text = id => document.getElementById(id).textContent.trim();
    const cards = [...document.querySelectorAll(".card")];
    const cursor = cards.findIndex(card => card.tabIndex == 0);
    return [text("moves"), text("note"), text("live"), cursor, cards.map(card => [card.className, card.ariaLabel])];
}"""


def under_cpython(options, steps):
    game = Sitting(packed_document(**options))
    frames = []
    for step in steps:
        if step == "r":
            game.game.restart()
        elif step.startswith("Arrow"):
            game.game.arrow(step, game.screen.cursor)
        else:
            {"t": game.tap, "w": game.wait}[step[0]](int(step[1:]))
        cards = [[card.classes, card.name] for card in game.screen.cards.values()]
        note = game.texts["note"] or game.texts["status"]
        frames.append([game.texts["moves"], note, ["", *game.screen.spoken][-1], game.screen.cursor, cards])
    return frames, game.host.messages


@pytest.mark.parametrize("form", [(), ("--source",)], ids=["compiled", "source"])
@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game(open_table, name, form):
    options = {key: ROOT / value if key == "deck" else value for key, value in GAMES[name]["options"].items()}
    steps = GAMES[name]["steps"].split()
    frames, messages = under_cpython(options, steps)
    assert messages[-1] == GAMES[name]["result"]

    flags = [part for key, value in options.items() for part in (f"--{key}", value)]
    table = open_table(*flags, *form, frozen=True, script=KEEP_MESSAGES)
    for step, frame in zip(steps, frames, strict=True):
        if step.startswith("w"):
            table.wait(int(step[1:]))
        assert table.page.evaluate(STEP_AND_LOOK, step) == frame, step
    assert table.page.evaluate("posted") == messages
