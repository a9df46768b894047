"""Look, match, quiz, practice and units, in a packed file."""

import pytest
from playwright.sync_api import expect

from tests.browser.engines import PlaywrightEngine
from tests.browser.lesson import take_quiz
from tests.browser.maker import FRUIT, as_list
from tests.browser.table import OVERFLOW, Table

SKY = [["sun", "die Sonne"], ["moon", "der Mond"], ["star", "der Stern"]]
ACTIVITIES = ["contents", "look", "match", "pairs", "quiz", "practise"]


@pytest.fixture(scope="module")
def term(packed, tmp_path_factory):
    path = tmp_path_factory.mktemp("term") / "term.txt"
    path.write_text(f"# Fruit\n{as_list(FRUIT)}\n# Sky\n{as_list(SKY)}", encoding="utf-8")
    return lambda *options: packed("--deck", path, "--units", "--activities", "all", *options)


def opened(new_page, path, fragment="", **options):
    page = new_page(**options)
    page.goto(path.as_uri() + fragment)
    page.wait_for_selector("html[data-ready]")
    return page


def test_the_path_from_contents_to_a_quiz_and_back_tomorrow(new_page, term):
    page = opened(new_page, term())
    expect(page.locator("#known")).to_have_text("0 of 7 known")
    page.press("#unit-1", "Enter")
    expect(page.locator("html[data-activity=look] #look-list li")).to_have_count(3)
    page.press("#look-onward", "Enter")
    page.locator(".card", has_text="sun").press("Enter")
    page.locator(".card", has_text="die Sonne").press("Enter")
    page.wait_for_timeout(100)
    page.reload()
    expect(page.locator("html[data-activity=match] .matched")).to_have_count(2)
    for day in (1, 9):
        page.clock.set_fixed_time(f"2027-03-0{day} 12:00")
        page.goto("about:blank")
        page.goto(term().as_uri() + "#unit=2&activity=quiz")
        page.wait_for_selector("html[data-ready]")
        take_quiz(PlaywrightEngine(page), SKY)
        expect(page.locator("#result")).to_contain_text("100%")
    expect(page.locator("#known")).to_have_text("3 of 3 known")


def test_the_host_hears_the_activity_the_mark_and_what_was_missed(new_page, term, site):
    page, game = new_page(), site.add("game.html", term().read_bytes())
    script = "<script>heard = []; onmessage = event => heard.push(event.data)</script>"
    page.goto(
        site.add("host.html", f'{script}<iframe src="{game}#unit=1&activity=quiz" width=400 height=700></iframe>')
    )
    frame = page.frames[1]
    frame.wait_for_selector("html[data-ready]")
    first = [one for one, _ in FRUIT].index(frame.inner_text("#ask").strip())
    take_quiz(PlaywrightEngine(frame), FRUIT, misses=1)
    win = page.wait_for_function("heard.find(message => 'missed' in message)").json_value()
    assert (win["activity"], win["score"], win["missed"], win["unit"]) == ("quiz", 75, [first], 1)
    frame.click("#missed")
    expect(frame.locator("#ask")).to_have_text(FRUIT[first][0])


@pytest.mark.parametrize("options", [(), ("--theme", "playroom", "--language", "ar")], ids=["walnut", "playroom"])
def test_every_activity_fits_the_smallest_phone_with_no_axe_finding(new_page, term, options):
    page = opened(new_page, term(*options), size=(320, 568), reduced_motion="reduce")
    for name in ACTIVITIES:
        page.press("#practise" if name == "practise" else f"#tab-{name}", "Enter")
        assert (name, page.evaluate(OVERFLOW), Table(page).axe_findings()) == (name, [0, 0], [])


def test_it_plays_where_nothing_can_be_saved(new_page, term):
    page = new_page()
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    page.goto(term().as_uri() + "#unit=2&activity=practise")
    page.wait_for_selector("html[data-ready]")
    take_quiz(PlaywrightEngine(page), SKY)
    expect(page.locator("#result")).to_contain_text("Progress cannot be saved here.")


@pytest.mark.parametrize("fragment", ["classic", "parlour", "", "#unit=1&activity=look", "#unit=1&activity=quiz"])
def test_a_host_scrolls_over_every_kind_of_game(new_page, packed, term, site, fragment):
    path = packed("--edition", fragment) if fragment.isalpha() else term()
    page, game = new_page(), site.add("game.html", path.read_bytes()) + fragment * (not fragment.isalpha())
    page.goto(site.add("host.html", f'<iframe src="{game}" width=500 height=700></iframe><p style="height:3000px">'))
    page.frames[1].wait_for_selector("html[data-ready]")
    page.mouse.move(250, 400)
    page.mouse.wheel(0, 300)
    page.wait_for_function("scrollY > 100")
