import pytest

from tests.browser.table import OVERFLOW, Table

INK, CREAM, GOLD = "rgb(28, 25, 21)", "rgb(244, 235, 218)", "rgb(243, 226, 160)"
FIRST_DEAL = "Key Leaf Bell Wave Moon Moon Leaf Bell Ring Seed Peak Peak Ring Key Seed Wave"


def test_the_first_frame(open_table):
    table = open_table()
    assert " ".join(table.page.inner_text(".rail").split()) == "Linnet PAIRS 0 moves Find the pairs. RESTART"
    assert table.each(".grid[role=grid][aria-label='Pair cards'] > .row[role=row]", "it.children.length") == [4] * 4
    states = table.each(
        "button.card[role=gridcell]", "[it.ariaLabel, it.ariaPressed, it.ariaRowIndex, it.ariaColIndex]"
    )
    assert states == [["Face down card", "false", row, column] for row in "1234" for column in "1234"]
    assert table.each(".card", "it.tabIndex") == [0] + [-1] * 15
    assert table.each(".front > *", "1") == []
    assert table.page.evaluate("document.activeElement.tagName") == "BODY"


def test_measures_type_and_motion(open_table):
    table = open_table()
    table.tap(4, 5)
    table.finish_motion()
    rail, grid, button = (table.boxes(selector)[0] for selector in (".rail", ".grid", "#restart"))
    assert (rail["x"], rail["y"], rail["height"], button["height"]) == (16, 16, 72, 44)
    assert (grid["x"], grid["width"], grid["height"]) == (307, 666, 666)
    assert table.style(".brand", "font-size", "font-style", "letter-spacing") == ["26px", "italic", "-0.52px"]
    assert table.style(".brand span", "font-size", "font-weight", "letter-spacing") == ["12px", "600", "1.92px"]
    assert table.style("#moves", "font-size", "min-width", "font-variant-numeric") == ["18px", "92px", "tabular-nums"]
    assert table.style(".inner", "transition") == ["transform 0.28s cubic-bezier(0.2, 0.7, 0.2, 1)"]
    assert table.style(".matched .front", "box-shadow") == ["rgb(140, 58, 47) 0px 0px 0px 2px inset"]
    assert table.style(".front svg", "width", "stroke-width", "stroke", "fill") == ["72px", "1.75px", INK, "none"]
    assert table.style(".back svg", "width") == ["36px"]
    assert table.page.evaluate("[...document.fonts].map(font => font.status)") == ["loaded"] * 3
    table.page.hover("#restart")
    assert table.style("#restart", "background-color", "color") == [INK, CREAM]


def test_a_perfect_game_stores_nothing(open_table):
    table = open_table()
    table.tap(4, 5, 10, 11, 1, 6, 2, 7, 0, 13, 3, 15, 8, 12, 9, 14)
    assert table.text("#note") == table.text("#live") == "All paired in 8 moves."
    assert table.each(".card.up.matched[aria-pressed=true]:enabled", "it.ariaLabel") == [
        f"{face}, face up" for face in FIRST_DEAL.split()
    ]
    stored = "async () => [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()]"
    assert table.page.evaluate(stored) == [0, 0, "", []]


def test_four_taps_within_50_ms_are_one_miss_of_700_ms(open_table):
    table = open_table(frozen=True)
    table.tap(0, 1, 2, 3)
    table.wait(699)
    assert (table.up, table.text("#moves"), table.text("#live")) == ([0, 1], "1 move", "No match.")
    table.wait(1)
    table.finish_motion()
    assert (table.up, table.each(".front", "getComputedStyle(it).visibility")) == ([], ["hidden"] * 16)


def test_a_double_click_counts_once(open_table):
    table = open_table()
    table.card(4).dblclick()
    assert (table.up, table.text("#moves")) == ([4], "0 moves")
    table.page.dblclick("#restart")
    table.win(seed=20261005)
    assert table.text("#note") == "All paired in 8 moves."


@pytest.mark.parametrize("taps", [[0], [0, 1]], ids=["one card up", "mid-miss"])
def test_restart_shows_no_new_face_and_leaves_no_timer(open_table, taps):
    table = open_table(frozen=True)
    table.tap(*taps)
    table.wait(400)
    old_faces = table.each(".front", "it.innerHTML")
    table.page.click("#restart")
    assert table.each(".front", "it.innerHTML") == old_faces
    assert (table.up, table.focused, table.text("#live")) == ([], 0, "New deal. Cards are face down.")
    table.tap(0)
    table.wait(700)
    assert (table.up, table.text("#live"), table.text("#moves")) == ([0], "Wave", "0 moves")


def test_the_same_announcement_twice_changes_the_live_region(open_table):
    table = open_table()
    said = []
    for _ in range(3):
        table.page.press("#restart", "Enter")
        said.append(table.page.text_content("#live"))
    assert said[0] != said[1] != said[2]


def test_the_keyboard(open_table):
    table = open_table()
    table.press("Tab", "Tab", "ArrowLeft", "ArrowUp", "ArrowDown", "Control+ArrowDown", "Alt+ArrowDown")
    assert (table.focused, table.up) == (4, [])
    assert table.style(":focus", "outline", "outline-offset") == [f"{GOLD} solid 2px", "3px"]
    table.press("Enter", "ArrowRight", "Space", *["ArrowRight"] * 4)
    assert (table.text("#live"), table.each("[tabindex='0']", "+it.dataset.card")) == ("Moon paired.", [7])


def test_a_held_key_counts_once(open_table):
    table = open_table()
    table.page.focus("#restart")
    for key in ("Enter", "ArrowRight"):
        for _ in range(3):
            table.page.keyboard.down(key)
        table.page.keyboard.up(key)
    assert (table.up, table.focused) == ([], 1)


@pytest.mark.parametrize(
    ("size", "card", "icon", "scrolls"),
    [
        ((1280, 770), 156, 72, False),
        ((1101, 800), 156, 72, False),
        ((1100, 800), 120, 56, False),
        ((761, 800), 120, 56, False),
        ((1366, 650), 120, 55.4, False),
        ((1366, 300), 47, 28.2, False),
        ((1366, 260), 44, 26.4, True),
        ((667, 375), 65.75, 39.45, False),
        ((568, 320), 52, 31.2, False),
        ((760, 800), 168, 72, True),
        ((320, 568), 58, 34.8, False),
    ],
)
def test_sizes(open_table, size, card, icon, scrolls):
    table = open_table(size=size)
    table.tap(15)
    table.finish_motion()
    last = table.boxes(".card")[15]
    assert (last["width"], last["height"]) == (card, card)
    assert table.boxes(".front svg")[0]["width"] == pytest.approx(icon, abs=0.1)
    sideways, down = table.page.evaluate(OVERFLOW)
    assert (sideways, down > 0, last["bottom"] < size[1] + 1) == (0, scrolls, True)


def test_with_reduced_motion_cards_turn_at_once(open_table):
    table = open_table(reduced_motion="reduce")
    table.tap(0)
    assert table.style(".inner", "transition-property", "transform")[0] == "none"
    assert table.style(".inner", "transform")[0].startswith("matrix3d(-1")


def test_states_differ_in_forced_colours(open_table):
    table = open_table(forced_colors="active")
    table.tap(4, 5, 0)
    table.press("ArrowRight")
    borders = [table.style(selector, "border-top-style") for selector in (".back", ".up .front", ".matched .front")]
    assert (borders, table.style(":focus", "outline-style")) == ([["solid"], ["dashed"], ["double"]], ["solid"])


def test_axe_finds_only_aria_pressed(open_table):
    table = open_table()
    table.tap(4, 5, 0)
    assert table.axe_findings() == ["aria-allowed-attr"]


def test_a_title_is_text_and_a_long_one_breaks_nothing(open_table):
    title = "</title><b>Zoë & {{ 7 }}</b> " + "x" * 90
    table = open_table("--title", title, size=(800, 700))
    assert table.page.title() == table.text(".brand i") == title
    assert table.boxes("#restart")[0]["right"] < 800


def test_daily_is_the_players_own_date(new_page, packed):
    page = new_page(timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time("2027-01-31T20:00:00Z")
    page.goto(packed("--seed", "daily").as_uri())
    table = Table(page)
    table.win(seed=20270201)
    assert table.text("#note") == "All paired in 8 moves."
