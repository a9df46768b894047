"""Runs the examples in docs/embedding.md, and what that page promises."""

import re

import pytest

from linnet_cli.brython.stock import stock_runtime
from tests.browser.table import OVERFLOW, PARLOUR, Table
from tests.paths import ROOT

DOC = (ROOT / "docs" / "embedding.md").read_text(encoding="utf-8")
SNIPPET, RESULT_HOST = re.findall(r"```html\n(.*?)```", DOC, re.DOTALL)
(HOST_POLICY,) = re.findall(r"```text\n(.*?)\n```", DOC, re.DOTALL)
HEAD = """<!DOCTYPE html><link rel="icon" href="data:,"><style>body { margin: 0 } * { color: red !important }</style>
<script>const heard = []; addEventListener("message", event => heard.push(event.data))</script>"""


@pytest.fixture
def embed(linnet, packed, site):
    def snippet(options=(), *flags):
        site.add("linnet.html", packed(*options).read_bytes())
        return linnet("embed", packed(*options), *flags).stdout

    return snippet


@pytest.fixture
def host(new_page, site):
    def open_host(body, policy=None, **page_options):
        page = new_page(**page_options)
        page.goto(site.add("host.html", HEAD + body, policy))
        return page

    return open_host


def games_in(page):
    return [Table(frame.content_frame()) for frame in page.query_selector_all("iframe")]


def heard(page, count):
    page.wait_for_function("count => heard.length >= count", arg=count)
    return page.evaluate("heard")


def test_the_documented_host_shows_the_result_and_deals_again(embed, host):
    assert embed() == SNIPPET
    page = host(SNIPPET + RESULT_HOST, size=(1280, 1100))
    (game,) = games_in(page)
    game.miss()
    game.page.wait_for_selector(".up", state="detached")
    game.win()
    page.get_by_text("8 pairs in 9 moves").wait_for()
    page.click(".linnet-result button")
    messages = heard(page, 12)
    assert (messages[-1]["seed"], game.text("#moves")) == (20261005, "0 moves")
    assert page.evaluate("document.activeElement.textContent") == "Deal again"

    rows = re.findall(r"^\| `(\w+)` \| .* \| (.*) \|$", DOC, re.MULTILINE)
    documented = {kind: {"source", "version", "type", "seed", *re.findall(r"\w+", fields)} for kind, fields in rows[1:]}
    assert {message["type"]: set(message) for message in messages} == documented


@pytest.mark.parametrize("options", [(), ("--size", "hard", "--seed", "7")], ids=["classic", "parlour"])
def test_the_whole_table_shows_in_any_column(embed, host, options):
    page = host(embed(options))
    (game,) = games_in(page)
    game.win()
    for width in (280, 300, 320, 360, 500, 630, 700, 760, 761, 900, 1100, 1200):
        page.eval_on_selector("body", "(body, width) => body.style.width = width + 'px'", width)
        game.page.wait_for_selector("body")
        page.screenshot()  # Waits for a frame in which both documents have been laid out.
        assert (game.page.evaluate("innerWidth"), game.page.evaluate(OVERFLOW)) == (width, [0, 0])
        assert min(card["width"] for card in game.boxes(".card")) >= 44


def test_an_inline_game_plays_under_the_documented_policy(embed, host, site):
    page = host(embed(("--title", 'Zoë\'s "&amp;" game'), "--inline"), HOST_POLICY)
    (game,) = games_in(page)
    game.win()
    assert (game.text(".brand i"), game.text("#moves")) == ('Zoë\'s "&amp;" game', "8 moves")
    assert site.requests == ["/host.html"]


@pytest.mark.parametrize(("flags", "kept"), [((), "None yet"), (("--allow-saving",), "8 moves")])
def test_bests_are_kept_only_if_the_owner_allows(embed, host, flags, kept):
    page = host(embed(PARLOUR, *flags))
    page.noise.clear()  # Chromium warns that a same-origin sandbox is no wall, as the doc does.
    games_in(page)[0].win()
    page.reload()
    (game,) = games_in(page)
    page.noise.clear()
    game.page.click("#gear")
    assert game.text("#best-medium").startswith(kept)


def test_games_on_one_page_are_independent_even_when_they_save(embed, host):
    page = host(embed(PARLOUR, "--allow-saving") * 2)
    games_in(page)[0].tap(3)
    page.reload()
    assert [game.up for game in games_in(page)] == [[3], []]
    assert all("allow-same-origin" in line for line in page.noise)
    page.noise.clear()


@pytest.mark.parametrize("hiding", ["<details>", "<details hidden open>"])
def test_a_hidden_game_fits_when_shown(embed, host, hiding):
    page = host(f"{hiding}{embed(('--size', 'hard'))}</details>")
    heard(page, 1)
    page.eval_on_selector("details", "details => Object.assign(details, {open: true, hidden: false})")
    (game,) = games_in(page)
    game.page.wait_for_selector("[aria-colindex='6']")
    assert game.page.evaluate(OVERFLOW) == [0, 0]
    assert game.each(".card", "+it.dataset.card") == list(range(30))


@pytest.mark.parametrize("options", [(), PARLOUR], ids=["classic", "parlour"])
def test_the_game_takes_neither_focus_scroll_keys_nor_styles(embed, host, options):
    page = host('<input><div style="height:600px"></div>' + embed(options))
    page.focus("input")
    (game,) = games_in(page)
    page.evaluate("frames[0].postMessage({target: 'linnet', type: 'deal', seed: 5}, '*')")
    page.keyboard.type("nr")
    assert (page.input_value("input"), heard(page, 2)[-1]["seed"]) == ("nr", 5)
    game.win(seed=5)
    assert (page.evaluate("scrollY"), game.style("#moves", "color")) == (0, ["rgb(28, 25, 21)"])


@pytest.mark.parametrize("pasted", ["{0}{0}{1}", "{0}{1}{0}{1}", "{1}<iframe></iframe>{0}{0}"])
def test_the_documented_block_serves_any_number_of_games(embed, host, pasted):
    page = host(pasted.format(embed(), RESULT_HOST))
    heard(page, 2)
    one, other = (Table(frame) for frame in page.frames if frame.url.endswith("linnet.html"))
    other.win()
    page.get_by_text("8 pairs in 8 moves").wait_for()
    assert page.locator("output").all_text_contents() == ["", "8 pairs in 8 moves"]
    one.tap(0)
    page.locator(".linnet-result button").last.dispatch_event("click")
    other.page.wait_for_selector(".up", state="detached")
    assert (one.up, page.evaluate("heard.filter(it => it.type == 'deal').length")) == ([0], 1)


def test_strangers_and_malformed_messages_are_ignored(embed, host):
    page = host(embed() + "<iframe srcdoc='stranger'></iframe>")
    heard(page, 1)
    page.frames[2].evaluate("parent.frames[0].postMessage({target: 'linnet', type: 'deal', seed: 1}, '*')")
    page.evaluate("""() => {
        const deal = {target: "linnet", type: "deal"}, cycle = {};
        cycle.self = cycle;
        const seeds = [NaN, -1, 2 ** 32, 1.5, "3", null, true, 4n, {}];
        for (const data of [undefined, null, 7, "deal", [], new Map(), cycle, ...seeds.map(seed => ({...deal, seed}))])
            frames[0].postMessage(data, "*");
        frames[0].postMessage({...deal, seed: 4294967295}, "*");
    }""")
    assert [message["seed"] for message in heard(page, 2)] == [20261004, 4294967295]


@pytest.mark.parametrize(("fragment", "seed"), [("#seed=42", 42), ("#seed=4.2", 20261004)])
def test_the_address_picks_the_first_deal(embed, host, fragment, seed):
    assert heard(host(embed((), "--url", "linnet.html" + fragment)), 1)[0]["seed"] == seed


def test_a_host_may_run_brython_itself(embed, host, site):
    site.add("brython.js", stock_runtime())
    own = """<script src="brython.js"></script>
        <script type="text/python">from browser import document; document.title = "own"</script>"""
    page = host(own + embed((), "--inline"))
    games_in(page)[0].win()
    assert (heard(page, 10)[-1]["type"], page.title()) == ("win", "own")


def test_the_result_goes_below_a_flex_row(embed, host):
    page = host(f'<div style="display:flex">{embed() * 2}</div>' + RESULT_HOST, size=(1280, 1100))
    page.wait_for_selector(".linnet-result + .linnet-result")
    assert page.locator("div + .linnet-result").count() == 1
