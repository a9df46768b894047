"""Phones, frames and links, in each engine. A frame stands in for a phone's screen, which not every driver can make."""

import json

import pytest

from tests.browser.table import PARLOUR, pair_places
from tests.paths import FRENCH

HOST = '<!DOCTYPE html><link rel="icon" href="data:,"><body style="margin:0">{}'
# As iOS sends them: every one a first click, on whatever is under the finger by then.
DOUBLE_TAP = """(selector => {
    const box = document.querySelector(selector).getBoundingClientRect();
    const at = {clientX: box.x + box.width / 2, clientY: box.y + box.height / 2};
    Object.assign(at, {detail: 1, bubbles: true, cancelable: true});
    const taps = ["pointerdown", "click", "pointerdown", "click"].map(type => new MouseEvent(type, at));
    for (const tap of taps) document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(tap);
})"""
OUT_OF_SIGHT = """(selector => [...document.querySelectorAll(selector)].filter(it => {
    const box = it.getBoundingClientRect();
    return !box.width || box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
}).length)"""
ROWS = "[...document.querySelectorAll('.row')].map(row => [...row.children].map(card => +card.dataset.card))"


@pytest.fixture
def phone(engine, packed, site):
    def open_phone(options, size, fragment=""):
        site.add("game.html", packed(*options).read_bytes())
        frame = f'<iframe src="game.html{fragment}" width="{size[0]}" height="{size[1]}" style="border:0"></iframe>'
        engine.open(site.add("host.html", HOST.format(frame)), in_frame=True)
        engine.wait_for("html[data-ready]")

    return open_phone


def text(engine, selector):
    return engine.evaluate(f"document.querySelector({json.dumps(selector)}).textContent")


def find_pairs(engine, count=None, seed=None):
    config = json.loads(text(engine, "#config"))
    pairs = pair_places(config, engine.evaluate("document.querySelectorAll('.card').length"), seed)[:count]
    engine.evaluate(f"{pairs}.flat().forEach(index => document.querySelector(`[data-card='${{index}}']`).click())")


@pytest.mark.parametrize("size", [(667, 375), (568, 320)], ids=str)
def test_the_whole_classic_table_shows_on_a_phone_on_its_side(engine, phone, size):
    phone((), size)
    find_pairs(engine)
    assert (text(engine, "#note"), engine.evaluate(f"{OUT_OF_SIGHT}('.card, #note, #restart')")) == (
        "All paired in 8 moves.",
        0,
    )


@pytest.mark.parametrize("options", [(), PARLOUR], ids=["classic", "parlour"])
def test_a_double_tap_on_restart_deals_once(engine, phone, options):
    phone(options, (375, 667))
    engine.evaluate(f"{DOUBLE_TAP}('#restart')")
    find_pairs(engine, seed=json.loads(text(engine, "#config"))["seed"] + 1)
    assert text(engine, "#note").startswith("All paired in 8 moves.")


@pytest.mark.parametrize("size", [(320, 568), (1000, 700)], ids=str)
def test_a_double_tap_on_the_gear_opens_the_sheet_and_its_messages_are_in_sight(engine, phone, size):
    phone(PARLOUR, size)
    engine.evaluate(f"{DOUBLE_TAP}('#gear')")
    assert engine.evaluate("document.getElementById('settings').open")
    engine.evaluate("""(field => {
        field.focus(), field.scrollIntoView({block: "end"}), field.value = "x";
        document.getElementById("deal-typed").click();
    })(document.getElementById("deal-number"))""")
    edge = "document.querySelector('{}').getBoundingClientRect().{}".format
    assert engine.evaluate(edge("#deal-number", "bottom")) <= engine.evaluate(edge(".sheet-foot", "top"))
    assert text(engine, "#share-status").startswith("A deal is")
    assert engine.evaluate(f"{OUT_OF_SIGHT}('#share-status')") == 0


@pytest.mark.parametrize("key", ["Space", "Enter"])
@pytest.mark.parametrize("modifier", ["Control", "Alt"])
def test_a_key_with_a_modifier_turns_no_card(engine, phone, modifier, key):
    phone((), (800, 600))
    engine.click(".brand")
    engine.press("ArrowRight")
    engine.press(f"{modifier}+{key}")
    assert text(engine, "#live") == ""
    engine.press(key)
    assert text(engine, "#live") == "Leaf"


def test_a_link_from_a_wide_screen_gives_the_same_board_upright_and_leaves_the_own_game(engine, phone):
    phone(PARLOUR, (375, 667))
    find_pairs(engine, 2)
    phone(PARLOUR, (375, 667), "#seed=9&size=easy&mode=two&first=2&shape=wide")
    assert engine.evaluate(ROWS) == [[0, 4, 8], [1, 5, 9], [2, 6, 10], [3, 7, 11]]
    assert text(engine, "#note") == "Player 2’s turn."
    phone(PARLOUR, (375, 667))
    assert (text(engine, "#moves"), text(engine, "#note")) == ("2 moves", "Find the pairs.")


def test_text_is_fitted_again_when_its_font_arrives_without_an_event(engine, phone):
    options = ("--deck", FRENCH, "--seed", "7")
    phone(options, (360, 640))
    find_pairs(engine, 7)
    sizes = "[...document.querySelectorAll('.front .word')].map(word => word.style.fontSize)"
    engine.wait_until_still()
    played = engine.evaluate(sizes)
    phone(options, (360, 640))  # Resumed, so its cards are drawn before any font has loaded.
    engine.wait_until_still()
    assert (len(played), engine.evaluate(sizes)) == (14, played)


def test_arrows_in_a_frame_keep_the_cursor_in_sight(engine, packed, linnet, site):
    site.add("linnet.html", packed().read_bytes())
    body = f'<div style="height:70vh"></div>{linnet("embed", packed()).stdout}<div style="height:99vh"></div>'
    engine.open(site.add("host.html", HOST.format(body)), in_frame=True)
    engine.wait_for("html[data-ready]")
    engine.click(".brand")
    for _ in range(3):
        engine.press("ArrowDown")
    engine.wait_until_still()
    bottom = engine.evaluate("document.activeElement.getBoundingClientRect().bottom")
    engine.leave_frame()
    top, height = engine.evaluate("[document.querySelector('iframe').getBoundingClientRect().top, innerHeight]")
    assert 0 < top + bottom <= height + 1


def test_frames_share_a_flex_row_and_are_no_taller_than_the_window(engine, packed, linnet, site):
    site.add("linnet.html", packed().read_bytes())
    snippet = linnet("embed", packed()).stdout
    engine.open(
        site.add("host.html", HOST.format(f'<div style="display:flex;width:600px">{snippet * 2}</div>{snippet}'))
    )
    boxes = engine.evaluate("[...document.querySelectorAll('iframe')].map(it => [it.offsetWidth, it.offsetHeight])")
    assert [boxes[0][0], boxes[1][0], boxes[2][1]] == [300, 300, min(890, engine.evaluate("innerHeight"))]


def test_the_cards_follow_a_window_that_changes(engine, phone):
    widths = []
    phone(PARLOUR, (900, 700))
    for width, height in ((900, 700), (320, 568), (568, 320), (900, 700)):
        engine.evaluate(f"Object.assign(frameElement, {{width: {width}, height: {height}}}).offsetWidth")
        engine.wait_until_still()
        assert engine.evaluate(f"[innerWidth, {OUT_OF_SIGHT}('.card')]") == [width, 0]
        widths.append(engine.evaluate("document.querySelector('.card').offsetWidth"))
    assert widths[0] == widths[3] > widths[1] >= 44
