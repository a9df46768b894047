"""Every language and theme, on the smallest screens."""

import pytest

from linnet_cli.shell import files_in
from tests.browser.table import OVERFLOW
from tests.paths import FRENCH, SHAPES

PHONES = [(320, 568), (568, 320)]
# Each piece of text that runs out of the box that should hold it, or over another.
CLIPPED = """holders => [...document.querySelectorAll(holders)].filter(it => it.checkVisibility()).flatMap(holder => {
    const frame = holder.getBoundingClientRect(), scrolls = holder.matches(".sheet-body, .slip");
    const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT), range = new Range(), faults = [], seen = [];
    for (let node; (node = walker.nextNode()); ) {
        if (!node.data.trim() || !node.parentElement.checkVisibility({visibilityProperty: true})) continue;
        range.selectNodeContents(node);
        for (const {left, right, top, bottom} of range.getClientRects()) {
            const middle = (top + bottom) / 2, beside = it => it.left >= right - 1 || left >= it.right - 1;
            const over = seen.some(it => it.node != node && !beside(it) && Math.abs(it.middle - middle) < 8);
            const tall = middle < frame.top + 3 || middle > frame.bottom - 3;
            const wide = left < frame.left - 1 || right > frame.right + 1;
            if (wide || (!scrolls && (tall || over))) faults.push(node.data);
            seen.push({node, left, right, middle});
        }
    }
    return faults;
})"""
HOLDERS = ".rail, #note, .score, .button, .choice, .slip, .sheet-head, .sheet-body"


def assert_whole_on_phones(table):
    for width, height in PHONES:
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate("new Promise(requestAnimationFrame)")
        assert (table.page.evaluate(CLIPPED, HOLDERS), table.page.evaluate(OVERFLOW)) == ([], [0, 0]), (width, height)
        assert min(min(box["width"], box["height"]) for box in table.boxes(".card, .tools button")) >= 44
        assert max(box["bottom"] for box in table.boxes(".rail button, #again")) <= height


@pytest.mark.parametrize("code", files_in("words"))
def test_nothing_is_clipped_in_any_language(open_table, code):
    classic = open_table("--language", code, reduced_motion="reduce")
    classic.win()
    assert_whole_on_phones(classic)

    table = open_table("--language", code, "--deck", FRENCH, "--speak", "--seed", "7", reduced_motion="reduce")
    assert_whole_on_phones(table)
    table.win()
    assert_whole_on_phones(table)
    table.click_on("#gear", "[value=computer]", "summary", "#clear")
    assert_whole_on_phones(table)
    table.click_on("[value=two]", "#close")
    table.click(*(pair[0] for pair in table.pairs(seed=9)[:2]))
    assert_whole_on_phones(table)


def test_arabic_mirrors_the_rail_but_not_the_deal(open_table):
    table = open_table("--language", "ar")
    assert table.boxes("#restart")[0]["x"] < table.boxes(".brand")[0]["x"]
    table.tap(0)
    table.press("ArrowRight")
    assert (table.focused, table.boxes(".card")[0]["x"], table.boxes(".card")[1]["x"]) == (1, 307, 477)


def test_each_side_is_marked_with_its_language(open_table):
    table = open_table("--deck", FRENCH, "--seed", "7", "--language", "de")
    answer = table.each(".card.answer", "+it.dataset.card")[0]
    table.tap(answer)
    assert table.each(".card.up:lang(fr) .word, #live :lang(fr)", "it.textContent") == [table.text("#live")] * 2
    assert table.each(".card:not(.up):not(:lang(de))", "1") == []


@pytest.mark.parametrize("theme", files_in("themes"))
def test_axe_finds_nothing_in_any_theme(open_table, theme):
    table = open_table("--theme", theme, "--deck", FRENCH, "--players", "two", "--seed", "7", size=(375, 667))
    table.miss()
    assert table.axe_findings() == []
    table.page.click("#restart")
    table.win(seed=8)
    assert table.axe_findings() == []
    table.page.click("#gear")
    assert table.axe_findings() == []


def test_the_first_frame_has_its_words_colours_and_backs_with_no_script(new_page, packed):
    page = new_page(java_script_enabled=False)
    options = ("--deck", FRENCH, "--language", "es", "--color", "back=#123456", "--card-back", SHAPES / "star.svg")
    page.goto(packed(*options, "--hide", "clock,settings").as_uri())
    look = """it => [getComputedStyle(it).backgroundColor,
        ...["backgroundImage", "borderRadius"].map(name => getComputedStyle(it, "::after")[name].slice(0, 19))]"""
    question, answer = (page.eval_on_selector(f"{card} .back", look) for card in (".card:not(.answer)", ".answer"))
    assert question == ["rgb(18, 52, 86)", 'url("data:image/svg', "8%"]
    assert (answer[0] != question[0], answer[1:]) == (True, [question[1], "50%"])
    assert ("JavaScript" in page.inner_text("main"), "needs" in page.inner_text("body")) == (True, False)
    assert page.locator("#clock:visible, #gear:visible, dialog").count() == 0
