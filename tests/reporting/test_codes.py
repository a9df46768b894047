"""Codes that pupils hand in, and the class's results."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.document.deck import key_of
from game_py.reporting.codes.code import (
    RIGHT,
    TAKEN_FOR_INDEX,
    Given,
    Go,
    HandIn,
    fingerprint_of,
    read_code,
    write_code,
)
from game_py.reporting.codes.finding import FoundCodes
from linnet_cli import make_recipe, read_results
from tests.game.fakes import day_number, numbered_pairs

PAIRS = numbered_pairs(20)
RECIPE = make_recipe(deck=PAIRS, activities="all", hand_in=True)
DAY = day_number(20261225)


def code(name, wrong=(), attempt=1, pairs=PAIRS):
    keys = [key_of([[{"label": text, "shows_label": True} for text in pair] for pair in pairs])]
    answers = [Given(TAKEN_FOR_INDEX, (place + 1) % 20) if place in wrong else Given(RIGHT) for place in range(20)]
    hand_in = HandIn(name, fingerprint_of(keys), [], DAY, attempt, Go(None, answers))
    hand_in.size = 20
    return write_code(hand_in)


@given(st.sampled_from(["A", "Zoë", "李明", "مريم", "O'Neil-Day"]), st.sets(st.integers(0, 19), max_size=6))
def test_a_code_is_short_and_reads_back(name, wrong):
    read = read_code(code(name, wrong))
    assert (read.name, {place for place, answer in enumerate(read.go.answers) if answer.kind}) == (name, wrong)


def test_no_changed_letter_is_misread():
    whole = code("A", [3])
    assert not any(
        read_code(whole[:at] + other + whole[at + 1 :])
        for at in range(2, len(whole))
        for other in "07HZ"
        if other != whole[at]
    )


@pytest.mark.parametrize(
    "sent", [str.lower, lambda text: f"[9:02] here: “{text}”.", lambda text: text[:12] + "\n" + text[12:]]
)
def test_a_code_survives_a_chat(sent):
    assert FoundCodes(sent(code("A"))).codes == [code("A")]


def test_a_class_is_tallied_and_what_does_not_count_is_named():
    first, edited = code("=A", [0, 1]), [("x", "y"), *PAIRS[1:]]
    chat = "\n".join([first, first, code("=A", [], 2), code("B", [1]), code("C", pairs=edited), "D: " + code("D")[:-3]])
    report = read_results(RECIPE, chat)
    rows = list(csv.reader(io.StringIO(report.as_csv().lstrip("\ufeff"))))
    assert [row[:4] for row in rows[1:]] == [["\u2060=A", "90", "100", "2"], ["B", "95", "95", "1"]]
    assert (rows[0][6:8], report.results.tally().hardest()) == (["q1 = a1", "q0 = a0"], [1, 0])
    assert (report.results.strangers, len([note for note in report.notes if "damaged" in note])) == (["C"], 1)
