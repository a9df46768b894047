"""Whole games in each browser engine: Chromium always, Firefox and WebKit with --all-engines."""

import base64
import hashlib
import html
import io
import json

import pytest
from PIL import Image, ImageChops

from game_py.cursor import ARROWS, step
from tests.browser.table import PARLOUR, pair_places
from tests.paths import FRENCH, SHAPES

EDITIONS = {"classic": (), "parlour": PARLOUR}
# Goes ahead of the game, since Selenium cannot read a console.
LISTENER = """window.noise = [];
for (const name of ["log", "info", "debug", "warn", "error"]) console[name] = text => noise.push(String(text));
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(type, event => noise.push(event.message ?? event.violatedDirective ?? type), true);"""
LISTENER_HASH = f"'sha256-{base64.b64encode(hashlib.sha256(LISTENER.encode()).digest()).decode()}'"
INLINE_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; font-src data:"
)
FRAME = """<!DOCTYPE html><link rel="icon" href="data:,">
<iframe sandbox="allow-scripts" width="900" height="700" {}></iframe>"""


@pytest.fixture
def start(engine, packed, linnet, site, tmp_path):
    """Opens a game in one of the places where games live, and gives its pairs."""

    def open_game(options, place):
        page = packed(*options).read_text(encoding="utf-8")
        page = page.replace('<meta charset="utf-8">', f'<meta charset="utf-8"><script>{LISTENER}</script>', 1)
        if place == "file":
            (tmp_path / "game.html").write_text(page, encoding="utf-8")
            engine.open((tmp_path / "game.html").as_uri())
        elif place == "sandbox":
            policy = linnet("embed", packed(*options), "--policy").stdout.strip()
            site.add("game.html", page, policy.replace("script-src", f"script-src {LISTENER_HASH}"))
            engine.open(site.add("host.html", FRAME.format('src="game.html"')), in_frame=True)
        else:
            engine.open(
                site.add("host.html", FRAME.format(f'srcdoc="{html.escape(page)}"'), INLINE_POLICY), in_frame=True
            )
        engine.wait_for("html[data-ready]")
        config = json.loads(engine.evaluate("document.getElementById('config').textContent"))
        return pair_places(config, engine.evaluate("document.querySelectorAll('.card').length"))

    return open_game


def assert_won_quietly(engine, moves):
    assert engine.evaluate("document.getElementById('note').textContent").startswith(f"All paired in {moves} moves.")
    assert engine.evaluate("window.noise") == []


def click_pairs(engine, pairs):
    for pair in pairs:
        for index in pair:
            engine.click(f'[data-card="{index}"]')


@pytest.mark.parametrize(("edition", "place"), [("classic", "sandbox"), ("parlour", "file"), ("parlour", "srcdoc")])
def test_a_game_by_pointer(engine, start, edition, place):
    pairs = start(EDITIONS[edition], place)
    click_pairs(engine, [[pairs[0][0], pairs[1][0]]])
    engine.wait_for(".grid:not(:has(.up))")
    click_pairs(engine, pairs)
    assert_won_quietly(engine, 9)


@pytest.mark.parametrize("place", ["file", "sandbox"])
@pytest.mark.parametrize("edition", EDITIONS)
def test_a_game_by_keyboard(engine, start, edition, place):
    pairs = start(EDITIONS[edition], place)
    engine.click(".brand")  # Gives the frame the keyboard.
    engine.press("ArrowUp")
    unmatched = [divmod(index, 4) for index in range(16)]
    for pair in pairs:
        for index, key in zip(pair, ["Enter", "Space"], strict=True):
            here = divmod(engine.evaluate("+document.activeElement.dataset.card"), 4)
            for arrow in route(here, divmod(index, 4), unmatched):
                engine.press(arrow)
            engine.press(key)
        if edition == "parlour":
            unmatched = [place for place in unmatched if place[0] * 4 + place[1] not in pair]
    assert_won_quietly(engine, 8)


def route(start, goal, stops):
    routes = {start: []}
    while goal not in routes:
        for place, arrows in list(routes.items()):
            for arrow in ARROWS:
                routes.setdefault(step(place, arrow, stops), [*arrows, arrow])
    return routes[goal]


@pytest.mark.parametrize(
    "options",
    [("--source",), ("--deck", FRENCH, "--seed", "7"), ("--deck", SHAPES, "--seed", "7")],
    ids=["source", "words", "pictures"],
)
def test_other_forms_and_decks_play_in_a_sandbox(engine, start, options):
    pairs = start(options, "sandbox")
    click_pairs(engine, pairs)
    assert_won_quietly(engine, len(pairs))


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_face_shows_through_a_back(engine, start, edition):
    def cards():
        engine.evaluate("document.activeElement.blur()")
        engine.wait_until_still()
        boxes = engine.evaluate(
            "[...document.querySelectorAll('.card')].map(it => it.getBoundingClientRect().toJSON())"
        )
        shot = Image.open(io.BytesIO(engine.screenshot())).convert("L")
        side = round(boxes[0]["width"]) - 30  # The edges fall on fractions of a pixel.
        corners = [(round(box["x"]) + 15, round(box["y"]) + 15) for box in boxes]
        return [shot.crop((x, y, x + side, y + side)) for x, y in corners]

    def differs(one, other):
        # WebKit smooths the same bird's edge in two ways, some 45 levels apart. Ink on cream is 210.
        return ImageChops.difference(one, other).getextrema()[1] > 80

    pairs = start(EDITIONS[edition], "file")
    unturned = cards()
    click_pairs(engine, pairs)
    assert all(map(differs, cards(), unturned))
    engine.click("#restart")
    assert not any(map(differs, cards(), unturned))
    assert not any(differs(card, unturned[0]) for card in unturned)
