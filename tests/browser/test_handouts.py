"""Lists, worksheets, tests and flashcards, printed to PDF by a browser."""

import re

import pytest
import zxingcpp
from axe_playwright_python.sync_playwright import Axe

from linnet_cli import build_printout, load_recipe, make_recipe
from tests.browser.test_print import MM, pdf_of

SITE = "https://example.org/pairs/"
LONG = ["I would like to book a table for four tonight", "Je voudrais réserver une table pour quatre ce soir"]
DECKS = {
    "phrases": {"deck": [LONG, *([f"the word number {n}", f"le mot numéro {n * 7}"] for n in range(19))]},
    "fractions": {"deck": [[f"{n}/40", f"{n / 40:g}"] for n in range(1, 21)], "fractions": True},
    "arabic": {"deck": [[f"السلام عليكم {n}", f"peace {n}"] for n in range(20)], "language": "ar"},
    "pictures": {"deck": [[chr(0x1F400 + n), f"beast {n}"] for n in range(20)]},
}


@pytest.fixture
def opened(new_page, tmp_path):
    page = new_page()

    def open_layout(recipe, layout):
        (tmp_path / f"{layout}.html").write_bytes(build_printout(recipe, layout=layout))
        page.goto((tmp_path / f"{layout}.html").as_uri())
        page.evaluate("document.fonts.ready")
        return page

    return open_layout


@pytest.mark.parametrize("name", DECKS)
def test_twenty_pairs_fit_one_side_of_the_shorter_paper_with_a_code_that_scans(opened, name):
    recipe = make_recipe(**DECKS[name], paper="letter", title="Week 3", site=SITE)
    for layout, page_count in (("test", 4), ("worksheet", 2), ("list", 1)):
        pdf = pdf_of(opened(recipe, layout))
        assert len(pdf) == page_count, layout
    (code,) = zxingcpp.read_barcodes(pdf[0].render(scale=150 / 72).to_pil())
    assert len(load_recipe(code.text).deck.pairs) == 20


def test_no_row_is_split_across_pages(opened):
    deck = [[f"from{n}x " + "and so on " * (n % 9 * 3) + f"to{n}x", f"answer {n}"] for n in range(45)]
    for layout in ("list", "test"):
        page = opened(make_recipe(deck=deck), layout)
        texts = [each.get_textpage().get_text_range() for each in pdf_of(page)]
        assert len(texts) > page.locator(".leaf").count()
        assert all(re.findall(r"from(\d+)x", text) == re.findall(r"to(\d+)x", text) for text in texts)
    assert Axe().run(page).violations_count == 0


def test_a_flashcard_s_answer_lies_behind_its_question(opened):
    pdf = pdf_of(opened(make_recipe(deck=[[f"ask{letter}", f"say{letter}"] for letter in "abcde"]), "flashcards"))

    def centre(page, word):
        text = page.get_textpage()
        start, count = text.search(word).get_next()
        left, bottom, _, top = text.get_charbox(start, loose=True)
        right = text.get_charbox(start + count - 1, loose=True)[2]
        return (left + right) / 2 * MM, (top + bottom) / 2 * MM

    for letter in "abcde":
        (x, y), (back_x, back_y) = centre(pdf[0], f"ask{letter}"), centre(pdf[1], f"say{letter}")
        assert x + back_x == pytest.approx(210, abs=0.5)
        assert y == pytest.approx(back_y, abs=0.5)


def test_the_maker_prints_what_the_command_does(open_maker):
    def sheets(page):
        return page.partition("<main>")[2].partition("</main>")[0]

    maker = open_maker()
    alike = [["big", "grand"], ["big", "gros"], ["big, large", "vaste"], ["fox 🦊", "renard"], ["fox 🦊", "goupil"]]
    maker.add([*alike, LONG, ["peace", "السلام عليكم"], ["1/2", "0.5"], ["2 + 3", "5"], ["<b>", "R&D"]])
    recipe = load_recipe(maker.download())
    maker.press("#print")
    maker.page.select_option("#paper", "a4")
    for layout in ("flashcards", "list", "worksheet", "test"):
        maker.page.check(f"[name=layout][value={layout}]")
        made = maker.download("#download-cards").read_text(encoding="utf-8")
        assert sheets(made) == sheets(build_printout(recipe, layout=layout).decode()) != ""
