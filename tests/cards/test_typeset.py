"""Which way each part of a card's text reads, and where it may not break."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.cards.fit import SMALLEST_PX, fit, largest_size
from game_py.cards.legibility import too_long_word
from game_py.cards.typeset import formula_tree, word_tree

RUNS = [
    ("כמה זה 10 – 3?", ["10 – 3"]),
    ("כמה זה 3 x 5?", ["3 x 5"]),
    ("השלימו: 9 - ? = 4", ["9 - ? = 4"]),
    ("השלימו: ? + 3 = 7", ["? + 3 = 7"]),
    ("פתרו 2 x + 3 = 7", ["2 x + 3 = 7"]),
    ("احسب log 100 - 1", ["log 100 - 1"]),
    ("ما ناتج 18 – 6؟", ["18 – 6"]),
    ("מהו sin 30°?", ["sin 30°"]),
    ("תרגמו: ice-cream cone", ["ice-cream cone"]),
    ("תרגמו: How are you?", ["How are you?"]),
    ("חשבו 3 + 4 = ?", ["3 + 4 = ?"]),
    ("חשבו 3 + 4 =", ["3 + 4 ="]),
    ("האם 8 ⊕ 2 שווה -3?", ["8 ⊕ 2", "-3"]),
    ("גדול ב-5 מ-7", []),
    ("יש 5. 3 עפו", []),
    ("סכום (3 + 4 בערך)", ["3 + 4"]),
    ("סכום (ראו 3 + 4)", ["3 + 4"]),
    ("חשבו (3 + 4) × 2", ["(3 + 4) × 2"]),
    ("תחום [0, 1)", ["[0, 1)"]),
    ("כלב - a big dog", ["a big dog"]),
    ("2 + 2 = ארבע", ["2 + 2"]),
    ("שאלה\n-3 + 1", ["-3 + 1"]),
    ("Say it: כלב 10 – 3", ["10 – 3"]),
]


def text_of(tree):
    return tree if isinstance(tree, str) else "".join(map(text_of, tree[2:]))


def parts(tree, name, value):
    inner = [child for child in tree[2:] if not isinstance(child, str)]
    return [
        text
        for child in inner
        for text in ([text_of(child)] if child[1].get(name) == value else parts(child, name, value))
    ]


@pytest.mark.parametrize(("text", "runs"), RUNS)
def test_the_whole_run_between_right_to_left_words_is_isolated(text, runs):
    assert parts(word_tree(text), "dir", "ltr") == runs


@pytest.mark.parametrize(
    ("text", "direction"), [("2 + x שווה", "rtl"), ("Say כלב", "ltr"), ("dog", "auto"), ("1 – 2", "ltr")]
)
def test_a_text_runs_the_way_of_its_first_word(text, direction):
    assert word_tree(text)[1]["dir"] == direction


@pytest.mark.parametrize(
    ("text", "unbroken"),
    [
        ("10 – 3", ["10 – 3"]),
        ("What is 10 – 3?", ["10 – 3"]),
        ("What is 3 x 5, please?", ["3 x 5"]),
        ("פתרו 2 x + 3 = 7", ["2 x + 3 = 7"]),
        ("12 × 12 + (3 − 1)", ["12", "× 12", "+ (3 − 1)"]),
        ("Add 10 000 + 20 000", ["10 000", "20 000"]),
        ("about 1 000 years", ["1 000"]),
        ("In 1066 and 1215", []),
        ("一石二鳥", ["一石", "二鳥"]),
    ],
)
def test_a_short_sum_or_a_number_is_never_broken(text, unbroken):
    assert parts(word_tree(text), "class", "whole") == unbroken


def test_a_formula_is_one_run_with_the_signs_beside_it():
    half = ["math", {}, ["mn", {}, "½"]]
    assert parts(formula_tree(["חשבו ", half, " + ", half, " עכשיו"]), "dir", "ltr") == ["½ + ½"]
    assert formula_tree(["half is ", half])[2:] == ["half is ", half]


@given(st.text('אב ab12-–+=?.:,()[]"\n', max_size=14))
def test_no_letter_is_lost_or_moved(text):
    assert text_of(word_tree(text)) == text


@pytest.mark.parametrize(
    ("limits", "chosen"),
    [
        ({"one-line": 40}, ("one-line", 30)),
        ({"one-line": 17, "words": 21}, ("words", 21)),
        ({"words": 9, "hyphenated": 14}, ("hyphenated", 14)),
        ({"words": 10, "anywhere": 20}, ("words", 10)),
        ({"words": 9, "anywhere": 20}, ("anywhere", 11)),
        ({"anywhere": 20}, ("anywhere", 11)),
        ({}, ("anywhere", SMALLEST_PX)),
    ],
)
def test_text_gets_the_best_way_that_fits_at_its_largest_size(limits, chosen):
    tried = []
    size = fit(lambda way, size: tried.append(way) or size <= limits.get(way, 0), largest_size(1, 50, 90), True)
    assert (tried[-1], size) == chosen


def test_a_word_is_too_long_for_a_crowded_board_only():
    side = {"label": "die Schokolade", "shows_label": True}
    assert [too_long_word(side, pairs) for pairs in (4, 15)] == ["", "Schokolade"]
    assert too_long_word({**side, "shows_label": False}, 15) == ""
