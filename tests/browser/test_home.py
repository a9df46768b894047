"""Home, against a plain static server. Its rules are tested in tests/home."""

import json
import os
import re
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

from linnet_cli import build_link, build_page, make_recipe
from linnet_cli.writers.site_home import home_words
from tests.activities.fakes import PETS, SKY
from tests.browser.engines import PlaywrightEngine
from tests.browser.host import hosting_site, site_files
from tests.browser.lesson import take_quiz

AT_HOME, IN_GAME = "html[data-ready][data-edition=home]", "html[data-ready][data-edition=parlour]"
WORDS = home_words("en")
BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


@pytest.fixture
def host(tmp_path):
    with hosting_site(tmp_path) as server:
        yield server


@pytest.fixture
def open_page(new_page, host):
    """It may ask for the site's own files."""
    pages = []

    def open_it(address="play.html", script=None, **options):
        pages.append(new_page((375, 667), **options))
        if script:
            pages[-1].add_init_script(script)
        pages[-1].goto(host.address + address)
        pages[-1].wait_for_selector("html[data-ready]")
        return pages[-1]

    yield open_it
    for page in pages:
        page.close()
    for page in pages:
        page.noise[:] = [line for line in page.noise if not line.startswith(host.address)]


@pytest.fixture
def photo_game(tmp_path):
    (tmp_path / "photos").mkdir()
    for color in ("red", "blue"):
        Image.new("RGB", (60, 60), color).save(tmp_path / "photos" / f"{color}.png")
    page = build_page(make_recipe(deck=tmp_path / "photos", title="Photos", activities="all"))
    (tmp_path / "photos.html").write_bytes(page.replace(b"<body>", b"<body><script>console.log('ran')</script>"))
    return tmp_path / "photos.html"


def link_of(pairs, title, **options):
    recipe = make_recipe(deck=pairs, title=title, activities="all", **options)
    return "play.html#" + str(build_link(recipe, "https://example.org/", activity="quiz")).partition("#")[2]


def titles(page):
    return page.locator("#games strong").all_text_contents()


def go_home(page):
    page.click("#home")
    page.wait_for_selector(AT_HOME)


def press_by_keys(page, selector):
    for _ in range(40):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


def test_her_week_by_keyboard_right_to_left_and_offline(open_page, host):
    page = open_page(link_of(PETS, "حيوانات 🐶", language="ar"), locale="ar")
    take_quiz(PlaywrightEngine(page), PETS, misses=1)
    page.wait_for_selector("[data-offline] #may-be-cleared")
    host.is_down = True
    press_by_keys(page, "#home")
    page.wait_for_selector(AT_HOME)
    page.fill("#game-link", "Homework: https://example.org/" + link_of(SKY, "Sky") + " by Friday")
    press_by_keys(page, "#game-link")
    page.wait_for_selector(IN_GAME)
    take_quiz(PlaywrightEngine(page), SKY, misses=2)

    page.goto(host.address)
    page.wait_for_selector(AT_HOME)
    assert (titles(page), page.get_attribute("html", "dir")) == (["Sky", "حيوانات 🐶"], "rtl")
    assert [re.findall("[0-9]+", text) for text in page.locator("#due-today, .due").all_text_contents()] == [
        ["3"],
        ["2"],
        ["1"],
    ]
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert Axe().run(page).violations_count == 0
    press_by_keys(page, ".remove")
    assert titles(page) == ["حيوانات 🐶"]
    page.keyboard.press("Enter")
    press_by_keys(page, "#practise-due")
    for title, pairs, onward in [("حيوانات", PETS, "#next-game"), ("Sky", SKY, "#to-home")]:
        page.wait_for_selector(f"{IN_GAME} #home:has-text('{title}')")
        take_quiz(PlaywrightEngine(page), pairs)
        press_by_keys(page, onward)
    page.wait_for_selector(f"{AT_HOME} #none-due")


def test_a_games_file_is_kept_and_goes_with_her_to_another_device(open_page, photo_game, tmp_path):
    page = open_page()
    page.set_input_files("#game-file", photo_game)
    page.wait_for_selector(f"{IN_GAME} #look-list img")
    go_home(page)
    with page.expect_download() as download:
        page.click("#save-games")
    download.value.save_as(tmp_path / "saved.json")

    other = open_page()
    (tmp_path / "letter.html").write_text("<p>Dear parents")
    for name, sentence in [("letter.html", "file_damaged"), ("saved.json", "merged")]:
        other.set_input_files("#game-file", tmp_path / name)
        other.wait_for_selector(f"#add-hint:text-is('{WORDS[sentence]}')")
    other.evaluate("linnetBridge.keptFiles.tidy()")
    other.click(".game")
    assert other.wait_for_selector(f"{IN_GAME} #look-list img").evaluate(
        "img => img.decode().then(() => img.naturalWidth)"
    )
    address = other.url
    go_home(other)
    other.click(".remove")
    other.evaluate("linnetBridge.keptFiles.tidy()")
    other.goto(address)
    assert other.wait_for_selector("#refusal").inner_text() == WORDS["file_gone"]


def test_with_storage_blocked_a_file_still_plays_and_nothing_is_shown_as_saved(open_page, photo_game):
    page = open_page(script=BLOCKED)
    page.wait_for_selector("#not-saved")
    page.set_input_files("#game-file", photo_game)
    page.click(f"{IN_GAME} #tab-match")
    page.wait_for_selector("[data-activity=match] .card img")
    page = open_page(link_of(PETS, "Pets"), script=BLOCKED)
    take_quiz(PlaywrightEngine(page), PETS)
    page.wait_for_selector("#not-saved")


def test_the_sites_address_is_home_for_a_pupil_and_the_maker_for_a_teacher(open_page, host):
    page = open_page("play.html#" + str(build_link(make_recipe(seed=5), host.address)).partition("#")[2])
    assert page.locator(".card[aria-pressed=false]").count() == 16
    page.wait_for_function("() => localStorage['linnet:games']")
    page.goto(host.address)
    page.click(f"{AT_HOME} #classic")
    assert f'src="{host.address}linnet-pairs.html"' in page.input_value("#embed-line")
    assert site_files()["linnet-pairs.html"] == build_page(make_recipe(seed=20261004))
    assert json.loads(site_files()["play.webmanifest"])["start_url"] == "play.html"
    page.keyboard.press("Escape")
    page.click("#make")
    page.fill("[data-ready][data-edition=maker] #list", "dog, der Hund\ncat, die Katze")
    page.click("#add-list")
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.startsWith('linnet:draft:'))")
    page.goto(host.address)
    page.wait_for_selector("html[data-ready][data-edition=maker]")


def test_an_update_waits_until_it_is_whole_and_keeps_the_links_that_1_2_had(open_page, host):
    page = open_page()
    page.wait_for_selector("html[data-offline]")
    field = link_of(PETS, "Pets").partition("&")[2]
    page.evaluate(
        "([name, address]) => caches.open(name).then((pages) => pages.put(address, new Response('')))",
        [f"linnet {host.address} 0123456789ab pages", f"{host.address}kept?{quote(field)}"],
    )
    stamp = page.get_attribute("script[data-version]", "data-version").encode()

    for path in host.folder.iterdir():
        os.utime(path, (1e9, 1e9))  # So that the browser takes them to last.

    def upload(names):
        for name in names:
            (host.folder / name).write_bytes(site_files()[name].replace(stamp, b"f" * 12))
        return page.evaluate("""async () => {
            const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
            while (!["activated", "redundant"].includes(installing.state)) {
                await new Promise((next) => (installing.onstatechange = next));
            }
            return installing.state;
        }""")

    assert upload(["worker.js", "play.js", "play.html"]) == "redundant"
    assert upload(site_files()) == "activated"
    host.is_down = True
    page.reload()
    page.wait_for_selector(f"{AT_HOME} .game")
    assert (titles(page), page.get_attribute("script[data-version]", "data-version")) == (["Pets"], "f" * 12)
    page.wait_for_function("async () => !(await caches.keys()).some((name) => name.endsWith('pages'))")
