"""The page inside a SCORM package, played against scorm-again."""

import json
import zipfile

import pytest

from tests.browser.engines import PlaywrightEngine
from tests.browser.lesson import take_quiz
from tests.browser.maker import FRUIT, as_list
from tests.browser.table import OVERFLOW, Table
from tests.classroom.rules import check_calls
from tests.scorm_runtime import scorm_runtime

LONG = "🐘 " + "éléphant 🐘 " * 30
PAIRS = [
    ["crème brûlée", "dessert"],
    ["犬", "dog"],
    ["قطة", "<b>cat</b> & co"],
    ["🦊", "fox"],
    [LONG, "big"],
    ["a", "b"],
]
# An LMS's page. It notes each call, each refusal and what it held at its last commit.
HOST = """<!DOCTYPE html><link rel="icon" href="data:,"><script src="/scorm12.js"></script>
<style>body { margin: 0 } iframe { display: block; width: 100vw; height: 100vh; border: 0 }</style>
<script>
const runtime = new Scorm12API({ logLevel: 5, mastery_override: false });
runtime.loadFromJSON({ cmi: EARLIER });
Object.assign(window, { calls: [], refused: [], committed: null, API: {} });
for (const name of ["LMSInitialize", "LMSFinish", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSGetLastError"]) {
  API[name] = (...values) => {
    calls.push([name, ...values]);
    const answer = runtime[name](...values);
    if (runtime.LMSGetLastError() !== "0") refused.push([name, ...values]);
    if (name === "LMSCommit") committed = JSON.parse(JSON.stringify(runtime.renderCMIToJSONObject().cmi));
    return answer;
  };
}
TWIST
</script>BODY"""
HELD = "Your result is saved here, and will be sent as soon as it can be."
FRAME = '<iframe title="Game" src="/index.html"></iframe>'


@pytest.fixture(scope="module")
def game(linnet, tmp_path_factory):
    folder = tmp_path_factory.mktemp("scorm")
    recipe = f'format = "scorm"\nseed = 7\npass_mark = 80\npairs = {json.dumps(PAIRS, ensure_ascii=False)}'
    (folder / "game.toml").write_text(recipe, encoding="utf-8")
    assert linnet("pack", "game.toml", cwd=folder).returncode == 0
    return zipfile.ZipFile(folder / "linnet.zip").read("index.html")


@pytest.fixture
def launch(game, site, new_page):
    site.add("scorm12.js", scorm_runtime())
    site.add("index.html", game)

    def open_host(earlier=None, twist="", body=FRAME, **options):
        host = HOST.replace("EARLIER", json.dumps(earlier or {}).replace("<", "\\u003c"))
        page = new_page(**options)
        page.add_init_script("Math.random = () => 0.9")  # So that what is saved has a number beyond 31 bits.
        page.goto(site.add("host.html", host.replace("TWIST", twist).replace("BODY", body)))
        return page

    return open_host


def table_in(page):
    return Table(page.frames[-1])


def play(table, *cards):
    """A miss stays up until the next tap, which also turns its card."""
    script = "cards => cards.forEach(index => document.querySelector(`[data-card='${index}']`).click())"
    table.page.evaluate(script, cards)


def slip(table, seed=None):
    """Turns one card of the first pair when its partner has been seen, and misses. Another miss comes first."""
    (first, partner), (other, _), (third, _) = table.pairs(seed)[:3]
    play(table, partner, other, first, third)


def finish(table, seed=None):
    play(table, *[card for pair in table.pairs(seed)[1:] + table.pairs(seed)[:1] for card in pair])


def leave(page):
    """What the LMS keeps for the next visit."""
    page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    page.wait_for_function("calls.at(-1)[0] === 'LMSFinish'")
    assert page.evaluate("refused") == []
    check_calls(page.evaluate("calls"))
    kept = page.evaluate("committed")
    core = {"lesson_status": kept["core"]["lesson_status"], "score": kept["core"]["score"], "entry": "resume"}
    return {"core": core, "suspend_data": kept["suspend_data"]}


def standing(page):
    core = page.evaluate("committed.core")
    return core["lesson_status"], core["score"]["raw"]


def test_a_win_reaches_the_gradebook_with_each_pair(launch):
    page = launch(size=(320, 568))
    table = table_in(page)
    assert standing(page) == ("incomplete", "")
    slip(table)
    finish(table)
    assert standing(page) == ("passed", "83")
    assert table.text("#grade") == "Score: 83%. You have passed."
    assert table.text("#grade-live") == "Score: 83%. You have passed. Your result was recorded."
    lines = list(page.evaluate("committed.interactions").values())
    assert [line["id"] for line in lines[:4]] == [
        "pair-1_creme-brulee_dessert",
        "pair-2_dog",
        "pair-3_b-cat-b-co",
        "pair-4_fox",
    ]
    responses = [line["student_response"] for line in lines]
    assert responses[:4] == [" = ".join(pair) for pair in PAIRS[:4]]
    assert responses[4].endswith("… = big")
    assert LONG.startswith(responses[4].removesuffix("… = big"))
    assert sorted(line["result"] for line in lines) == ["correct"] * 5 + ["wrong"]
    assert table.page.evaluate(OVERFLOW) == [0, 0]
    stored = table.page.evaluate("[localStorage, sessionStorage].map(it => Object.values(it).map(JSON.parse))")
    assert stored == [[], [{"format": 1, "results": []}]]
    leave(page)


def test_the_game_and_the_best_score_follow_the_pupil_to_another_browser(launch):
    page = launch()
    table = table_in(page)
    finish(table)
    table.page.click("#restart")
    slip(table, 8)
    kept = leave(page)

    page = launch(kept, body="<iframe></iframe>" + FRAME)
    table = table_in(page)
    assert (table.text("#moves"), standing(page)) == ("2 moves", ("passed", "100"))
    finish(table, 8)
    assert table.text("#grade") == "Score: 83%. Your best: 100%. You have passed."
    assert standing(page) == ("passed", "100")


def test_an_item_grades_only_the_quiz_of_its_own_unit(launch, linnet, site, tmp_path):
    (tmp_path / "term.txt").write_text(f"# Sky\nsun\tSonne\nmoon\tMond\n# Fruit\n{as_list(FRUIT)}", encoding="utf-8")
    linnet("pack", "--deck=term.txt", "--units", "--activities=all", "--format=scorm", "--pass-mark=80", cwd=tmp_path)
    site.add("index.html?unit=2", zipfile.ZipFile(tmp_path / "linnet.zip").read("index.html"))

    def visit(earlier, misses):
        page = launch(earlier, body=FRAME.replace("index.html", "index.html?unit=2"))
        frame = table_in(page).page
        assert frame.locator("#tab-contents:visible").count() == 0
        frame.click("#tab-quiz")
        take_quiz(PlaywrightEngine(frame), FRUIT, misses)
        return page

    page = visit(None, misses=1)
    results = [line["result"] for line in page.evaluate("committed.interactions").values()]
    assert (standing(page), sorted(results)) == (("failed", "75"), ["correct"] * 3 + ["wrong"])
    assert standing(visit(leave(page), misses=0)) == ("passed", "100")


def test_a_game_in_a_window_of_its_own_finds_the_opener_and_offers_one_mode(launch):
    page = launch(body="<button onclick=\"window.open('/index.html#seed=7&mode=two')\">Enter</button>")
    with page.expect_popup() as opened:
        page.click("button")
    table = Table(opened.value)
    table.page.click("#gear")
    assert table.page.locator("[name=mode], #copy-link:visible, #first-setting:visible").count() == 0
    table.press("Escape")
    finish(table)
    assert standing(page) == ("passed", "100")


@pytest.mark.parametrize(
    ("twist", "body", "receipt"),
    [
        ("API.LMSCommit = () => 'false'", FRAME, HELD),
        ("API.LMSSetValue = () => { throw new Error('Signed out') }", FRAME, HELD),
        ("", FRAME.replace("src", 'sandbox="allow-scripts" src'), "Your result was not recorded. Tell your teacher."),
    ],
    ids=["refusing", "throwing", "out of reach"],
)
def test_with_a_failing_lms_it_plays_and_says_so(launch, twist, body, receipt):
    table = table_in(launch(twist=twist, body=body))
    finish(table)
    assert table.text("#receipt") == receipt


def test_on_its_own_it_plays_keeps_nothing_and_passes_axe(game, new_page, tmp_path):
    (tmp_path / "index.html").write_bytes(game)
    page = new_page(size=(568, 320))
    page.clock.install()
    page.goto((tmp_path / "index.html").as_uri())
    table = Table(page)
    finish(table)
    assert table.axe_findings() == []
    (receipt,), (again,) = table.boxes("#receipt.unrecorded"), table.boxes("#again")
    assert 0 < receipt["top"] < again["bottom"] < 320
    assert page.evaluate("localStorage.length") == 0


# Moodle, back in an item with no page load: it restores each interaction into an object that it has not yet made.
MOODLES_RETURN = """const initialize = API.LMSInitialize;
API.LMSInitialize = (value) => {
  if (committed) ({}).interactions_0.id = "";
  if (committed) runtime.currentState = 0;
  return initialize(value);
};"""


def test_a_better_mark_reaches_an_lms_that_throws_on_a_return_visit(launch):
    page = launch(twist=MOODLES_RETURN)
    slip(table_in(page))
    finish(table_in(page))
    assert standing(page) == ("passed", "83")
    page.evaluate("document.querySelector('iframe').src = 'about:blank'")
    page.wait_for_function("calls.at(-1)[0] === 'LMSFinish'")
    with page.expect_event("framenavigated"):
        page.evaluate("document.querySelector('iframe').src = '/index.html'")
    finish(table_in(page))
    assert (standing(page), page.evaluate("'interactions_0' in {}")) == (("passed", "100"), False)
