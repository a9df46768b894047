"""Retakes docs/images from the real game: python -m docs.tools.screenshots"""

import io
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from game_py.deal import Deck, deal
from linnet_cli.shell import read_drawing, read_toml
from tests.chromium import launch_chromium

DOCS = Path(__file__).parents[1]
PHONE, GUTTER = (375, 667), 24
FRENCH = ["--deck", str(DOCS / "examples" / "french.csv"), "--title", "Français"]


def play(browser: Browser, size: tuple[int, int], options: list[str], pairs_found: int) -> Page:
    """A game with one slip in it, so many pairs found, and one more card up if there is one."""
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
    page.clock.install()
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder) / "game.html"
        subprocess.run(
            [sys.executable, "-m", "linnet_cli", "pack", "-o", game, "--seed", "20261004", *options], check=True
        )
        page.goto(game.as_uri())
        page.wait_for_selector("html[data-ready]")
    config = json.loads(page.text_content("#config") or "")
    cards = deal(Deck(config["deck"]), page.locator(".card").count() // 2, config["seed"])
    order = sorted(range(len(cards)), key=lambda index: cards[index].pair)
    for step, index in enumerate([order[0], order[2]] * 2 + order[: 2 * pairs_found + 1]):
        page.click(f'[data-card="{index}"]')
        page.clock.run_for(2000)
        if step in (1, 3):
            page.click("#felt", position={"x": 2, "y": 2})
    page.mouse.move(0, 0)
    return page


def contact_sheet(browser: Browser) -> Page:
    """The sixteen symbols on the smallest card and on a full-size one."""
    page = browser.new_page(viewport={"width": 1264, "height": 380})
    rows = [
        "".join(
            f'<svg viewBox="0 0 24 24" width="{icon}" style="padding:{(card - icon) / 2}px">'
            f"{read_drawing(f'faces/expedition/{name}')}</svg>"
            for name in read_toml("faces/order")["expedition"]
        )
        for card, icon in ((156, 88), (44, 32))
    ]
    pen = "fill:none;stroke:#1C1915;stroke-width:1.75;stroke-linecap:round;stroke-linejoin:round"
    page.set_content(f'<body style="background:#F4EBDA;font-size:0;text-align:center;{pen}">{"<br>".join(rows)}')
    return page


def save(name: str, *pages: Page) -> None:
    shots = [Image.open(io.BytesIO(page.screenshot())) for page in pages]
    sheet = Image.new("RGB", (len(shots) * (shots[0].width + GUTTER) - GUTTER, shots[0].height), "white")
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * (shot.width + GUTTER), 0))
    sheet.save(DOCS / "images" / f"{name}.webp", quality=88)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        save("classic", play(chromium, (1280, 800), [], 3))
        save("symbols", contact_sheet(chromium))
        save("deck", play(chromium, PHONE, FRENCH, 3), play(chromium, PHONE, FRENCH, 8))
        duel = play(chromium, PHONE, ["--size", "hard", "--players", "two"], 6)
        won, settings = (play(chromium, PHONE, ["--size", "medium"], 8) for _ in range(2))
        themes = ("walnut", "paper", "night", "playroom")
        save("themes", *(play(chromium, PHONE, [*FRENCH, "--theme", theme], 3) for theme in themes))
        options = ["--size", "hard", "--players", "two", "--language"]
        save("languages", *(play(chromium, PHONE, [*options, code], 6) for code in ("ar", "de", "ja")))
        settings.click("#gear")
        settings.mouse.move(0, 0)
        save("parlour", duel, won, settings)
