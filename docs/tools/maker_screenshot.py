"""Retakes docs/images/maker.webp from the real maker: python -m docs.tools.maker_screenshot"""

import io
import json
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from game_py.deal import Deck, deal
from linnet_cli import build_maker
from tests.chromium import launch_chromium

DOCS = Path(__file__).parents[1]
EXAMPLES = DOCS / "examples"
SIZE = (1280, 800)
SEED = 1
WORDS = "circle.svg\tle cercle\nstar.svg\tl’étoile\ntriangle.svg\tle triangle\nred\trouge\nblue\tbleu\ngreen\tvert"
PICTURES = [EXAMPLES / "shapes" / f"{name}.svg" for name in ("circle", "star", "triangle")]


def make_game(page: Page) -> None:
    page.fill("#title", "Les formes")
    page.fill("#list", WORDS)
    page.click("#add-list")
    page.set_input_files("#files", PICTURES)
    page.wait_for_selector(".pair img")
    page.locator(".sound-1").first.click()
    with page.expect_file_chooser() as chooser:
        page.click("#choose-sound")
    chooser.value.set_files(EXAMPLES / "sounds" / "cercle.mp3")
    page.wait_for_selector("#listen")
    page.click("#card-done")
    page.click("#tab-look")
    page.click("#more-rules summary")
    page.check("[name=deal][value=fixed]")
    page.click("#tab-pairs")
    page.wait_for_selector(f"""#preview[srcdoc*='"seed":{SEED},']""")


def find_some_pairs(page: Page) -> None:
    page.frame_locator("#preview").locator("[data-ready] #tab-pairs").click()
    game = page.frame_locator("#preview")
    game.locator("html[data-ready]").wait_for()
    deck = Deck(json.loads(game.locator("#config").text_content() or "")["deck"])
    cards = deal(deck, len(deck.pairs), SEED)
    for index in sorted(range(len(cards)), key=lambda index: cards[index].pair)[:7]:
        game.locator(f'[data-card="{index}"]').click()
        page.wait_for_timeout(900)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        maker = Path(folder) / "maker.html"
        maker.write_bytes(build_maker("en"))
        page = launch_chromium(playwright).new_page(
            viewport={"width": SIZE[0], "height": SIZE[1]}, reduced_motion="reduce"
        )
        page.goto(maker.as_uri())
        make_game(page)
        find_some_pairs(page)
        page.mouse.move(0, 0)
        picture = Image.open(io.BytesIO(page.screenshot()))
        picture.save(DOCS / "images" / "maker.webp", quality=92)


if __name__ == "__main__":
    main()
