"""Flashcards, lists, worksheets and tests, as text. tests/browser/test_handouts.py prints them."""

import random
import re
import wave

import pytest

from game_py.publish.link.fitting import game_in
from game_py.publish.printout.job import PrintChoices
from game_py.publish.printout.layout import LAYOUTS
from game_py.publish.printout.orders import banked, opposite
from game_py.publish.printout.practice import find_links
from game_py.publish.printout.questions import PaperQuestion
from game_py.seeds import Random
from linnet_cli import LinnetError, build_printout, load_recipe, make_recipe
from linnet_cli.options.declared import DECLARED
from linnet_cli.writers.document import document_for
from linnet_cli.writers.formats import WRITERS
from linnet_cli.writers.printout import _deflate, print_notes
from tests.paths import FRENCH, SHAPES

SITE = "https://example.org/pairs/"
WORDS = [[f"ask{letter}", f"say{letter}"] for letter in "abcdefghijklmnopqrstuvwxyz"]
UNITS = [{"title": "Pets", "pairs": WORDS[:10]}, {"title": "Food", "pairs": WORDS[10:14]}]


def pages(layout, **options):
    page = build_printout(make_recipe(layout=layout, **options)).decode()
    return page.partition("</main>")[0].split('<div class="leaf">')[1:]


def words(markup):
    return re.findall('<span class="word[^>]*>([^<]+)', markup)


def rows(markup):
    return [words(row) for row in re.findall("<li>(.*?)</li>", markup)]


def faces_of_cards(**options):
    page = build_printout(make_recipe(layout="flashcards", **options)).decode()
    return [words(sheet) for sheet in page.partition('id="key"')[0].split('<div class="sheet ')[1:]], page


def test_the_option_names_every_layout():
    assert list(DECLARED["layout"].choices) == LAYOUTS


def test_a_flashcard_has_its_answer_on_its_back():
    sheets, page = faces_of_cards(deck=WORDS[:14])
    assert sheets == [[pair[side] for pair in part] for part in (WORDS[:12], WORDS[12:14]) for side in (0, 1)]
    assert 'id="key"' not in page
    assert "card back" not in page
    assert faces_of_cards(deck=WORDS[:2], ask="both")[0] == [["aska", "sayb"], ["saya", "askb"]]
    assert faces_of_cards()[0][0] == []
    assert "Key" in faces_of_cards()[0][1]


def test_a_list_has_a_page_for_each_unit_and_leads_with_the_side_that_is_asked():
    assert [rows(page) for page in pages("list", units=UNITS)] == [WORDS[:10], WORDS[10:14]]
    (page,) = pages("list", units=UNITS, unit=2, ask="second", headings=["English", "French"])
    assert rows(page) == [pair[::-1] for pair in WORDS[10:14]]
    assert re.findall("<bdi>([^<]+)", page) == ["Words to learn", "Food", "French", "English"]


@pytest.mark.parametrize("count", [2, 3, 20, 26])
def test_two_versions_ask_everything_in_other_orders_and_each_has_its_key(count):
    for seed in range(3):
        first, second, *keys = map(rows, pages("test", deck=WORDS[:count], seed=seed))
        assert all(one != other for one, other in zip(first, second, strict=True))
        for version, key in zip((first, second), keys, strict=True):
            assert sorted(key) == WORDS[:count]
            assert version == [row[:1] for row in key]


def test_the_seed_decides_the_order_and_a_game_without_one_prints_alike_each_time():
    orders = [pages("test", deck=WORDS, seed=seed)[0] for seed in (1, 1, 2, "random", "daily")]
    assert orders[0] == orders[1] != orders[2] != orders[3] == orders[4]


def test_the_key_has_every_right_answer_even_from_a_unit_that_is_not_printed():
    first = [["big", "grand"], ["big", "gros"], ["bank (river)", "rive"], ["bank (money)", "banque"]]
    units = [{"title": "1", "pairs": first}, {"title": "2", "pairs": [["big, large", "vaste"], ["cat", "chat"]]}]
    test, _, key, _ = pages("test", units=units, unit=1)
    assert sorted(rows(key)) == [
        ["bank (money)", "banque"],
        ["bank (river)", "rive"],
        ["big", "grand", "gros", "vaste"],
    ]
    assert "/ 3</span>" in test


def test_a_worksheet_shares_its_pairs_among_three_exercises():
    sheet, key = pages("worksheet", deck=WORDS[:20])
    joined, filled, written = sheet.split('class="task"')[1:]
    asked = [row[0] for row in rows(sheet)]
    assert [len(rows(part)) for part in (joined, filled, written)] == [7, 7, 6]
    assert asked == [row[0] for row in rows(key)]
    assert sorted(rows(key)) == WORDS[:20]
    assert sorted(words(filled.partition("<ol")[0])) == sorted(row[1] for row in rows(key)[7:14])
    assert not {row[1] for row in rows(key)[14:]} & set(words(sheet))


def test_a_few_pairs_are_in_every_exercise_and_many_have_several_sheets():
    assert [len(rows(page)) for page in pages("worksheet", deck=WORDS[:8])] == [24, 24]
    assert [len(rows(page)) for page in pages("worksheet", deck=WORDS)] == [13] * 4
    assert pages("worksheet", units=UNITS)[1::2] == pages("worksheet", units=UNITS, unit=2)


@pytest.mark.parametrize("seed", range(60))
def test_no_answer_lies_opposite_a_question_that_it_answers(seed):
    chance = random.Random(seed)
    answers = [chance.randrange(6) for _ in range(chance.randint(1, 8))]
    questions = [PaperQuestion(0, 10 + at, own, [own, chance.randrange(12)], False) for at, own in enumerate(answers)]
    laid = opposite(questions, Random(seed))
    assert sorted(each.answer for each in laid if each) == sorted(set(answers))
    assert not any(other and other.answer in asked.rights for asked, other in zip(questions, laid, strict=False))
    assert len(questions) == 1 or banked(questions, Random(seed)) != questions


def test_a_sound_is_a_dictation_with_its_word_in_the_key_only(tmp_path):
    for at, name in enumerate(("chien", "chat")):
        with wave.open(str(tmp_path / f"{name}.wav"), "wb") as sound:
            sound.setparams((1, 2, 8000, 0, "NONE", ""))
            sound.writeframes(random.Random(at).randbytes(4000))
    (tmp_path / "list.csv").write_text("dog,chien.wav\ncat,chat.wav\n")
    test, _, key, _ = pages("test", deck=tmp_path / "list.csv")
    assert rows(test) == [["Listen"]] * 2
    assert "chien" not in test
    assert sorted(rows(key)) == [["chat", "cat"], ["chien", "dog"]]
    assert "chien" not in pages("worksheet", deck=tmp_path / "list.csv")[0]
    sheets, page = faces_of_cards(deck=tmp_path / "list.csv")
    assert sheets[1] == ["Listen 1", "Listen 2"]
    assert "chien" in page.partition('id="key"')[2]


def test_a_word_paired_with_itself_is_dictated_and_a_picture_is_always_the_question():
    test, _, key, _ = pages("test", deck=[["because"] * 2, ["friend"] * 2])
    assert rows(test) == [["Listen"]] * 2
    assert "because" in key
    for ask in ("first", "second"):
        test = pages("test", deck=SHAPES, ask=ask)[0]
        assert test.count("<img") == len(rows(test)) > 0
        assert words(test) == []


def test_an_author_s_text_stays_text():
    bad = "<img src=x>&"
    for layout in LAYOUTS[1:]:
        options = {"title": bad, "instruction": bad, "headings": [bad, bad], "layout": layout}
        recipe = make_recipe(units=[{"title": bad, "pairs": [[bad, "a"], ["b", bad + "!"]]}, UNITS[1]], **options)
        assert b"<img src=x>" not in build_printout(recipe)


def test_each_unit_s_code_holds_that_unit_alone():
    game, links = game_in(document_for(make_recipe(units=UNITS)), ["en"]), {}
    find_links(game, PrintChoices(layout="list"), SITE, _deflate, links.update)
    assert [len(load_recipe(links[unit]).deck.pairs) for unit in (0, 1)] == [10, 4]
    codes = [[page.count("<figure>") for page in pages(layout, units=UNITS, site=SITE)] for layout in LAYOUTS[2:]]
    assert codes == [[1, 1], [1, 1, 0, 0], [0] * 4]


def test_links_are_given_once_when_the_last_is_deflated():
    game, later, given = game_in(document_for(make_recipe(units=UNITS)), ["en"]), [], []
    find_links(game, PrintChoices(layout="list"), SITE, lambda *work: later.append(work), given.append)
    _deflate(*later[1])
    assert given == []
    _deflate(*later[0])
    find_links(game, PrintChoices(layout="list"), "", _deflate, given.append)
    assert [sorted(links) for links in given] == [[0, 1], []]


def test_a_code_that_cannot_be_made_is_explained():
    assert print_notes(make_recipe(deck=SHAPES, layout="list", site=SITE))[0].startswith("There is no QR code")
    with pytest.raises(LinnetError, match="no web address"):
        pages("list", deck=WORDS, site="my site")


def test_only_an_option_that_is_not_heeded_is_called_idle():
    def idle(**flags):
        notes = WRITERS["print"].notes(make_recipe(deck=WORDS, format="print", **flags), flags, "a.html")
        return [note.split()[0] for note in notes if "no difference" in note]

    assert idle(seed=1, ask="second", site=SITE) == ["--site", "--ask", "--seed"]
    assert idle(layout="test", seed=1, ask="second", card_size=50) == ["--card-size"]
    assert idle(layout="list", site=SITE, activities="all") == []


def test_the_command_a_recipe_and_the_library_print_the_same(linnet, tmp_path):
    options = {"layout": "worksheet", "site": SITE, "ask": "second", "seed": 5, "instruction": "Traduis."}
    wanted = build_printout(make_recipe(deck=FRENCH, **options))
    assert b"Traduis." in wanted
    flags = [word for name, value in options.items() for word in (f"--{name}", value)]
    assert linnet("pack", "--deck", FRENCH, "--format", "print", *flags, cwd=tmp_path).returncode == 0
    assert (tmp_path / "linnet-worksheet.html").read_bytes() == wanted
    keys = {**options, "format": "print", "deck": FRENCH.as_posix()}
    (tmp_path / "sheet.toml").write_text("\n".join(f"{name} = {value!r}" for name, value in keys.items()))
    assert build_printout(load_recipe(tmp_path / "sheet.toml")) == wanted
    by_keyword = build_printout(make_recipe(deck=FRENCH), layout="test", ask="second", seed=5)
    assert by_keyword == build_printout(make_recipe(deck=FRENCH, layout="test", ask="second", seed=5))
    assert "belongs to --format print" in linnet("pack", "--layout", "test", cwd=tmp_path).stderr
