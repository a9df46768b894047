import pytest

from tests.browser.table import OVERFLOW, PARLOUR, Table
from tests.paths import FIXTURES

HARD_TWO = ("--size", "hard", "--players", "two", "--seed", "7")
EASY = ("--size", "easy", "--seed", "7")
HIDE_PAGE = """
    Object.defineProperty(document, "hidden", {value: true});
    document.dispatchEvent(new Event("visibilitychange"));
"""


def test_a_solo_game_a_best_run_and_the_next_deal(open_table):
    table = open_table(*PARLOUR, frozen=True)
    table.miss()
    table.wait(41_000)
    for pair in table.pairs():
        table.tap(*pair)
    assert [table.text(part) for part in ("#moves", "#clock", "#left")] == ["9 moves", "0:41", "0 pairs left"]
    assert table.text("#note") == table.text("#outcome") == "All paired in 9 moves. New best!"
    assert table.text("#review") == "Perfect recall averages 12.4 moves. 0 slips, 7 lucky pairs."
    table.press("Enter")
    assert table.page.is_visible("#again")
    assert table.axe_findings() == []
    table = table.reload()
    table.page.click("#gear")
    assert table.text("#best-medium") == "9 moves, 0:41"


@pytest.mark.parametrize(
    "deal_again",
    [
        lambda table: table.tap(0),
        lambda table: table.card(0).dblclick(),
        lambda table: table.page.click("#felt", position={"x": 5, "y": 5}),
        lambda table: table.page.dblclick("#again"),
        lambda table: table.page.click("#restart"),
        lambda table: table.press("Enter"),
        lambda table: (table.page.evaluate("document.activeElement.blur()"), table.press("Enter")),
        lambda table: table.press("Control+n", "n"),
        lambda table: table.press("R"),
    ],
)
def test_every_way_off_a_cleared_board_deals_once(open_table, deal_again):
    table = open_table(*PARLOUR, frozen=True)
    table.win()
    table.wait(600)
    deal_again(table)
    assert (table.each(".up", "1"), table.page.is_visible("#again")) == ([], False)
    assert table.page.evaluate("JSON.parse(Object.values(localStorage).find(it => it.includes('turned'))).seed") == 8


def test_pass_and_play(open_table):
    table = open_table(*HARD_TWO, frozen=True)

    def turn():
        shown = "[...it.children].filter(shape => getComputedStyle(shape).display != 'none').map(it => it.tagName)"
        return table.text("#note"), table.text(".score.on-turn"), table.each("#note svg", shown)

    table.tap(*table.pairs()[0])
    assert turn() == ("Player 1’s turn.", "Player 1 1", [["circle"]])
    table.miss()
    table.tap(table.pairs()[1][0])
    assert (table.up, turn()) == ([], ("Player 2’s turn.", "Player 2 0", [["path"]]))
    assert table.axe_findings() == []
    for pair in table.pairs()[1:]:
        table.tap(*pair)
    assert table.text("#note") == "Player 2 wins, 14 to 1."


def test_the_computer_plays_a_game_out(open_table):
    table = open_table(*EASY, "--players", "computer", frozen=True)
    table.page.click("#gear")
    table.page.get_by_label("Perfect").check()
    table.press("Escape")
    for _ in range(12):
        if cards := table.each(".card:not(.up)", "+it.dataset.card"):
            table.tap(*cards[:2])
            table.wait(20_000)
    assert table.text("#note").startswith("Computer wins")
    table.page.click("#gear")
    assert table.page.inner_text("#tally").split() == ["You", "0", "wins", "Computer", "1", "win", "Draws", "0"]


def test_a_game_can_be_won_from_what_is_spoken(open_table):
    table = open_table("--size", "easy")
    heard = {}

    def turn(place):
        table.page.locator(f"[aria-rowindex='{place[0]}'][aria-colindex='{place[1]}']").press("Enter")
        return table.text("#live").split(".")[0].removesuffix(" paired")

    for place in table.each("[role=gridcell]", "[it.ariaRowIndex, it.ariaColIndex]"):
        heard.setdefault(turn(place), []).append(place)
    table.page.wait_for_selector(".up:not(.matched)", state="detached")
    for places in heard.values():
        if table.page.get_by_role("gridcell", name="Face down card").count():
            turn(places[0])
            turn(places[1])
    assert "All paired in" in table.text("#live")


def test_the_sheet_is_modal_and_stops_the_clock(open_table):
    table = open_table(*PARLOUR, frozen=True)
    table.tap(0)
    table.page.click("#gear")
    table.press("n", "ArrowRight")
    table.wait(5000)
    assert (table.each("dialog#settings:modal", "1"), table.up, table.text("#clock")) == ([1], [0], "0:00")
    table.press("Escape")
    table.wait(2000)
    table.page.evaluate(HIDE_PAGE)
    table.wait(5000)
    assert (table.focused, table.up, table.text("#clock")) == ("gear", [0], "0:02")


def test_settings_take_effect_and_are_kept(open_table):
    table = open_table(*PARLOUR, frozen=True)
    table.page.click("#gear")
    for name in ("Pass & play", "Hard", "Player 2"):
        table.page.get_by_role("radio", name=name).check()
    table.page.get_by_label("A miss stays up").check()
    table.page.get_by_label("N and R").uncheck()
    table.page.mouse.click(3, 400)
    table = table.reload()
    assert (len(table.pairs()), table.text("#note")) == (15, "Player 2’s turn.")
    table.tap(0, 29)
    table.press("n")
    table.wait(9000)
    assert table.up == [0, 29]


@pytest.mark.parametrize("mode", ["solo", "computer"])
def test_axe_finds_nothing_with_the_sheet_shut_or_open(open_table, mode):
    table = open_table("--players", mode, size=(375, 667))
    table.tap(0)
    assert table.axe_findings() == []
    for control in ("#gear", "summary", "#clear"):
        table.page.click(control)
    assert table.axe_findings() == []


def test_clearing_asks_first(open_table):
    table = open_table(*PARLOUR, frozen=True)
    table.win()
    table.page.click("#gear")
    for answer, best in [("Keep", "8 moves, 0:00"), ("Yes, clear", "None yet")]:
        table.page.click("#clear")
        table.page.get_by_role("button", name=answer).click()
        assert (table.text("#best-medium"), table.focused) == (best, "clear")


@pytest.mark.parametrize("options", [EASY, PARLOUR, HARD_TWO, ("--size", "hard", "--seed", "7")], ids=str)
def test_nothing_scrolls_or_is_cut_off_at_any_size(open_table, options):
    table = open_table(*options, reduced_motion="reduce")
    sizes = [(320, 568), (568, 320), (375, 667), (667, 375), (520, 520), (600, 520), (768, 1024), (844, 390)]
    for cleared in (False, True):
        for width, height in [*sizes, (860, 600), (1000, 600), (1366, 650), (2560, 1440)]:
            table.page.set_viewport_size({"width": width, "height": height})
            table.page.evaluate("new Promise(requestAnimationFrame)")
            assert table.page.evaluate(OVERFLOW) == [0, 0]
            assert min(min(box["width"], box["height"]) for box in table.boxes(".card, .tools button")) >= 44
            for inner, outer in [(".card, .slip", ".felt"), (".slip *", ".slip"), (".rail *:not(i)", ".rail")]:
                frame = table.boxes(outer)[0]
                for box in filter(lambda box: box["width"], table.boxes(inner)):
                    assert frame["left"] <= box["left"] < box["right"] <= frame["right"], (inner, width, cleared)
                    assert frame["top"] <= box["top"] <= box["bottom"] <= frame["bottom"], (inner, width, cleared)
        table.win()


def test_rotation_keeps_neighbours_and_arrows_follow_the_screen(open_table):
    table = open_table(*HARD_TWO, size=(375, 667))
    table.tap(1)
    upright = table.each(".row", "[...it.children].map(card => +card.dataset.card)")
    table.page.set_viewport_size({"width": 667, "height": 375})
    table.page.wait_for_selector("[aria-colindex='6']")
    on_side = table.each(".row", "[...it.children].map(card => +card.dataset.card)")
    assert (len(upright[0]), on_side) == (5, [list(column) for column in zip(*upright, strict=True)])
    table.press("ArrowRight")
    assert (table.up, table.each(":focus", "[+it.dataset.card, it.ariaRowIndex, it.ariaColIndex]")) == (
        [1],
        [[6, "2", "2"]],
    )


def test_a_reload_resumes_and_another_seed_does_not(open_table):
    table = open_table(*PARLOUR, frozen=True, fragment="#seed=6")
    table.press("n")
    table.tap(*table.pairs()[0], table.pairs()[1][0])
    table.wait(3000)
    before = (table.page.inner_text(".rail"), table.each(".card", "it.className + it.ariaLabel"))
    table = table.reload()
    assert (table.page.inner_text(".rail"), table.each(".card", "it.className + it.ariaLabel")) == before
    table.page.evaluate("location.hash = 'seed=99&size=easy'")
    table.page.wait_for_selector(".up", state="detached")
    table.win(seed=99)
    assert table.text("#moves") == "6 moves"


def test_two_tabs_both_count(open_table):
    one = open_table(*HARD_TWO)
    other = open_table(*HARD_TWO, context=one.page.context)
    one.win()
    other.reload().win()
    other.page.click("#gear")
    assert other.text("#tally-1") == "2 wins"


@pytest.mark.parametrize(
    "trouble",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        'Storage.prototype.getItem = () => \'{"format": 1, "bests\'',
        'Storage.prototype.getItem = () => \'{"format":1,"bests":[1e99,null],"size":{},"__proto__":0,"seed":1.5}\'',
    ],
    ids=["blocked", "full", "cut short", "misshapen"],
)
def test_troubled_storage_never_stops_a_game(open_table, trouble):
    table = open_table(*PARLOUR, script=trouble)
    table.win()
    table.page.click("#gear")
    assert table.text("#note") == "All paired in 8 moves. New best!"


def test_format_1_opens(open_table):
    stored = (FIXTURES / "storage-format-1.json").read_text()
    script = f"for (const [key, value] of Object.entries({stored})) localStorage.setItem(key, JSON.stringify(value))"
    table = open_table(*PARLOUR, script=script)
    assert (table.up, table.text("#score-2"), table.text(".on-turn")) == ([5], "Player 2 1", "Player 1 0")
    table.page.click("#gear")
    assert table.text("#tally-1") == "3 wins"


def test_a_deal_is_shared_by_link_or_by_number(open_table, new_page, packed, site):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    address = site.add("game.html", packed(*PARLOUR).read_bytes())
    page.goto(address)
    Table(page).page.click("#gear")
    page.get_by_label("Easy").check()
    page.click("#copy-link")
    page.get_by_text("Link copied.").wait_for()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == address + "#seed=8&size=easy&mode=solo&shape=wide"

    linked = new_page()
    linked.goto(link)
    typed = open_table(*EASY)
    typed.page.click("#gear")
    assert not typed.page.is_visible("#copy-link")
    typed.page.get_by_label("Deal number").fill("8")
    typed.press("Enter")
    for table in (Table(linked), typed):
        table.win(seed=8)
        assert (table.text("#moves"), table.page.is_visible("#settings")) == ("6 moves", False)


def test_a_drag_out_of_the_sheet_leaves_it_open(open_table):
    page = open_table(*PARLOUR).page
    page.click("#gear")
    page.drag_and_drop("#deal-number", "html", target_position={"x": 3, "y": 400}, force=True)
    assert page.is_visible("#settings")
    page.mouse.click(3, 400)
    assert not page.is_visible("#settings")


def test_focus_stays_on_the_board_when_it_shrinks(open_table):
    table = open_table(*HARD_TWO)
    table.tap(25)
    table.page.evaluate("location.hash = 'seed=4&size=easy'")
    table.page.wait_for_selector("[data-card='25']", state="detached")
    assert table.focused == 0


def test_touch(open_table):
    table = open_table(*HARD_TWO, size=(375, 667), has_touch=True, is_mobile=True, frozen=True)
    first, second, third = table.pairs()[:3]
    for index in (*first, second[0], third[0], second[1]):
        table.card(index).tap()
    assert (table.up, table.text("#score-1"), table.text("#note")) == ([], "Player 1 1", "Player 2’s turn.")
