"""Titles, headers, and which columns are the sides."""

import pytest

from linnet_cli.errors import LinnetError
from tests.decks.helpers import FARM, deck_of, each, joined, labels, read


@pytest.mark.parametrize(
    ("header", "languages"),
    [
        ("Inglés,Francés", ("en", "fr")),
        ("英語,フランス語", ("en", "fr")),
        ("английский,французский", ("en", "fr")),
        ("İngilizce,Fransızca", ("en", "fr")),
        ("EN,fr-CA", ("en", "fr-CA")),
        ("English word,French word", ("en", "fr")),
        ("Animal,French", None),
        ("Слово,Перевод", None),
        ("问题,答案", None),
        ("Column 1,Column 2", None),
        ("Q,A", None),
    ],
)
def test_headers_are_known_in_the_major_languages(tmp_path, header, languages):
    deck = deck_of(tmp_path, "a.csv", header + "\n" + joined(FARM, ","))
    assert (labels(deck), deck.languages, deck.remarks) == (FARM, languages, [])


def test_with_no_sign_of_a_header_the_first_pair_is_shown(tmp_path):
    assert deck_of(tmp_path, "a.csv", "beast,bête\n" + joined(FARM, ",")).remarks == [
        'Read 5 pairs, the first being "beast" and "bête". If that is a header, --header skips it.'
    ]


@pytest.mark.parametrize(
    ("header", "row", "left_out"),
    [
        ("id,English,Example,French", "7,{},x,{}", '"id", "Example"'),
        ("Picture,Word,Translation", "x,{},{}", '"Picture"'),
        ("Beast,Bête,Notes,Tags", "{},{},x,y", '"Notes", "Tags"'),
    ],
)
def test_a_header_picks_two_of_many_columns(tmp_path, header, row, left_out):
    pairs, notes = read(tmp_path, "a.csv", header + "\n" + each(row + "\n"))
    assert (pairs, f"left out {left_out}." in notes) == (FARM, True)


def test_a_side_joins_columns_unless_one_has_that_very_name(tmp_path):
    text = "A,B,A+B,C\nle,chat,x,cat\nla,vache,y,cow"
    assert read(tmp_path, "a.csv", text, columns="1+2,4", header=True)[0] == [("le chat", "cat"), ("la vache", "cow")]
    assert read(tmp_path, "a.csv", text, columns="A+B,C")[0] == [("x", "cat"), ("y", "cow")]


@pytest.mark.parametrize(
    "text",
    [
        "sheep,\n" + each("{},{}\n"),
        ",mouton\n" + each("{},{}\n"),
        "sheep\n" + each("{} - {}\n"),
        "week,\nhen,\n" + each("{},{}\n"),
        "listen -\n\n" + each("{} - {}\n\n"),
    ],
)
def test_a_first_row_that_lacks_a_side_is_no_title(tmp_path, text):
    with pytest.raises(LinnetError, match=r"line 1: .* has no partner"):
        read(tmp_path, "a.txt", text)


def test_columns_go_by_a_spreadsheets_letters_unless_they_are_headings(tmp_path):
    assert read(tmp_path, "a.csv", each("{1},x,{0}\n"), columns="c,A")[0] == FARM
    assert read(tmp_path, "a.csv", "b,x,a\n" + each("{1},x,{0}\n"), columns="a,b")[0] == FARM
