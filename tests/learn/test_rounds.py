"""The quiz and match, played by simulated pupils."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.learn.match_round import MatchRound
from game_py.learn.quiz_round import QuizRound
from game_py.learn.result import percentage
from game_py.learn.round import sitting
from tests.game.fakes import game_deck, numbered_pairs

TWENTY = game_deck(numbered_pairs(20))


def quiz(seed, deck=TWENTY, ask="first"):
    places = list(range(len(deck.pairs)))
    return QuizRound(deck, sitting(deck, len(places), seed), seed, ask, lambda place: [places])


def mark(round_, choose):
    while True:
        round_.choose(choose(round_))
        if not round_.pairs_left:
            return percentage(round_.wrong_faces.count(None), len(round_.places))
        round_.next_question()


def knowing(round_):
    """Goes by the cards alone, and remembers no place."""
    return next(at for at, face in enumerate(round_.choices) if face in round_.deck.partners[round_.question])


@given(st.integers(0, 2**32 - 1), st.sampled_from(["first", "second", "both"]))
def test_a_pupil_who_knows_every_word_gets_100(seed, ask):
    assert mark(quiz(seed, ask=ask), knowing) == 100


@pytest.mark.parametrize("strategy", ["any", "first place"])
def test_a_pupil_who_knows_none_averages_under_25(strategy):
    chance, marks = random.Random(1), []
    for seed in range(60):

        def guess(round_):
            if not round_.is_first_try:
                return knowing(round_)
            return 0 if strategy == "first place" else chance.randrange(6)

        marks.append(mark(quiz(seed), guess))
    assert sum(marks) / len(marks) < 25


def test_one_choice_alone_is_right_even_where_answers_are_shared():
    deck = game_deck([("1/2", "0.5"), ("1/2", "50%"), ("2/4", "0.5"), ("1/4", "0.25"), ("3/4", "0.75")])
    for seed in range(30):

        def only_one(round_):
            assert len([face for face in round_.choices if face in deck.partners[round_.question]]) == 1
            return round_.answer

        assert mark(quiz(seed, deck, "both"), only_one) == 100


def test_a_missed_pair_comes_back_and_only_its_first_answer_counts():
    round_, asked = quiz(3), []

    def miss_the_first(each):
        asked.append(each.pair)
        return (each.answer + (len(asked) == 1)) % 6

    assert (mark(round_, miss_the_first), asked[:6]) == (95, [0, 1, 2, 3, 0, 4])
    again = quiz(3)
    assert all(again.replay(move) for move in round_.moves)
    assert again.wrong_faces == round_.wrong_faces


@pytest.mark.parametrize(("count", "boards"), [(2, [2]), (6, [6]), (7, [4, 3]), (13, [5, 4, 4])])
def test_matchs_boards_are_as_even_as_can_be(count, boards):
    round_, sizes = MatchRound(game_deck(numbered_pairs(count)), list(range(count)), 5), []
    while True:
        sizes.append(round_.size)
        for first in range(sizes[-1]):
            assert round_.join(first, round_.pairs.index(round_.pairs[first], round_.size))
        if not round_.pairs_left:
            break
        round_.next_board()
    assert (sorted(sizes, reverse=True), round_.wrong_faces) == (boards, [None] * count)
