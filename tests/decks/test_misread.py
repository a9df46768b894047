"""Small files of each kind that a reader could get wrong in silence. `expected.json` says what each should give."""

import json
import re
import shlex

import pytest

from linnet_cli import LinnetError, ListOptions, read_deck
from tests.decks.helpers import FARM, deck_of, each, read, units
from tests.decks.helpers import labels as pairs_of
from tests.paths import ROOT

FOLDER = ROOT / "tests" / "decks" / "files" / "misread"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
REFUSED = {"index-columns.txt": "--columns 3,4", "loose-notes.md": "line 1: .* has no partner"}


@pytest.mark.parametrize("name", [name for name in EXPECTED if "pairs" in EXPECTED[name] and name not in REFUSED])
def test_each_gives_its_pairs(name):
    deck = read_deck(FOLDER / name, ListOptions(**EXPECTED[name].get("options", {})))
    assert [[one.label, other.label] for one, other in deck.pairs] == EXPECTED[name]["pairs"]


@pytest.mark.parametrize("name", REFUSED)
def test_a_doubtful_one_is_refused_with_its_mend(name):
    with pytest.raises(LinnetError, match=REFUSED[name]):
        read_deck(FOLDER / name)


def labels(name, **options):
    return [face.label for pair in read_deck(FOLDER / name, ListOptions(**options)).pairs for face in pair]


def test_marks_gaps_and_readings_are_as_their_programs_show_them():
    assert labels("slashes.h5p")[1:4:2] == ["1/2", "km/h"]
    assert "1.234,50 €" in [label.replace("\xa0", " ") for label in labels("german-formats.xlsx", language="de")]
    assert not any(
        mark in label for name in ("cloze-two-numbers.txt", "furigana.apkg") for label in labels(name) for mark in "{["
    )
    assert "ruby" in str(read_deck(FOLDER / "furigana.apkg").pairs[0])


def suggestions(name):
    """Each as the options that it names, and the pairs that it promises."""
    with pytest.raises(LinnetError) as error:
        read_deck(FOLDER / name)
    for flags, count in re.findall(r"^  (--.*) gives (\d+) pairs", str(error.value), re.MULTILINE):
        options = [shlex.split(flag) for flag in flags.split("--")[1:]]
        yield {flag.replace("-", "_"): value[0] if value else True for flag, *value in options}, int(count)


@pytest.mark.parametrize("name", [name for name in EXPECTED if "options" in EXPECTED[name] and "two-lines" not in name])
def test_the_first_suggestion_is_the_right_one_and_every_one_works(name):
    found = list(suggestions(name))
    assert found[0][0] == EXPECTED[name]["options"]
    assert [len(read_deck(FOLDER / name, ListOptions(**options)).pairs) for options, _ in found] == [
        count for _, count in found
    ]


def test_two_options_are_suggested_together_where_one_is_not_enough(tmp_path):
    with pytest.raises(LinnetError, match=r"--columns 1,2 --skip-bad-rows gives 4 pairs.* leaves out 1 row\."):
        read(tmp_path, "a.csv", each("{},{},x{n}y\n") + "owl,,z\n")


def test_skipping_is_not_suggested_where_it_would_leave_no_deck(tmp_path):
    with pytest.raises(LinnetError, match="no partner") as error:
        read(tmp_path, "a.csv", "Front,Back\ncat,chat\ndog,\n,hibou\n")
    assert "--skip" not in str(error.value)


def test_damaged_unicode_is_not_offered_a_code_page(tmp_path):
    with pytest.raises(LinnetError, match="damaged") as error:
        read(tmp_path, "a.csv", "été,à\nçà,là\nnoël,o".encode() + b"\xe9", encoding="utf-8")
    assert "--encoding" not in str(error.value)


@pytest.mark.parametrize("top", ["Farm words\n", "Week 4\n", "On the farm\n\n", "# Farm\n"])
def test_a_title_does_not_shift_lines_that_are_paired(tmp_path, top):
    assert read(tmp_path, "a.txt", top + each("{}\n{}\n"), separator="newline")[0] == FARM


def test_nor_do_headings_among_them(tmp_path):
    text = "Lesson 1\ncat\nchat\ndog\nchien\nLesson 2\nhorse\ncheval\ncow\nvache"
    deck = deck_of(tmp_path, "a.txt", text, separator="newline", units=True)
    assert (pairs_of(deck), list(units(deck))) == (FARM, ["Lesson 1", "Lesson 2"])
    assert read(tmp_path, "a.txt", "lesson 1\nleçon 1\ncat\nchat", separator="newline")[0][0] == ("lesson 1", "leçon 1")


def test_an_odd_line_that_could_be_any_is_never_skipped_in_hope(tmp_path):
    text = "animals\n" + each("{}\n{}\n")
    with pytest.raises(LinnetError, match=r'odd number.*\n  --rows 2-9 gives 4 pairs, such as "cat" and "chat"'):
        read(tmp_path, "a.txt", text, separator="newline", skip_bad_rows=True)
    assert read(tmp_path, "a.txt", text, separator="newline", rows="2-9")[0] == FARM


@pytest.mark.parametrize("wanted", [False, True])
@pytest.mark.parametrize(
    "heading",
    ["Lesson {} - Top 10 words and 20 more", "Unit {}: Farm - part one", "Week {} - Farm - new", "Unit {} - 3D shapes"],
)
def test_a_heading_is_never_dealt(tmp_path, heading, wanted):
    lines = each("{} - {}\n").splitlines()
    deck = deck_of(
        tmp_path, "a.txt", "\n".join([heading.format(1), *lines[:2], heading.format(2), *lines[2:]]), units=wanted
    )
    assert (pairs_of(deck), len(deck.units)) == (FARM, 2 * wanted)


@pytest.mark.parametrize("headings", [("Week 1", "Week 2"), ("Pets:", "Field:")])
def test_nor_is_one_in_a_list_of_single_words(tmp_path, headings):
    pairs, _ = read(tmp_path, "a.txt", "{}\ncat\ndog\n{}\nhorse\ncow".format(*headings))
    assert [one for one, _ in pairs] == ["cat", "dog", "horse", "cow"]


@pytest.mark.parametrize("card", [("Lesson 3", "Lección 3"), ("Lesson 1 was hard", "c'était dur")])
def test_a_card_about_a_lesson_is_dealt(tmp_path, card):
    assert read(tmp_path, "a.txt", each("{} - {}\n") + " - ".join(card))[0] == [*FARM, card]


def test_real_headings_outrank_lone_items():
    deck = read_deck(FOLDER / "headings-and-lone-items.md", ListOptions(units=True, skip_bad_rows=True))
    assert {title: len(cards) for title, cards in units(deck).items()} == {"Garden": 4, "Weather": 3, "Travel": 3}
    assert re.findall(r"line (\d+): ", " ".join(deck.warnings)) == ["2", "11"]


def test_each_markdown_table_is_a_unit_under_its_heading(tmp_path):
    text = "## Pets\n|en|fr|\n|-|-|\n|cat|chat|\n|dog|chien|\n\n## Field\n|en|fr|\n|-|-|\n|horse|cheval|\n|cow|vache|\n"
    assert units(deck_of(tmp_path, "a.md", text, units=True)) == {"Pets": ["cat", "dog"], "Field": ["horse", "cow"]}


@pytest.mark.parametrize("header", ["de,fr", "eng,deu", "Englsh,French", "Quesiton,Answer", "English,Frenchh words"])
def test_a_header_of_codes_or_with_a_slip_is_a_header(tmp_path, header):
    assert read(tmp_path, "a.csv", header + "\n" + each("{},{}\n"))[0] == FARM


@pytest.mark.parametrize("row", ["es,it", "stage,fr", "Englsh,Frenh", "my English words,the French for it"])
def test_a_row_that_may_be_either_is_dealt_with_a_note(tmp_path, row):
    pairs, notes = read(tmp_path, "a.csv", row + "\n" + each("{},{}\n"))
    assert (pairs[1:], "If it is a header" in notes) == (FARM, True)


def test_codes_are_a_header_among_any_other_columns(tmp_path):
    assert read(tmp_path, "a.csv", "stage,de,fr,who\n" + each("A{n},{},{},x{n}\n"))[0] == FARM


def test_a_heading_may_have_a_no_break_space(tmp_path):
    assert read(tmp_path, "a.txt", "Lesson\xa01 - At\xa0home\n" + each("{} - {}\n"))[0] == FARM


def test_a_sign_inside_a_word_shows_the_wrong_code_page(tmp_path):
    with pytest.raises(LinnetError, match=r'line 2: "pi³ka".*\n  --encoding cp1250 gives .*"piłka"'):
        read(tmp_path, "a.txt", "cat - kot\nball - piłka".encode("cp1250"))
    assert read(tmp_path, "a.txt", "¿qué? - what\n8 cm³ - volume".encode("cp1252"))[0][1][0] == "8 cm³"


def test_brackets_divide_a_list_whatever_its_last_line(tmp_path):
    text = each("{} ({})\n") + each("{}s ({}s)\n") + "owl (hibou) -- hiboux"
    assert read(tmp_path, "a.txt", text, skip_bad_rows=True)[0][:4] == FARM


def test_a_quotation_answers_the_item_above_it(tmp_path):
    assert read(tmp_path, "a.md", each("- {}\n\n> {}\n\n"))[0] == FARM
