"""Overruling the guesses about a list, and what is reported of it."""

import pytest

from game_py.lists.read import read_list
from linnet_cli.errors import LinnetError
from tests.decks.helpers import FARM, deck_of, each, joined, read


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (each("{} {}\n"), {"separator": " "}),
        (each("{} means {}\n"), {"separator": " means "}),
        (each("{}\t{}\n"), {"separator": "\\t"}),
        (each("{}\n{}\n"), {"separator": "newline"}),
        (each("{}\n{}\n\n"), {"separator": "\\n", "row_separator": "\\n\\n"}),
        (each("{}<>{}END\n"), {"separator": "<>", "row_separator": "END"}),
        (each("{},{} then "), {"row_separator": " then "}),
        (each("{} {};"), {"separator": " ", "row_separator": ";"}),
        ("front,back\nx,y\n" + each("{},{}\n") + "stray\n", {"rows": "3-6"}),
        (each("<b>{}</b>,{}&nbsp;\n"), {"html": True}),
    ],
)
def test_options_overrule_the_guesses(tmp_path, text, options):
    assert read(tmp_path, "a.txt", text, **options)[0] == FARM


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"separator": ";"}, "line 1: .* does not have a semicolon"),
        ({"rows": "ten"}, "--rows takes a first and a last row"),
        ({"rows": "7-9"}, "is empty of pairs in rows 7-9"),
        ({"encoding": "klingon"}, 'no encoding "klingon"'),
        ({"encoding": "hex"}, 'no encoding "hex"'),
        ({"sheet": 2}, "is a text list, which has no use for --sheet"),
        ({"columns": "1,2,3"}, "--columns takes two"),
    ],
)
def test_an_option_that_cannot_be_followed_says_why(tmp_path, options, message):
    with pytest.raises(LinnetError, match=message):
        read(tmp_path, "a.csv", joined(FARM, ","), **options)


def test_bad_rows_are_listed_together_and_each_is_reported_when_skipped(tmp_path):
    text = "cat,chat\nhen,\ndog,chien\nwell, so,alors\nhorse,cheval\nox,ox.png\ncow,vache"
    with pytest.raises(LinnetError, match=r"(?s)line 2: .*line 4: .*line 6: .*--skip-bad-rows") as error:
        read(tmp_path, "a.csv", text)
    assert (error.value.file, error.value.line) == (tmp_path / "a.csv", 2)
    pairs, notes = read(tmp_path, "a.csv", text, skip_bad_rows=True)
    assert (pairs, [word in notes for word in ('"hen"', "alors", "ox.png")]) == (FARM, [True] * 3)


def test_many_notes_of_one_kind_become_one(tmp_path):
    assert deck_of(tmp_path, "a.csv", "a,b\n" * 30).warnings == [
        'line 2 is a duplicate of line 1 ("a"). Both are dealt. There are 28 more like that.'
    ]


def test_the_games_language_chooses_the_latin_code_page(tmp_path):
    pairs = [("żółw", "turtle"), ("książka", "book"), ("łódź", "boat")]
    found, notes = read(tmp_path, "a.csv", joined(pairs, ",").encode("cp1250"), language="PL-pl")
    assert (found, '"żółw"' in notes, "--encoding" in notes) == (pairs, True, True)


def test_the_maker_gets_each_choice_as_data_and_can_hand_it_back():
    text = "Term - Meaning\namo, amare - love\nvideo\nduco, ducere - lead\naudio, audire - hear"
    reading = read_list(text)
    assert (reading.separator, reading.names, reading.header_reason) == (" - ", ["Term", "Meaning"], "words")
    assert [(note.kind, note.line) for note in reading.bad_rows] == [("no_partner", 3)]
    assert reading.alternatives == [","]
    assert read_list(text, ",", True, [[1], [0]]).pairs[0].sides == [["ducere - lead"], ["duco"]]
