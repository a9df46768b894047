import pytest

from tests.paths import FRENCH, SHAPES

AWKWARD = [
    ("squirrel tail", "Eichhörnchenschwanzspitze"),
    ("Who is it?", "מי זה?"),
    ("<img src=x>", "</script> & {{ 1 }}"),
    ("astronaut", "👩🏽‍🚀 {face}"),
    ("station", "東京駅はどこですか"),
    ("__proto__", "a rather long answer, of forty letters."),
]
FITS = """[...it.querySelectorAll(".word")].map(word => [
    word.offsetHeight <= it.clientHeight && word.scrollWidth <= word.clientWidth,
    parseFloat(getComputedStyle(word).fontSize),
])[0]"""


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    path = tmp_path_factory.mktemp("deck") / "awkward.tsv"
    rows = AWKWARD + [(f"q{number}", f"a{number}") for number in range(9)]
    path.write_text("".join(f"{one}\t{other}\n" for one, other in rows), encoding="utf-8")
    return ("--deck", path, "--size", "hard", "--seed", "7")


def test_text_is_literal_whole_legible_and_in_its_own_direction(open_table, awkward):
    table = open_table(*awkward, size=(360, 640))
    table.win()
    texts = [text for pair in AWKWARD for text in pair]
    assert set(table.each(".card .word", "it.textContent")) > set(texts)
    assert set(table.each(".card", "it.ariaLabel")) > {f"{text}, face up" for text in texts}
    assert table.each(".card .word:dir(rtl)", "it.textContent") == ["מי זה?"]
    assert [fit for fit in table.each(".front", FITS) if not fit[0] or fit[1] < 10] == []


def test_text_is_fitted_again_when_the_cards_shrink(open_table, awkward):
    table = open_table(*awkward)
    table.win()
    table.page.set_viewport_size({"width": 360, "height": 640})
    table.page.wait_for_selector("[aria-rowindex='6']")
    assert all(fits for fits, _ in table.each(".front", FITS))


def test_a_word_deck_from_first_miss_to_review(open_table):
    table = open_table("--deck", FRENCH, "--seed", "7", frozen=True, size=(360, 640))
    names = table.each(".card", "it.ariaLabel + getComputedStyle(it.querySelector('.back')).backgroundColor")
    assert sorted(map(names.count, set(names))) == [8, 8]
    for _ in range(2):
        cards = table.miss()
        table.wait(60_000)
        assert table.up == cards
        table.page.click("#felt", position={"x": 2, "y": 2})
    table.finish_motion()
    assert table.page.inner_text(".grid").strip() == ""  # Nothing for find-in-page.
    table.win()
    rows = table.each("#pair-list li", "[...it.children].map(part => part.textContent)")
    assert {",".join(row[:2]) for row in rows} < set(FRENCH.read_text(encoding="utf-8").splitlines())
    assert sorted(map(len, rows)) == [2] * 7 + [3]
    assert table.each("#pair-list", "it.scrollHeight <= it.clientHeight") == [True]
    table.wait(600)
    assert table.axe_findings() == []
    table.page.press("#pair-list", "Enter")
    assert table.text("#moves") == "0 moves"


def test_pictures_are_images_and_a_small_deck_is_one_board(open_table):
    table = open_table("--deck", SHAPES, "--seed", "7")
    table.win()
    table.page.evaluate("Promise.all([...document.images].map(image => image.decode()))")
    assert table.each(".card .front img", "it.naturalWidth > 0") == [True] * 10
    assert table.each("#pair-list li", "it.innerText.trim()") == ["circle", "half moon", "square", "star", "triangle"]
    assert table.each("[name=size]", "it.value") == ["all"]
    assert table.axe_findings() == []


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_a_short_last_row_is_centred(open_table, tmp_path, size):
    (tmp_path / "13.csv").write_text("".join(f"q{number},a{number}\n" for number in range(13)))
    table = open_table("--deck", tmp_path / "13.csv", "--size", "all", size=size)
    cards, last_row = table.boxes(".card"), table.boxes(".row:last-child .card")
    left, right = min(card["left"] for card in cards), max(card["right"] for card in cards)
    assert last_row[0]["left"] - left == pytest.approx(right - last_row[-1]["right"], abs=1)
    assert min(min(card["width"], card["height"]) for card in cards) >= 44
