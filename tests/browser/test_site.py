"""The whole journey, against a plain static server: make, link, play, go offline, hand in, and read the results."""

import json

import pytest

from linnet_cli import build_link, make_recipe
from linnet_cli.sources.languages import read_language
from tests.browser.engines import PlaywrightEngine
from tests.browser.host import hosting_site
from tests.browser.lesson import take_quiz
from tests.browser.maker import FRUIT, as_list


@pytest.fixture
def host(tmp_path):
    with hosting_site(tmp_path) as server:
        yield server


def type_in(engine, field, text):
    engine.evaluate(f"""Object.assign(document.querySelector("{field}"), {{value: {json.dumps(text)}}})
        .dispatchEvent(new Event("input", {{bubbles: true}}))""")


def press(engine, *selectors):
    for selector in selectors:
        engine.wait_for(selector)
        engine.evaluate(f'document.querySelector("{selector}").click()')


def only_own_files(engine, host):
    if isinstance(engine, PlaywrightEngine):
        engine.page.close()
        engine.page.noise[:] = [line for line in engine.page.noise if not line.startswith(host.address)]


def test_the_whole_journey(engine, host):
    engine.open(host.address)
    engine.wait_for("html[data-ready][data-offline]")
    type_in(engine, "#list", as_list(FRUIT))
    press(engine, "#add-list", "#give", "#give-dialog[open] #give-hand-in")
    engine.wait_for("#give-hand-in:checked")
    engine.evaluate("document.getElementById('link-activity').value = 'quiz'")
    engine.evaluate("document.getElementById('link-activity').dispatchEvent(new Event('change', {bubbles: true}))")
    engine.wait_for("#open-link[href*='activity=quiz']")
    link = engine.evaluate("document.getElementById('link').value")

    engine.resize(375, 667)
    engine.open(link)
    engine.wait_for("html[data-ready][data-activity=quiz]")
    host.is_down = True
    engine.open("about:blank")
    engine.open(link)
    engine.wait_for("html[data-ready][data-activity=quiz]")
    take_quiz(engine, FRUIT, misses=1)
    type_in(engine, "#name", "Zoë")
    press(engine, "#hand-in")
    engine.wait_for("#handing-in[data-step=code]")
    code = engine.evaluate("document.getElementById('code').textContent")
    press(engine, "#home", "[data-edition=home][data-ready] #my-codes:not([hidden])")
    assert engine.evaluate("document.querySelector('#code-list code').textContent") == code
    assert engine.evaluate("document.querySelector('#games .due').textContent") == "1 due"

    engine.resize(1280, 800)
    engine.open(host.address)
    press(engine, "[data-ready] #markbook")
    engine.wait_for("#codes")
    type_in(engine, "#codes", f"[16:02] done! {code}\n[16:03] {code}")
    press(engine, "#read-codes")
    engine.wait_for("#class-table tbody tr")
    cells = engine.evaluate(
        "[...document.querySelectorAll('#class-table tbody :is(th, td)')].map(cell => cell.textContent)"
    )
    assert cells == ["Zoë", "75%", "75%", "1", "✕", "✓", "✓", "✓"]
    only_own_files(engine, host)


def test_a_link_that_is_cut_short_says_so_in_the_pupils_language(new_page, host):
    page = new_page(locale="de-AT")
    page.goto(str(build_link(make_recipe(deck=FRUIT), host.address))[:-9])
    assert page.wait_for_selector("#refusal").inner_text() == read_language("de")["words"]["link"]["link_cut_short"]
    only_own_files(PlaywrightEngine(page), host)


def test_a_links_text_is_only_text(new_page, host):
    page, text = new_page(), "</script><img src=x onerror=alert(1)>"
    page.goto(str(build_link(make_recipe(deck=[(text, "b"), ("c", "d")], title=text, activities="look"), host.address)))
    page.wait_for_selector("html[data-ready]")
    assert (page.title(), page.locator("img").count(), text in page.inner_text("#look-list")) == (text, 0, True)
    only_own_files(PlaywrightEngine(page), host)
