import pytest

from tests.browser.table import PARLOUR, Table

# Holds the game back at the point where it unpacks itself, until `release()`.
HOLD_START = """
const held = new Promise(resolve => { window.release = resolve; }), text = Response.prototype.text;
Response.prototype.text = function () { return held.then(() => text.call(this)); };
"""
HARD = ("--size", "hard", "--seed", "7")


@pytest.fixture
def loading(new_page, packed):
    def open_held(*options, **page_options):
        page = new_page(**page_options)
        page.add_init_script(HOLD_START)
        page.goto(packed(*options).as_uri())
        assert page.get_attribute("html", "data-ready") is None
        return page

    return open_held


def started(page):
    page.evaluate("release()")
    return Table(page)


@pytest.mark.parametrize(("options", "size"), [((), (1280, 800)), (HARD, (1280, 800)), (HARD, (375, 667))])
def test_the_first_frame_is_what_the_game_then_draws(loading, options, size):
    page = loading(*options, size=size)
    page.evaluate("document.fonts.ready")
    look = "all => all.map(it => [it.innerText, ...['x', 'y', 'width'].map(side => it.getBoundingClientRect()[side])])"
    before = page.eval_on_selector_all(".card, .rail", look)
    after = started(page).page.eval_on_selector_all(".card, .rail", look)
    assert [[part[0], *(pytest.approx(side, abs=1) for side in part[1:])] for part in before] == after


@pytest.mark.parametrize("options", [(), HARD])
def test_a_tap_while_loading_is_played(loading, options):
    page = loading(*options, size=(375, 667))
    page.locator(".card").nth(7).click()
    assert started(page).up == [7]


@pytest.mark.parametrize("options", [(), HARD])
def test_a_click_that_begins_while_loading_is_played(loading, options):
    page = loading(*options, size=(375, 667))
    page.locator(".card").nth(7).hover()
    page.mouse.down()
    table = started(page)
    page.mouse.up()
    page.wait_for_selector(".card.up")
    assert table.up == [7]


def test_keys_while_loading_are_played_in_order(loading):
    page = loading()
    for key in ("Tab", "Tab", "ArrowDown", "Enter", "ArrowRight", "Space"):
        page.keyboard.press(key)
    table = started(page)
    assert (table.text("#live"), table.focused) == ("Moon paired.", 5)


@pytest.mark.parametrize("options", [(), PARLOUR])
def test_without_scripts_the_table_says_what_to_do(new_page, packed, options):
    page = new_page(java_script_enabled=False)
    page.goto(packed(*options).as_uri())
    assert "needs JavaScript" in page.inner_text("main")
    assert page.locator(".card:visible").count() == 16


def test_a_failed_start_says_what_to_do(new_page, packed):
    page = new_page()
    page.add_init_script("delete window.DecompressionStream")
    page.goto(packed().as_uri())
    page.wait_for_selector("#no-start")
    assert page.inner_text("main").startswith("The game could not start. Reload the page")
    assert "DecompressionStream" in page.noise.pop()


def test_the_files_own_policy_forbids_connections(open_table, site):
    table = open_table()
    address = site.add("listener.html", "")
    assert table.page.evaluate("url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'no')", address) == "no"
    assert site.requests == []
    assert "connect-src" in table.page.noise[0]
    table.page.noise.clear()


@pytest.mark.parametrize("size", ["Easy", "Hard"])
def test_on_a_return_visit_an_early_tap_turns_the_card_that_comes_under_it(loading, size):
    page = started(loading(*PARLOUR, size=(375, 667))).page
    page.click("#gear")
    page.get_by_label(size).check()
    page.reload()
    page.mouse.click(200, 500)
    (turned,) = started(page).boxes(".card.up[tabindex='0']")
    assert turned["left"] < 200 < turned["right"]
    assert turned["top"] < 500 < turned["bottom"]


@pytest.mark.parametrize("share", [0.006, 0.02, 0.12, 0.2, 0.6])
def test_a_file_cut_off_anywhere_says_so(new_page, packed, site, share):
    page, whole = new_page(), packed().read_bytes()
    page.goto(site.add("cut.html", whole[: int(len(whole) * share)]))
    page.get_by_text("the file may be damaged").wait_for()
    assert page.get_attribute("html", "data-ready") is None
    page.noise.clear()  # What is left of a script or style no longer matches its hash.


@pytest.mark.parametrize(
    ("old", "new", "notice"),
    [
        ('{"format":1', '{"format":4', "made by a newer Linnet"),
        ('{"format":1', '{"format"', "file is damaged"),
        ('"pairs":[[', '"pears":[[', "may be damaged"),
    ],
)
def test_a_document_that_cannot_be_played_says_why(new_page, packed, site, old, new, notice):
    page = new_page()
    page.goto(site.add("game.html", packed(*PARLOUR).read_text(encoding="utf-8").replace(old, new)))
    page.wait_for_selector(".trouble[role]:visible")
    assert [notice in text for text in page.locator(".trouble:visible").all_inner_texts()] == [True]
    page.noise.clear()


@pytest.mark.parametrize("line", ["self._deck = Deck(", "said = ("])
def test_source_shows_a_python_error_at_start_up_or_in_play(new_page, packed, site, line):
    page = new_page()
    page.goto(site.add("game.html", packed("--source").read_text(encoding="utf-8").replace(line, line + "1 / 0, ")))
    page.locator(".card").first.dispatch_event("click")
    traceback = page.inner_text("pre.trouble")
    assert ("ZeroDivisionError" in traceback, line in traceback, traceback in page.noise) == (True, True, True)
    page.noise.clear()
