"""What only a browser shows of typing, flashcards, learners and the room that a phone has."""

import pytest
from playwright.sync_api import expect

from tests.browser.engines import PlaywrightEngine
from tests.browser.lesson import take_quiz
from tests.browser.maker import as_list
from tests.browser.table import OVERFLOW, Table

FAMILY = [["brother", "le frère"], ["elder", "aîné(e)"], ["boy", "le garçon"], ["sights", "Sehenswürdigkeiten"]]
BOX = "selector => document.querySelector(selector).getBoundingClientRect().toJSON()"
# As an iPhone's keyboard does it: the page keeps its height, and less of it is in sight.
RAISE_KEYBOARD = """() => {
    Object.defineProperty(visualViewport, "height", {value: 330});
    visualViewport.dispatchEvent(new Event("resize"));
}"""


@pytest.fixture(scope="module")
def family(packed, tmp_path_factory):
    path = tmp_path_factory.mktemp("family") / "family.txt"
    path.write_text(as_list(FAMILY), encoding="utf-8")
    return lambda *options: packed("--deck", path, "--activities", "all", "--hand-in", "--seed", "7", *options)


def opened(new_page, path, activity, size=(375, 667), **options):
    page = new_page(size=size, reduced_motion="reduce", **options)
    page.goto(f"{path.as_uri()}#activity={activity}")
    page.wait_for_selector("html[data-ready]")
    return page


def test_typing_keeps_its_field_above_the_keyboard_and_waits_for_an_input_method(new_page, family):
    page = opened(new_page, family("--answers", "type"), "quiz")
    assert Table(page).axe_findings() == []
    page.click("#answer")
    page.evaluate(RAISE_KEYBOARD)
    assert 0 <= page.evaluate(BOX, "#ask")["top"] < page.evaluate(BOX, "#letters")["bottom"] <= 330
    assert page.evaluate("[ask.translate, answer.spellcheck, answer.autocomplete]") == [False, False, "off"]
    asked = page.inner_text("#ask").strip()
    for letter in dict(FAMILY)[asked]:
        if letter.isascii():
            page.keyboard.type(letter)
        else:
            page.get_by_role("button", name=letter, exact=True).click()
    page.dispatch_event("#answer", "keydown", {"key": "Enter", "isComposing": True})
    assert not page.get_attribute("#asking", "data-answer")
    page.keyboard.press("Enter")
    expect(page.locator("#ask")).not_to_have_text(asked)
    assert page.evaluate("[document.activeElement.id, answer.value, track.value > 0]") == ["answer", "", True]


def test_the_rail_takes_a_fifth_of_a_phone_and_a_low_screen_shows_the_mark(new_page, family):
    page = opened(new_page, family(), "look")
    for name in ("look", "match", "quiz"):
        page.press(f"#tab-{name}", "Enter")
        assert (name, page.evaluate(BOX, "#felt")["top"] <= 0.2 * 667) == (name, True)
    page.set_viewport_size({"width": 667, "height": 331})
    take_quiz(PlaywrightEngine(page), FAMILY, misses=1)
    mark = page.get_by_text("Your mark: 75%.").locator("visible=true").first
    expect(mark).to_be_in_viewport(ratio=1)
    assert page.evaluate(OVERFLOW) == [0, 0]


def test_one_pair_at_a_time_follows_keys_a_tap_and_a_swipe(new_page, family):
    page = opened(new_page, family(), "look")
    page.click("#one-by-one")
    assert page.evaluate(BOX, "#flash")["height"] > 0.6 * 667
    for key in ("Space", "PageDown", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("#flash-answer")).to_have_text("aîné(e)")
    page.click("#flash")
    expect(page.locator("#flash-count")).to_have_text("3 / 4")
    page.dispatch_event("#flash", "pointerdown", {"pointerType": "touch", "clientX": 100, "clientY": 300})
    page.dispatch_event("#flash", "pointerup", {"pointerType": "touch", "clientX": 300, "clientY": 310})
    expect(page.locator("#flash-count")).to_have_text("2 / 4")
    assert (page.evaluate(OVERFLOW), Table(page).axe_findings()) == ([0, 0], [])
    page.click("#flashcards .full-screen")
    page.wait_for_function("document.fullscreenElement")


def test_a_second_learner_by_keyboard_and_the_question_on_a_new_visit(new_page, family):
    page = opened(new_page, family(), "quiz")
    take_quiz(PlaywrightEngine(page), FAMILY)
    page.fill("#name", "Ana")
    page.keyboard.press("Enter")
    expect(page.locator("#code")).to_contain_text("L2")
    code = page.text_content("#code")
    page.press("#who", "Enter")
    page.press("#new-learner", "Enter")
    page.keyboard.type("Bo\n")
    expect(page.locator("#who-name")).to_have_text("Bo")
    expect(page.locator("#outcome")).to_be_hidden()
    visit = opened(new_page, family(), "quiz", context=page.context)
    visit.locator("#learners button", has_text="Ana").click()
    expect(visit.locator("#code")).to_have_text(code)
    visit.click("#who")
    assert Table(visit).axe_findings() == []


def test_both_cards_of_a_held_miss_can_be_read_on_the_smallest_phone(open_table, tmp_path):
    rows = [f"Geschwindigkeitsbegrenzung{letter},Eichhörnchenschwanzspitze{letter}" for letter in "abcdefghijklmno"]
    (tmp_path / "long.csv").write_text("\n".join(rows), encoding="utf-8")
    table = open_table("--deck", tmp_path / "long.csv", "--size", "hard", "--seed", "7", size=(320, 568))
    labels = [table.card(card).locator(".word").text_content() for card in table.miss()]
    for label in labels:
        expect(table.page.locator("#loupe")).to_contain_text(label)
    assert min(table.each("#loupe .word", "parseFloat(getComputedStyle(it).fontSize)")) >= 10


def test_a_saved_game_outlasts_another_frame_above_it(new_page, packed, site):
    page, game = new_page(), site.add("game.html", packed("--edition", "parlour", "--seed", "7").read_bytes())
    frame = f'<iframe name="game" src="{game}" width=600 height=600></iframe>'
    page.goto(site.add("host.html", frame))
    table = Table(page.frame("game"))
    table.tap(*table.pairs()[0])
    page.goto(site.add("host.html", '<iframe srcdoc="A video"></iframe>' + frame))
    expect(page.frame("game").locator(".matched")).to_have_count(2)
