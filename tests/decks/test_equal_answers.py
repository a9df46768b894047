"""A right answer is never refused."""

import pytest

from game_py.cards.fractions import stacked
from linnet_cli import make_recipe
from linnet_cli.writers.document import document_for


def are_one_answer(one, other, **options):
    deck = document_for(make_recipe(deck=[("first", one), ("second", other)], **options))["deck"]
    (question, _), (_, answer) = deck["pairs"]
    return answer in deck["partners"][question]


@pytest.mark.parametrize(
    ("one", "other", "are_one"),
    [
        (r"$\frac{1}{2}$", r"\(\frac12\)", True),
        ("7", "$7$", True),
        ("$x^2$", "$x^{2}$", True),
        ("-3", "−3", True),
        ("$x^2$", "$x_2$", False),
        (r"$\frac{1}{2}$", "12", False),
    ],
)
def test_cards_that_look_the_same_are_one_answer(one, other, are_one):
    assert are_one_answer(one, other, math=True) == are_one


@pytest.mark.parametrize(("fractions", "partners"), [(True, 2), (False, 1)])
def test_equal_values_match_with_fractions_and_are_told_without(fractions, partners):
    recipe = make_recipe(deck=[("1/2", "2/4"), ("4/8", "5/10"), ("1/3", "2/6")], fractions=fractions)
    deck = document_for(recipe)["deck"]
    assert len(set(deck["partners"][deck["pairs"][0][0]]) & {pair[1] for pair in deck["pairs"]}) == partners
    assert any("--fractions" in note for note in recipe.notes) != fractions


@pytest.mark.parametrize(("text", "count"), [("3/4", 1), ("1 1/2 + 1/4", 2), ("24/12/2026", 0), ("and/or", 0)])
def test_only_fractions_are_stacked(text, count):
    assert str(stacked(text)).count("mfrac") == count
