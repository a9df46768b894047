"""A guess keeps its place in a table only while the set of lists scores less without it."""

import pytest

from game_py.lists import dividing, text
from game_py.lists.read import read_list
from tests.decks.helpers import FARM, each, joined
from tests.decks.typed_lists import DRESSED, MARKS_INSIDE, ONE_COLUMN, TYPED

TWINS = [("cat", "cat"), ("dog", "dog"), ("owl", "owl")]
SCORED = [
    *((typed, {}, FARM) for typed in [*TYPED, *map(each, DRESSED)]),
    *((joined(pairs, separator), {}, pairs) for pairs, separator in MARKS_INSIDE),
    *(("\n".join(lines), {}, [(line, line) for line in lines]) for lines in ONE_COLUMN),
    (each("{} - {} and "), {"row_separator": "and"}, FARM),
    ("cat dog\nowl", {"separator": "words"}, TWINS),
    ("cat, dog, owl", {}, TWINS),
    ("cat\nкот\ndog\nпёс\nsee page two\nowl\nсова", {}, [("cat", "кот"), ("dog", "пёс"), ("owl", "сова")]),
    ("cat,chat\ndog,chien,,\nhorse,cheval,\ncow,vache,,,", {}, FARM),
]
TABLES = [(text, "LAYOUTS"), (dividing, "STRATEGIES")]


def misread():
    def pairs_of(typed, options):
        reading = read_list(typed, **options)
        return None if reading.fault else [(pair.sides[0][0], pair.sides[1][0]) for pair in reading.pairs]

    return (typed for typed, options, pairs in SCORED if pairs_of(typed, options) != pairs)


def test_the_whole_set_is_read_right():
    assert list(misread()) == []


@pytest.mark.parametrize(
    ("module", "table", "name"),
    [pytest.param(module, table, name, id=name) for module, table in TABLES for name, _ in getattr(module, table)],
)
def test_some_list_is_misread_without_each_guess(monkeypatch, module, table, name):
    monkeypatch.setattr(module, table, [row for row in getattr(module, table) if row[0] != name])
    assert any(misread())
