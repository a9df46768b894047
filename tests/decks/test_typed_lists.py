"""Lists as people type and paste them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.lists.column_names import meaning_of
from game_py.lists.read import read_list
from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import ListOptions
from linnet_cli.sources.own_deck import read_deck
from tests.decks.helpers import FARM, FILES, each, joined, labels, read
from tests.decks.typed_lists import DRESSED, MARKS, MARKS_INSIDE, ONE_COLUMN, TYPED

EXPECTED = json.loads((FILES / "typed" / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_pairs(name):
    flag, value = [*EXPECTED[name].get("options", ["--html", False]), True][:2]
    deck = read_deck(FILES / "typed" / name, ListOptions(**{flag[2:].replace("-", "_"): value}))
    assert labels(deck) == list(map(tuple, EXPECTED[name]["pairs"]))
    assert EXPECTED[name].get("says", "") in " ".join(deck.warnings)


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize("text", TYPED)
def test_any_way_of_typing_a_list_gives_its_pairs(tmp_path, name, text):
    assert read(tmp_path, name, text)[0] == FARM


@pytest.mark.parametrize("template", DRESSED)
def test_what_only_dresses_a_typed_list_is_dropped(tmp_path, template):
    assert read(tmp_path, "a.txt", each(template))[0] == FARM


@pytest.mark.parametrize(("pairs", "separator"), MARKS_INSIDE)
def test_marks_inside_a_card_are_text(tmp_path, pairs, separator):
    assert read(tmp_path, "a.txt", joined(pairs, separator))[0] == pairs


@pytest.mark.parametrize("lines", ONE_COLUMN)
def test_a_list_of_one_column_stays_whole(tmp_path, lines):
    assert read(tmp_path, "a.txt", "\n".join(lines))[0] == [(line, line) for line in lines]


@pytest.mark.parametrize("text", ["x=1 y=2 z=3\t", "{{c1::a}} {{c2::b}} {{c3::c}}", "cat - chat", "10:30 9:15 12:00"])
def test_the_spaces_inside_one_card_end_no_cards(text):
    assert len(read_list(text).rows) == 1


def test_two_readings_are_both_shown_and_either_can_be_chosen(tmp_path):
    text = "a,b;c\nd,e;f"
    with pytest.raises(LinnetError, match=r'--separator , gives .*"a" and "b;c".\n  --separator ";" .*"a,b" and "c"'):
        read(tmp_path, "a.txt", text)
    assert read(tmp_path, "a.txt", text, separator=";")[0] == [("a,b", "c"), ("d,e", "f")]
    assert read(tmp_path, "a.txt", text, separator="none")[0][0] == ("a,b;c", "a,b;c")


def test_numbers_before_single_words_may_be_cards_or_not(tmp_path):
    text = "1 one\n2 two\n3 three\n4 four"
    with pytest.raises(LinnetError, match=r'none gives .* "one".\n  --separator " " gives .* "1" and "one"'):
        read(tmp_path, "a.txt", text)
    assert read(tmp_path, "a.txt", text, separator=" ")[0][3] == ("4", "four")
    assert read(tmp_path, "a.txt", text, separator="none")[0][3] == ("four", "four")


def test_a_spreadsheets_clipboard_quotes_only_cells_of_several_lines(tmp_path):
    text = '"to be\n(irregular)"\tsein\n"Hi," she said\t"Hallo"\n5" nail\t"ein\n""Nagel"""\n'
    wanted = [("to be\n(irregular)", "sein"), ('"Hi," she said', '"Hallo"'), ('5" nail', 'ein\n"Nagel"')]
    assert read(tmp_path, "a.txt", text)[0] == wanted


def test_a_plural_ending_stays_with_its_word(tmp_path):
    pairs = read(tmp_path, "a.txt", "der Hund, -e (dog)\ndie Katze, -n (cat)")[0]
    assert pairs == [("der Hund, -e", "dog"), ("die Katze, -n", "cat")]


def test_a_list_set_in_two_columns_gets_a_note(tmp_path):
    assert (
        'Both cards of each pair have " - "'
        in read(tmp_path, "a.txt", "cat - chat\tox - bœuf\ndog - chien\tant - fourmi")[1]
    )
    assert read(tmp_path, "a.txt", "9 - 4\t6 - 1\n7 - 1\t8 - 2")[1] == ""


@pytest.mark.parametrize("text", TYPED)
def test_the_separator_that_was_guessed_reads_the_same_when_it_is_given(text):
    guessed = read_list(text)
    assert [pair.sides for pair in read_list(text, guessed.separator).pairs] == [pair.sides for pair in guessed.pairs]


WORD = st.text("bcdfxzäßж図ש'", min_size=2, max_size=6)
CELL = st.lists(WORD, min_size=1, max_size=3).map(" ".join).filter(lambda cell: not meaning_of(cell))


@given(
    st.lists(st.tuples(CELL, CELL), min_size=3, max_size=8, unique_by=lambda pair: pair[0]),
    st.sampled_from(MARKS),
    st.sampled_from(["", "{n}. ", "• ", "{n}) "]),
    st.sampled_from(["\n", "\n\n", "\r\n"]),
)
def test_any_words_with_any_mark_and_numbering_read_back_the_same(tmp_path, pairs, mark, before, end):
    text = "".join(before.format(n=n) + mark.join(pair) + end for n, pair in enumerate(pairs, 1))
    assert read(tmp_path, "a.txt", text)[0] == pairs


@given(
    st.lists(st.sampled_from([*'ab1 \t\n\n,;"|-=:#.*$\\()<>', "Q: ", "A: ", "front", "---", "{{c1::a}}", "[sound:"])),
    st.sampled_from(["a.txt", "a.csv", "a.tsv", "a.md"]),
    st.sampled_from([{}, {"header": True}, {"columns": "a,1"}, {"separator": "-"}, {"row_separator": ";"}]),
    st.booleans(),
)
def test_any_text_gives_a_deck_or_an_error_that_names_the_file(tmp_path, pieces, name, options, is_lenient):
    options = options | dict.fromkeys(["skip_bad_rows", "math", "html"], is_lenient)
    try:
        outcome = len(read(tmp_path, name, "".join(pieces), **options)[0]) >= 2
    except LinnetError as error:
        outcome = error.file == tmp_path / name or "--row-separator" in str(error)
    assert outcome
