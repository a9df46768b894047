"""Decks that are divided into units, and how they come back."""

import json

import pytest

from game_py.document.deck import unit_ids
from game_py.document.limits import MAX_UNITS
from game_py.lists.units import settle_units
from linnet_cli.decks.listing import deck_json, deck_table
from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import ListOptions
from linnet_cli.sources.own_deck import read_units
from tests.decks.helpers import FARM, deck_of, labels

PETS, FIELD = "cat - chat\ndog - chien\n", "horse - cheval\ncow - vache\n"


def units_of(deck):
    return [(unit["title"], unit["pairs"]) for unit in deck.units]


def two(one, other):
    return [(one, [0, 1]), (other, [2, 3])]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (f"Unit 1\n{PETS}Unit 2\n{FIELD}", ("Unit 1", "Unit 2")),
        (f"# Pets\n{PETS}\n# Field\n{FIELD}", ("Pets", "Field")),
        (f"Pets:\n{PETS}Field:\n{FIELD}", ("Pets", "Field")),
        (f"Pets\n{PETS}\nField\n{FIELD}", ("Pets", "Field")),
        (f"Pets\n{PETS}Field\n{FIELD}", ("Pets", "Field")),
        (f"Pets\n====\n{PETS}\nField\n=====\n{FIELD}", ("Pets", "Field")),
        (f"French, year 7\n\nUnit 1\n{PETS}\nUnit 2\n{FIELD}", ("Unit 1", "Unit 2")),
        (f"Unit 1 - Pets\n{PETS}\nUnit 2 - Field\n{FIELD}", ("Unit 1: Pets", "Unit 2: Field")),
        (f"第1課\n{PETS}第2課\n{FIELD}", ("第1課", "第2課")),
        (f"Leçon 1\nNouns:\n{PETS}Leçon 2\nNouns:\n{FIELD}", ("Leçon 1", "Leçon 2")),
        ("Pets:\ncat: chat\ndog: chien\n\nField:\nhorse: cheval\ncow: vache", ("Pets", "Field")),
        ("Lektion,en,fr\n1,cat,chat\n1,dog,chien\n2,horse,cheval\n2,cow,vache", ("Lektion 1", "Lektion 2")),
        ("Front,Back,Тема\ncat,chat,a\ndog,chien,\nhorse,cheval,b\ncow,vache,", ("a", "b")),
        ("Unit 1,cat,chat\nUnit 1,dog,chien\nUnit 2,horse,cheval\nUnit 2,cow,vache", ("Unit 1", "Unit 2")),
    ],
)
def test_a_list_is_divided_as_its_source_is(tmp_path, text, titles):
    deck = deck_of(tmp_path, "a.txt", text, units=True)
    assert (labels(deck), units_of(deck)) == (FARM, two(*titles))
    assert not [note for note in deck.warnings if titles[1] in note]


def test_units_that_were_not_asked_for_are_only_mentioned(tmp_path):
    deck = deck_of(tmp_path, "a.txt", f"# Pets\n{PETS}\n# Field\n{FIELD}")
    assert (labels(deck), deck.units) == (FARM, [])
    assert 'Saw 2 units, such as "Pets" and "Field", and mixed them. --units keeps them apart.' in deck.warnings
    assert "unit" not in " ".join(deck_of(tmp_path, "a.txt", f"# Farm\n{PETS}{FIELD}").warnings)
    assert "Found no units" in deck_of(tmp_path, "a.txt", PETS, units=True).warnings[-1]


def test_any_column_can_name_the_units(tmp_path):
    text = "a,b,Where\ncat,chat,in\nhorse,cheval,out\ndog,chien,in\ncow,vache,out"
    assert units_of(deck_of(tmp_path, "a.csv", text, unit_column="where")) == [("in", [0, 2]), ("out", [1, 3])]
    with pytest.raises(LinnetError, match=r'no column "week"\. Choose from 1 "a", 2 "b", 3 "Where"'):
        deck_of(tmp_path, "a.csv", text, unit_column="week")


def test_odd_units_are_mended_and_the_author_is_told(tmp_path):
    text = f"# A\n{PETS}# B\n# C\nhen - poule\n# D\n{FIELD}# A\ncat - chat\ndog - toutou\n"
    deck = deck_of(tmp_path, "a.txt", text, units=True)
    assert units_of(deck) == [("A", [0, 1, 2]), ("D", [3, 4]), ("A (2)", [5, 6])]
    assert deck.warnings[1:] == [
        'Left out the unit "B", which is empty of pairs.',
        'The unit "C" has only one pair, too few to play, so it joins "A".',
        'Two units are called "A", so the later is now "A (2)".',
        '"cat" is in two units, "A" and "A (2)". It is in both, and learnt once.',
        '"dog" is in two units, "A" and "A (2)". Together, either partner matches.',
    ]


def test_a_repeat_inside_a_unit_is_placed_in_the_whole_list(tmp_path):
    deck = deck_of(tmp_path, "a.txt", f"# A\n{PETS}# B\n{FIELD}cow - vache", units=True)
    assert deck.warnings[-1] == 'line 7 is a duplicate of line 6 ("cow"). Both are dealt.'


def test_a_small_first_unit_joins_the_next_and_one_unit_is_none():
    given = [{"title": "a", "pairs": [0]}, {"title": "", "pairs": [1, 2]}, {"title": "x" * 200, "pairs": [3, 4]}]
    units, notes = settle_units(given)
    assert units == [{"title": "1", "pairs": [0, 1, 2]}, {"title": "x" * 99 + "…", "pairs": [3, 4]}]
    assert [note.kind for note in notes] == ["small_unit", "untitled_unit"]
    assert settle_units(given[:2])[0] == []


def test_the_limit_on_units(tmp_path):
    def course(count):
        return "".join(f"Unit {n}\na{n}\tb{n}\nc{n}\td{n}\n" for n in range(count))

    assert len(deck_of(tmp_path, "a.txt", course(MAX_UNITS), units=True).units) == MAX_UNITS
    with pytest.raises(LinnetError, match="more than 200 units"):
        deck_of(tmp_path, "a.txt", course(MAX_UNITS + 1), units=True)
    assert len(deck_of(tmp_path, "a.txt", course(MAX_UNITS + 1)).pairs) == 402
    with pytest.raises(LinnetError, match="more than 200 units"):
        read_units([(str(n), FARM, ListOptions()) for n in range(MAX_UNITS + 1)])


def test_units_are_shown_and_come_back_from_json(tmp_path):
    deck = deck_of(tmp_path, "a.txt", f"# Pets\n{PETS}# Field\n{FIELD}", units=True)
    assert deck_table(deck).split("\n")[4:] == [
        "[2] Field (2 pairs)",
        "3  horse  cheval",
        "4  cow    vache",
        "",
        "4 pairs in 2 units",
    ]
    listing = json.loads(deck_json(deck))
    assert [(unit["title"], unit["pairs"]) for unit in listing["units"]] == [("Pets", [0, 1]), ("Field", [2, 3])]
    listing["units"][0]["title"] = "At home"
    again = deck_of(tmp_path, "a.json", json.dumps(listing))
    assert (units_of(again), again.key) == (two("At home", "Field"), deck.key)
    assert unit_ids(again.units) == unit_ids(deck.units)
    listing["units"][1]["pairs"] = [1, 2]
    with pytest.raises(LinnetError, match="each of its pairs once"):
        deck_of(tmp_path, "a.json", json.dumps(listing))


def test_each_file_or_titled_list_is_a_unit(tmp_path):
    (tmp_path / "my_pets.csv").write_text("English,French\nSmall:\ncat,chat\nLarge:\ndog,chien")
    (tmp_path / "b.csv").write_text("French,English\ncheval,horse\nvache,cow")
    files = [(None, tmp_path / "my_pets.csv", ListOptions()), ("Field", tmp_path / "b.csv", ListOptions())]
    deck = read_units(files)
    assert (labels(deck), units_of(deck), deck.languages) == (FARM, two("my pets", "Field"), ("en", "fr"))
    assert deck.inputs == [tmp_path / "my_pets.csv", tmp_path / "b.csv"]
    assert "Swapped the columns" in deck.warnings[-1]

    (tmp_path / "term.json").write_text(deck_json(deck))
    more = read_units(
        [(None, tmp_path / "term.json", ListOptions()), ("Next", [("a", "b"), ("c", "d")], ListOptions())]
    )
    assert units_of(more) == [*units_of(deck), ("Next", [4, 5])]
