import io

import pytest
from PIL import Image

from tests.paths import FRENCH, SHAPES

CREAM = (244, 235, 218)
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
    rows = table.each("#pair-list li", "[...it.children].map(part => part.textContent).filter(Boolean)")
    assert {",".join(row[:2]) for row in rows} < set(FRENCH.read_text(encoding="utf-8").splitlines())
    assert sorted(table.each("#pair-list .slip-mark", "it.checkVisibility({visibilityProperty: true})")) == [
        False
    ] * 7 + [True]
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


@pytest.fixture(scope="module")
def typeset(tmp_path_factory):
    path = tmp_path_factory.mktemp("deck") / "typeset.tsv"
    rows = [
        ("7", "The process by which green plants make their food from sunlight, water and the air around them"),
        ("一石二鸟", "Geschwindigkeitsbegrenzung"),
        ("12 × 12 + 3 = 147", "น้ำแข็งที่อยู่ในตู้เย็น"),
        ("chocolate", "chocolate"),
        ("How are you?", "מה שלומך?"),
    ]
    rows += [(f"blackcurrant {number}", f"grosella negra {number}") for number in range(10)]
    path.write_text("".join(f"{one}\t{other}\n" for one, other in rows), encoding="utf-8")
    return ("--deck", path, "--size", "hard", "--seed", "7")


def lines_of(table, selector):
    """Each text, as the lines that it is set in."""
    script = """all => all.map(word => {
        const lines = [], walker = document.createTreeWalker(word, NodeFilter.SHOW_TEXT), range = new Range();
        for (let node, top = -99; (node = walker.nextNode()); ) for (let at = 0; at < node.length; at++) {
            range.setStart(node, at); range.setEnd(node, at + 1);
            const box = [...range.getClientRects()].pop();
            if (box?.top > top + 5) { lines.push(""); top = box.top; }
            lines[lines.length - 1] += node.data[at];
        }
        return [word.textContent, lines.map(line => line.trim())];
    })"""
    return dict(table.page.eval_on_selector_all(selector, script))


def test_text_is_set_as_a_typesetter_would(open_table, typeset):
    table = open_table(*typeset, size=(360, 640), reduced_motion="reduce")
    table.win()
    lines = lines_of(table, ".front .word")
    assert lines["一石二鸟"] == ["一石", "二鸟"]
    assert "".join(lines["Geschwindigkeitsbegrenzung"]) == "Geschwindigkeitsbegrenzung"
    assert {line[0] for line in lines["12 × 12 + 3 = 147"][1:]} <= set("×+=")
    sizes = dict(table.each(".front .word", "[it.textContent, parseFloat(it.style.fontSize)]"))
    assert sizes["Geschwindigkeitsbegrenzung"] >= 10
    assert sizes["7"] >= 2 * sizes["How are you?"] >= 24
    assert table.each(
        ".front .tall", "parseFloat(getComputedStyle(it).lineHeight) / parseFloat(it.style.fontSize)"
    ) == [pytest.approx(1.6)]
    assert all(fits for fits, _ in table.each(".front", FITS))


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_text_too_small_for_its_card_is_also_shown_clear_of_play(open_table, typeset, size):
    table = open_table(*typeset, size=size, reduced_motion="reduce")
    for index in range(30):
        table.click(index)
        if table.card(index).text_content().startswith("The process"):
            break
    assert table.text("#loupe") == table.card(index).text_content()
    assert table.each("#loupe .word", "parseFloat(it.style.fontSize) >= 10") == [True]
    assert table.each("#loupe", "it.scrollHeight <= it.clientHeight || getComputedStyle(it).overflowY === 'auto'") == [
        True
    ]
    (loupe,) = table.boxes("#loupe")
    for box in table.boxes(".card, .tools button, #status, #moves"):
        assert box["left"] >= loupe["right"] or box["top"] >= loupe["bottom"]
    text = table.text("#loupe")
    assert table.reload().text("#loupe") == text
    table.page.click("#restart")
    assert not table.page.is_visible("#loupe")


def test_the_list_breaks_no_word_keeps_direction_and_is_only_for_reading(open_table, typeset):
    table = open_table(*typeset, size=(360, 640), frozen=True, reduced_motion="reduce")
    table.win()
    for text, lines in lines_of(table, "#pair-list .word:not(.tall)").items():
        assert " ".join(lines) == text
    assert table.each("#pair-list .word:dir(rtl)", "getComputedStyle(it).textAlign") == ["start"]
    table.wait(600)
    table.page.click("#pair-list li")
    assert table.text("#moves") == "15 moves"

    def foot():
        box = table.boxes("#pair-list")[0]
        clip = {"x": box["x"] + box["width"] / 2 - 12, "y": box["bottom"] - 6, "width": 4, "height": 4}
        return Image.open(io.BytesIO(table.page.screenshot(clip=clip))).getpixel((1, 3))[:3]

    assert foot() != CREAM
    table.page.eval_on_selector("#pair-list", "it => it.scrollTop = it.scrollHeight")
    assert foot() == CREAM


@pytest.mark.parametrize("size", [(320, 568), (1280, 800)])
def test_two_long_words_and_a_formula_are_whole_in_the_list(open_table, tmp_path, size):
    rows = ["Verantwortungsbewusstsein,conscientiousness", r"$\frac{1}{2}$,half", *(f"q{n},a{n}" for n in range(4))]
    (tmp_path / "a.csv").write_text("\n".join(rows))
    table = open_table("--deck", tmp_path / "a.csv", "--math", "--seed", "7", size=size, reduced_motion="reduce")
    table.win()
    lines = lines_of(table, "#pair-list li:first-child .word")
    assert list(lines.values()) == [["Verantwortungsbewusstsein"], ["conscientiousness"]]
    assert table.each("#pair-list", "it.scrollWidth - it.clientWidth") == [0]
    assert table.style("#pair-list .formula", "overflow-y") == ["visible"]


def test_a_photos_white_ground_takes_the_cards_colour(open_table, tmp_path):
    for name in ("a", "b"):
        photo = Image.new("RGB", (90, 90), "white")
        photo.paste((0, 0, ord(name)), (30, 30, 60, 60))
        photo.save(tmp_path / f"{name}.png")
    table = open_table("--deck", tmp_path, reduced_motion="reduce")
    table.tap(0)
    table.page.evaluate("document.images[0].decode()")
    shot = Image.open(io.BytesIO(table.card(0).screenshot())).convert("RGB")
    assert (shot.getpixel((shot.width // 2, 20)), shot.getpixel((shot.width // 2, shot.height // 2))[0] < 20) == (
        CREAM,
        True,
    )
