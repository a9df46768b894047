"""Work is never lost."""

import json

from playwright.sync_api import expect

from tests.browser.maker import FRUIT, document_in
from tests.paths import ROOT

STAR = ROOT / "docs" / "examples" / "shapes" / "star.svg"
ASKS_BEFORE_LEAVING = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
REFUSE = "() => { throw new DOMException('', 'QuotaExceededError'); }"
BLOCKED = f"""for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, {{get: {REFUSE}}})"""


def test_a_new_tab_has_the_draft_while_the_last_one_is_still_open(open_maker):
    maker = open_maker()
    maker.add(FRUIT)
    maker.give(STAR)
    maker.page.fill("#list", "not - added")
    maker.page.wait_for_function("() => Object.values(localStorage).join().includes('not - added')")
    maker.wait_until_saved()
    later = open_maker(context=maker.page.context)
    assert (later.rows, later.page.input_value("#list")) == ([*FRUIT, ["star", ""]], "not - added")
    expect(later.page.locator("#no-start")).to_be_hidden()
    assert later.download().read_bytes() == maker.download().read_bytes()


def test_two_tabs_follow_each_other(open_maker):
    one = open_maker()
    one.add(FRUIT)
    one.wait_until_saved()
    other = open_maker(context=one.page.context)
    other.give(STAR)
    other.wait_until_saved()
    one.page.wait_for_selector(".pair img")
    one.page.fill("#title", "First tab")
    expect(other.page.locator("#title")).to_have_value("First tab")
    assert one.reload().rows == other.reload().rows == [*FRUIT, ["star", ""]]
    one.page.click("#my-games")
    expect(one.page.locator("#drafts li")).to_have_count(1)


def test_a_media_store_that_never_answers_loses_nothing(open_maker):
    maker = open_maker()
    maker.give(STAR)
    maker.add(FRUIT)
    maker.wait_until_saved()
    maker.page.add_init_script("if (top === self) indexedDB.open = () => ({})")
    maker = maker.reload()
    maker.page.fill("#title", "Edited")
    maker.page.click("#download")
    expect(maker.page.locator("#said")).to_contain_text("They are not lost")
    maker.page.evaluate("delete indexedDB.open")
    maker.page.wait_for_selector(".pair img")
    game = document_in(maker.download())
    assert (game["options"]["title"], len(game["deck"]["media"]), len(game["deck"]["pairs"])) == ("Edited", 1, 5)


def test_a_new_game_leaves_the_last_among_my_games(open_maker):
    maker = open_maker()
    page = maker.page
    maker.add(FRUIT)
    page.click("#new")
    assert maker.reload().rows == []
    page.fill("#title", "Second")
    page.click("#my-games")
    expect(page.locator(".draft bdi")).to_have_text(["Second", "apple, pear, cherry"])
    page.locator(".draft").last.click()
    expect(maker.part(3, "text-0")).to_have_value("plum")
    page.click("#my-games")
    page.dblclick("#delete-0", delay=210)
    for _ in range(3):  # A held key.
        page.keyboard.down("Enter")
        page.wait_for_timeout(450)
    page.keyboard.up("Enter")
    expect(page.locator(".draft")).to_have_count(2)
    page.click("#delete-0")
    expect(page.locator(".draft bdi")).to_have_text(["apple, pear, cherry"])
    page.keyboard.press("Enter")
    expect(page.locator(".draft bdi")).to_have_text(["Second", "apple, pear, cherry"])


def test_blocked_storage_is_said_and_leaving_asks_until_the_game_is_downloaded(open_maker):
    maker = open_maker(script=BLOCKED)
    expect(maker.page.locator("#not-saved")).to_be_visible()
    assert not maker.page.evaluate(ASKS_BEFORE_LEAVING)
    maker.add(FRUIT)
    assert maker.page.evaluate(ASKS_BEFORE_LEAVING)
    maker.page.click("#new")  # Its question is answered with No.
    assert maker.rows == FRUIT
    maker.download()
    assert not maker.page.evaluate(ASKS_BEFORE_LEAVING)
    maker.page.fill("#list", "not - added")
    maker.download()
    expect(maker.page.locator("#said")).to_contain_text("The pasted list is not in the game yet.")
    assert maker.page.evaluate(ASKS_BEFORE_LEAVING)


def test_files_that_are_being_read_stay_with_their_game(open_maker):
    maker = open_maker()
    page = maker.page
    page.evaluate("""() => {
        const { readers } = linnetBridge.files, { picture } = readers;
        readers.picture = async (...given) => (await new Promise(go => window.goOn = go), picture(...given));
    }""")
    page.set_input_files("#files", STAR)
    page.click("#new")
    page.evaluate("goOn()")
    maker.wait_for_files()
    page.click("#my-games")
    assert (maker.rows, page.locator(".draft bdi").all_text_contents()) == ([], ["star"])


def test_storage_that_is_too_full_for_a_picture_is_said(open_maker):
    maker = open_maker(script=f"IDBObjectStore.prototype.put = {REFUSE}")
    maker.add(FRUIT)
    maker.give(STAR)
    expect(maker.page.locator("#not-saved")).to_be_visible()
    expect(maker.page.locator("#said")).to_contain_text("cannot save your work")
    assert maker.page.evaluate(ASKS_BEFORE_LEAVING)
    later = open_maker(context=maker.page.context)
    assert later.rows == FRUIT
    expect(later.page.locator("#faults")).to_contain_text("star.svg could not be saved")


def test_a_draft_of_format_1_opens(open_maker):
    fixture = json.loads((ROOT / "tests" / "fixtures" / "draft-format-1.json").read_text(encoding="utf-8"))
    maker = open_maker()
    maker.page.evaluate(
        """({key, record, media}) => new Promise(done => {
            localStorage.setItem(key, JSON.stringify(record));
            linnetBridge.store.writeMedia(key, JSON.stringify(media), "[]", done);
        })""",
        fixture,
    )
    made = document_in(open_maker(context=maker.page.context).download())
    assert (made["options"]["title"], made["deck"]["labels"]) == (
        "Tiere",
        ["dog", "der Hund", "cat", "half", "1 over 2"],
    )
    assert [file["url"] for file in made["deck"]["media"]] == list(fixture["media"].values())
