"""The page of cards, as text. tests/browser/test_print.py prints it."""

import base64
import io
import re

import pytest
from PIL import Image

from game_py.cards.sides import is_only_sound
from game_py.plumbing import sha256_base64
from game_py.publish.printout.layout import LARGEST_CARD_MM, MARGIN, PAPERS, SMALLEST_CARD_MM, Layout, is_card_size
from linnet_cli import build_printout, make_recipe
from linnet_cli.writers.printout import print_notes, print_summary
from tests.game.fakes import numbered_pairs


def printed(**options):
    return build_printout(make_recipe(**options)).decode()


@pytest.mark.parametrize("paper", PAPERS)
def test_every_card_size_fills_its_paper_within_the_margins(paper):
    for size in range(SMALLEST_CARD_MM, LARGEST_CARD_MM + 1):
        layout = Layout(paper, size)
        for count, room in ((layout.columns, layout.width), (layout.rows, layout.height)):
            assert count * layout.card <= room - 2 * MARGIN < (count + 1) * layout.card
    assert [is_card_size(size) for size in (24.9, 25, 190, 190.1)] == [False, True, True, False]


@pytest.mark.parametrize(("size", "rows"), [(60, [[3] * 4, [2]]), (190, [[1]] * 14), (92, [[2] * 3] * 2 + [[2]])])
def test_each_card_is_placed_once_with_its_own_back(size, rows):
    page = printed(deck=numbered_pairs(7), card_size=size).partition('id="key"')[0]
    sheets = page.split('<div class="sheet ')[1:]
    laid = [[row.count('class="card ') for row in sheet.split('class="row"')[1:]] for sheet in sheets]
    assert (laid[0::2], laid[1::2]) == (rows, rows)
    assert re.findall(r">(\w\d)<", page) == [text for pair in numbered_pairs(7) for text in pair]
    assert re.findall("card back (\\w+)", page) == ["question", "answer"] * 7


def test_the_whole_deck_is_printed_whatever_the_board():
    recipe = make_recipe(deck=numbered_pairs(40), size="easy")
    assert build_printout(recipe).count(b'class="card front') == 80
    assert print_summary(recipe) == "80 cards on 7 sheets"


@pytest.mark.parametrize(("edition", "cards", "name"), [("classic", 16, "Luna"), ("parlour", 32, "Canoa")])
def test_built_in_faces_have_one_back_and_are_named_in_the_key(edition, cards, name):
    page = printed(edition=edition, language="es")
    assert page.count('class="card back question"') == page.count('class="card front') == cards
    assert f">{name}<" in page


def test_text_stays_text_and_only_the_pages_own_script_may_run():
    page = printed(deck=[("<script>a</script>", "{{title}}"), ("b", "&lt;")], title="</title><script>")
    (script,) = re.findall("<script>(.*?)</script>", page, re.DOTALL)
    assert f"script-src 'sha256-{sha256_base64(script)}';" in page
    assert "<script>a" not in page
    assert ">{{title}}<" in page
    assert ">&amp;lt;<" in page


def test_sides_keep_their_languages_and_the_page_its_direction():
    page = printed(deck=[("dog", "犬"), ("cat", "猫")], deck_languages="en,ja", language="ar")
    assert '<html lang="ar" dir="rtl">' in page
    assert re.findall('class="card front[ a-z]*" lang="(.*?)"', page) == ["en", "ja"] * 2


def test_an_authors_own_words_are_used():
    assert "<h2>Solutions</h2>" in printed(words={"print_key": "Solutions"})


def underlined(texts, **options):
    page = printed(deck=[(text, f"word {number}") for number, text in enumerate(texts)], **options)
    cards = re.findall('<div class="card front.*', page)[0::2]
    return [text for text, card in zip(texts, cards, strict=True) if "this-way-up" in card]


def test_what_reads_as_another_when_turned_is_underlined():
    doubtful = ["6", "b", "90", "M", "W", "16", "81", "<", ">", "↑", "n"]
    clear = ["six", "8", "69", "10", "11", "26", "pod", "O", "N", "E", "MOM", "up", "1 < 2"]
    assert underlined(doubtful + clear) == [*doubtful, "E"]
    assert underlined(["N", "Z", "MOM", "WOW", "cat", "A", "3"]) == ["N", "Z", "MOM", "WOW"]


def test_a_formula_is_underlined_by_what_it_shows():
    assert underlined(["$6$", r"$\frac16$", r"$\frac91$", "$x^2$"], math=True) == ["$6$", r"$\frac16$", r"$\frac91$"]


def test_the_line_under_a_sign_is_not_the_line_of_another_sign():
    assert re.findall('this-way-up([ a-z]*)"', printed(deck=[("<", "less"), ("6", "six")])) == [" sign", ""]


def test_no_rule_needs_a_named_page():
    page = printed()
    assert len(re.findall("@page", page)) == len(re.findall("@page{", page)) == 1
    assert not re.search("[{;]page:", page)


def test_text_too_small_to_read_gets_a_note():
    pairs = [("word " * 150, "long"), ("a", "b")]
    assert "smaller than 6 points" in print_notes(make_recipe(deck=pairs, card_size=40))[0]
    assert print_notes(make_recipe(deck=pairs, card_size=100)) == []


def test_only_a_card_with_a_sound_and_nothing_to_see_is_a_sound_card():
    sides = [{"sound": {}}, {"sound": {}, "shows_label": True}, {"sound": {}, "emoji": "🦉"}, {}]
    assert [is_only_sound({"shows_label": False} | side) for side in sides] == [True, False, False, False]


def test_a_photo_is_made_again_at_300_dots_an_inch_upright_and_without_metadata(tmp_path):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Camera maker"})
    Image.new("RGB", (3000, 2000), "teal").save(tmp_path / "photo.jpg", exif=exif)
    Image.new("RGB", (90, 90), "red").save(tmp_path / "small.png")
    files = [base64.b64decode(text) for text in re.findall('<img src="[^,]*,(.*?)"', printed(deck=tmp_path))]
    sizes = [Image.open(io.BytesIO(file)).size for file in files]
    assert sizes == [(409, 614)] * 2 + [(90, 90)] * 2 + [(267, 400), (90, 90)]
    assert b"Camera maker" not in b"".join(files)


def test_the_key_names_each_chosen_unit_once(tmp_path):
    (tmp_path / "term.txt").write_text("# Pets\na\t1\nb\t2\n# Sky\nc\t3\nd\t4\n# Sea\ne\t5\nf\t6")
    page = build_printout(make_recipe(deck=tmp_path / "term.txt", units=True, format="print", unit="1,3")).decode()
    assert re.findall('<h3 dir="auto">(.*?)</h3>', page) == ["Pets", "Sea"]
