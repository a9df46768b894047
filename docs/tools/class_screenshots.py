"""Retakes the pictures of the activities, and of giving a game to a class."""

import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from docs.tools.screenshots import save
from linnet_cli import build_maker, build_page, make_recipe
from tests.chromium import launch_chromium

ANIMALS = {"🐱 ⟨cat⟩": "el gato", "🐶 ⟨dog⟩": "el perro", "🐴 ⟨horse⟩": "el caballo"}
ANIMALS |= {"🦋 ⟨butterfly⟩": "la mariposa", "🐢 ⟨turtle⟩": "la tortuga", "🐟 ⟨fish⟩": "el pez"}
WORDS = {cell[0]: word for cell, word in ANIMALS.items()}


def opened(browser: Browser, address: str, width: int = 375, height: int = 667) -> Page:
    page = browser.new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    page.goto(address)
    page.wait_for_selector("html[data-ready]")
    return page


def finish_quiz(page: Page, missed: str) -> None:
    while not page.is_visible("#outcome"):
        asked = page.inner_text("#ask").strip()
        cards, word = page.locator(".card:visible"), WORDS[asked]
        (cards.filter(has_not_text=word) if asked in missed else cards.filter(has_text=word)).first.press("Enter")
        if asked in missed:
            missed = missed.replace(asked, "")
            page.press("#next", "Enter")
        page.wait_for_timeout(1000)


def code_from(page: Page, name: str) -> str:
    page.fill("#name", name)
    page.press("#hand-in", "Enter")
    return page.inner_text("#code")


def main(browser: Browser, folder: Path) -> None:
    game, maker = folder / "animals.html", folder / "maker.html"
    recipe = make_recipe(deck=list(ANIMALS.items()), title="Animals", activities="all", hand_in=True, seed=3)
    game.write_bytes(build_page(recipe))
    maker.write_bytes(build_maker())
    look, match, quiz = (opened(browser, f"{game.as_uri()}#activity={name}") for name in ("look", "match", "quiz"))
    for text in ("🐴", "el caballo", "🐟", "el pez"):
        match.locator(".card", has_text=text).press("Enter")
    codes = []
    for number, missed in enumerate(["🦋🐢", "", "🦋🐴🐢", "🦋"], 1):
        ending = opened(browser, f"{game.as_uri()}#activity=quiz")
        finish_quiz(ending, missed)
        codes.append(code_from(ending, f"Pupil {number}"))
    save("activities", look, match, quiz, ending)

    giving, results = (opened(browser, maker.as_uri(), 760, 667) for _ in range(2))
    for page in (giving, results):
        page.set_input_files("#files", game)
        page.wait_for_timeout(7000)  # For the toast to go.
    giving.click("#give")
    giving.fill("#site", "example.org/pairs")
    giving.wait_for_selector("#qr svg")
    results.click("#markbook")
    results.fill("#codes", "\n".join(codes))
    results.press("#read-codes", "Enter")
    results.wait_for_selector("#class-table td")
    results.evaluate("scrollTo(0, 230)")
    save("class", giving, results)


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        main(launch_chromium(playwright), Path(scratch))
