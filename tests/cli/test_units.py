"""Units from several decks, or listed in a recipe or a program."""

import json
import re

import pytest

from linnet_cli import LinnetError, build_answer_key, load_recipe, make_recipe
from linnet_cli.writers.formats import WRITERS

PETS = [["cat", "chat"], ["dog", "chien"], ["fish", "poisson"]]
FOOD = [["bread", "pain"], ["milk", "lait"]]
UNITS = [{"title": "pets", "pairs": [0, 1, 2]}, {"title": "food", "pairs": [3, 4]}]


@pytest.fixture
def folder(tmp_path):
    for name, pairs in (("pets", PETS), ("food", FOOD)):
        (tmp_path / f"{name}.csv").write_text("\n".join(map(",".join, pairs)))
    return tmp_path


def test_each_deck_is_a_unit(linnet, folder):
    result = linnet("deal", "--deck=pets.csv", "--deck=food.csv", "--units", "--unit=2", "--json", cwd=folder)
    assert sorted(json.loads(result.stdout)["cards"]) == ["bread", "lait", "milk", "pain"]


def test_without_units_the_last_deck_is_used_and_the_first_is_named(linnet, folder):
    result = linnet("deal", "--deck=pets.csv", "--deck=food.csv", "--json", cwd=folder)
    assert len(json.loads(result.stdout)["cards"]) == 4
    assert "pets.csv was not used" in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        'deck = ["pets.csv", "food.csv"]\nunits = true',
        f'[[units]]\ndeck = "pets.csv"\n[[units]]\ntitle = "food"\npairs = {json.dumps(FOOD)}',
    ],
)
def test_a_recipe_lists_units_beside_itself(text, folder):
    (folder / "term.toml").write_text(text)
    recipe = load_recipe(folder / "term.toml")
    assert (recipe.edition.name, recipe.deck.units) == ("parlour", UNITS)
    assert folder / "pets.csv" in recipe.inputs
    assert load_recipe(folder / "term.toml", deck=PETS).deck.units == []


def test_a_unit_has_its_own_list_options(folder):
    units = [{"deck": folder / "pets.csv", "columns": "2,1"}, {"title": "food", "pairs": FOOD}]
    assert [pair[0].label for pair in make_recipe(units=units).deck.pairs][::3] == ["chat", "bread"]


def test_a_unit_deals_as_a_deck_of_its_own():
    term = make_recipe(units=[{"title": "food", "pairs": FOOD}, {"title": "pets", "pairs": PETS}], seed=5)
    assert build_answer_key(term, unit=2).cards == build_answer_key(make_recipe(deck=PETS, seed=5)).cards


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"units": [{"title": "a"}]}, "Unit 1 needs either a deck or pairs"),
        ({"units": [{"pairs": PETS}, "food.csv"]}, "Unit 2 needs either a deck or pairs"),
        ({"units": [{"pairs": PETS, "titel": "a"}]}, "no option 'titel'. Did you mean title?"),
        ({"units": [{"pairs": PETS, "title": 3}]}, "title takes text"),
        ({"units": [{"pairs": PETS}], "deck": FOOD}, "both a deck and a list of units"),
        ({"units": "yes"}, "units takes true or false or a list"),
        ({"units": []}, "The list of units is empty"),
        ({"units": True}, "--units describes a word list"),
    ],
)
def test_a_fault_in_units_is_named(options, message):
    with pytest.raises(LinnetError, match=re.escape(message)):
        make_recipe(**options)


def test_a_term_comes_back_from_its_spreadsheet(linnet, folder):
    linnet("pack", "--deck=pets.csv", "--deck=food.csv", "--units", "--format=csv", cwd=folder)
    assert make_recipe(deck=folder / "linnet.csv", units=True).deck.units == UNITS
    assert "own inputs" in linnet("pack", "--deck=linnet.csv", "--format=csv", cwd=folder).stderr


def test_activities_are_mentioned_only_where_they_would_teach_and_were_not_chosen():
    def mentioned(**options):
        return any("--activities" in note for note in WRITERS["html"].advice(make_recipe(**options)))

    assert mentioned(deck=PETS)
    assert not any([mentioned(), mentioned(deck=PETS, activities="none"), mentioned(deck=[("a", "a"), ("b", "b")])])
