"""The quiz's wrong choices."""

import random

import pytest

from tests.activities.fakes import PETS, SKY, match, quiz, term
from tests.game.fakes import numbered_pairs

SYNONYMS = [
    ("grand", "big, large"),
    ("vaste", "large"),
    ("petit", "small"),
    ("rapide", "fast"),
    ("lent", "slow"),
    ("froid", "cold"),
]
VALUES = [
    ("half of 1", "0.5"),
    ("2 ÷ 4", "1/2"),
    ("1 ÷ 4", "0.25"),
    ("3 ÷ 4", "3/4"),
    ("500 + 500", "1,000"),
    ("10 × 100", "1000"),
]


def offers(game):
    """Each question's choices, at its first asking."""
    seen = {}
    while not game.has_ended:
        seen.setdefault(game.asked, game.cards)
        game.answer(True)
    return seen


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    ("pairs", "ask", "rivals"),
    [
        (SYNONYMS, "first", [{"big, large", "large"}]),
        (VALUES, "first", [{"0.5", "1/2"}, {"1,000", "1000"}]),
        ([("tall", "grand"), ("Great", "Grand"), *SYNONYMS[2:]], "first", [{"grand", "Grand"}]),
        (
            [("a", "the dog"), ("b", "dog"), ("c", "uncle (m)"), ("d", "uncle"), ("e", "x")],
            "first",
            [{"the dog", "dog"}, {"uncle (m)", "uncle"}],
        ),
    ],
)
def test_two_cards_that_could_both_be_right_are_never_offered_together(pairs, ask, rivals, seed):
    for cards in offers(quiz(pairs, ask=ask, seed=seed)).values():
        assert ([both for both in rivals if both <= set(cards)], len(cards)) == ([], len(pairs) - len(rivals))


@pytest.mark.parametrize(("pairs", "asked", "also_right"), [(SYNONYMS, "large", "grand"), (VALUES, "0.5", "2 ÷ 4")])
def test_the_answer_to_a_question_that_means_the_same_is_not_offered(pairs, asked, also_right):
    assert also_right not in offers(quiz(pairs, ask="second"))[asked]


@pytest.mark.parametrize(
    "answers",
    [
        ("bank (river)", "bank (money)"),
        ("to fish", "fish"),
        ("km/h", "km"),
        ("(1, 2)", "(1, 3)"),
        ("Yes, please.", "Yes, sir."),
    ],
)
def test_cards_that_only_look_related_are_fair_choices(answers):
    assert set(quiz(list(zip("xy", answers, strict=True))).cards) == set(answers)


def test_one_choice_alone_is_right_where_rows_share_answers():
    pairs = [("hi", "salut"), ("hi", "bonjour"), ("hello", "bonjour"), ("bye", "adieu"), ("salut", "ciao")]
    for seed in range(12):
        game = quiz(pairs, seed=seed)
        rights = {answer for question, answer in pairs if question == game.asked}
        assert (len(rights & set(game.cards)), game.asked in game.cards) == (1, False)


@pytest.mark.parametrize(
    "families",
    [
        ("la {}", "le {}", "to {}"),
        ("{}?", "{}!", "{}"),
        ("A{}", "a{}", "1{:.0}2{number}"),
        ("{}er", "{}on", "{} {} {}"),
        ("x{}", "x{0}{0}{0}{0}", "z{}"),
    ],
)
def test_wrong_choices_have_the_right_ones_shape(families):
    chance, family_of = random.Random(1), {}
    for number in range(60):
        stem = "".join(chance.choices("bcdfghkmpqsvw", k=6))
        family_of[families[number % 3].format(stem, stem, stem, number=number)] = number % 3
    game = quiz([(f"q{number}", answer) for number, answer in enumerate(family_of)])
    for _ in range(6):
        assert len({family_of[label] for label in game.cards}) == 1
        game.answer(True)


def test_answers_that_have_been_shown_are_left_out_while_others_are_left():
    game, shown = quiz(12), set()
    for left in range(12, 0, -1):
        assert (len(set(game.cards)), len(shown & set(game.cards))) == (6, max(0, 6 - left))
        shown.add(game.partner_of(game.answer(True)[0]))


def test_wrong_choices_come_from_this_unit_or_earlier_ones():
    units = {"Pets": PETS, "Sky": SKY, "Later": numbered_pairs(6)}
    first, second = [
        {label for cards in offers(term(f"#unit={unit}&activity=quiz", units)).values() for label in cards}
        for unit in (1, 2)
    ]
    assert first == {answer for _, answer in PETS}
    assert {answer for _, answer in SKY} < second <= {answer for _, answer in PETS + SKY}


def test_choices_follow_from_the_seed_and_the_right_one_lies_anywhere():
    games = [quiz(400, seed=seed) for seed in (5, 5, 6)]
    first, same, other = map(offers, games)
    assert first == same != other
    assert len({cards.index(games[0].partner_of(asked)) for asked, cards in first.items()}) > 4


def test_a_picture_is_offered_among_pictures():
    pairs = [(f"q{number}", f"{emoji} ⟨thing⟩") for number, emoji in enumerate("🐶🐱🐭🐹🐰🦊🐻")]
    game = quiz(pairs + [(f"w{number}", f"word {number}") for number in range(7)])
    assert len({label == "thing" for label in game.cards}) == 1
    assert len(game.cards) == 6


def test_match_accepts_either_of_two_cards_that_mean_the_same():
    game = match(SYNONYMS)
    game.join("grand", "large", "big, large", "vaste")
    game.finish_match()
    assert game.wins[0]["missed"] == []


def test_cards_that_are_stranded_by_right_answers_go_together_and_no_others_do():
    game = match([("a", "big, large"), ("b", "large"), ("c", "big"), ("x", "wet, damp"), ("y", "damp"), ("z", "wet")])
    game.join("b", "big, large", "a", "big", "y", "wet, damp", "x", "wet")
    game.join("c", "damp")
    assert game.texts["left"] == "2 pairs left"
    game.join("c", "large")
    assert (game.screen.spoken[-1], game.screen.cards[game.cards.index("c")].classes) == (
        "large. Those two were left over.",
        "card up matched left-over",
    )
    game.join("damp", "z")
    game.wait(700)
    assert game.wins[0]["missed"] == []
