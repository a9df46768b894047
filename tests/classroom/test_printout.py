"""The page of cards, as text. tests/browser/test_print.py prints it."""

import base64
import io
import re

import pytest
from PIL import Image

from game_py.publish.printout.layout import LARGEST_CARD_MM, MARGIN, PAPERS, SMALLEST_CARD_MM, Layout
from linnet_cli import build_printout, make_recipe
from linnet_cli.writers.printout import print_notes, print_summary
from tests.game.fakes import numbered_pairs


def printed(**options):
    return build_printout(make_recipe(**options)).decode()


@pytest.mark.parametrize("paper", PAPERS)
def test_every_card_size_fits_every_paper_and_places_each_card_once(paper):
    for size in range(SMALLEST_CARD_MM, LARGEST_CARD_MM + 1):
        layout = Layout(paper, size)
        sheets = layout.sheets(50)
        assert [card for sheet in sheets for row in sheet for card in row] == list(range(50))
        assert len(sheets) == layout.sheet_count(50)
        assert min(layout.top, (layout.width - layout.columns * layout.card) // 2) >= MARGIN


def test_the_whole_deck_is_printed_whatever_the_board():
    recipe = make_recipe(deck=numbered_pairs(40), size="easy")
    assert build_printout(recipe).count(b'class="card front"') == 80
    assert print_summary(recipe) == "80 cards on 7 sheets"


@pytest.mark.parametrize(("edition", "cards", "name"), [("classic", 16, "Luna"), ("parlour", 32, "Canoa")])
def test_built_in_faces_have_one_back_and_are_named_in_the_key(edition, cards, name):
    page = printed(edition=edition, language="es")
    assert page.count('class="card back question"') == page.count('class="card front"') == cards
    assert f">{name}<" in page


def test_text_stays_text_and_there_is_no_script():
    page = printed(deck=[("<script>a</script>", "{{title}}"), ("b", "&lt;")], title="</title><script>")
    assert "<script" not in page
    assert ">{{title}}<" in page
    assert ">&amp;lt;<" in page


def test_sides_keep_their_languages_and_the_page_its_direction():
    page = printed(deck=[("dog", "犬"), ("cat", "猫")], deck_languages="en,ja", language="ar")
    assert '<html lang="ar" dir="rtl">' in page
    assert re.findall('class="card front" lang="(.*?)"', page) == ["en", "ja"] * 2


def test_an_authors_own_words_are_used():
    assert "<h2>Solutions</h2>" in printed(words={"print_key": "Solutions"})


def test_only_what_reads_upside_down_is_underlined():
    page = printed(deck=[("6", "six"), ("16", "b"), ("8", "90")]).partition('id="key"')[0]
    assert re.findall("this-way-up[^>{]*>(.*?)<", page) == ["6", "b", "90"]


def test_text_too_small_to_read_gets_a_note():
    pairs = [("word " * 150, "long"), ("a", "b")]
    assert "smaller than 6 points" in print_notes(make_recipe(deck=pairs, card_size=40))[0]
    assert print_notes(make_recipe(deck=pairs, card_size=100)) == []


def test_a_photo_is_made_again_at_300_dots_an_inch_upright_and_without_metadata(tmp_path):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Camera maker"})
    Image.new("RGB", (3000, 2000), "teal").save(tmp_path / "photo.jpg", exif=exif)
    Image.new("RGB", (90, 90), "red").save(tmp_path / "small.png")
    files = [base64.b64decode(text) for text in re.findall('<img src="[^,]*,(.*?)"', printed(deck=tmp_path))]
    sizes = [Image.open(io.BytesIO(file)).size for file in files]
    assert sizes == [(409, 614)] * 2 + [(90, 90)] * 2 + [(267, 400), (90, 90)]
    assert b"Camera maker" not in b"".join(files)
