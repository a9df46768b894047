"""Which cards are one answer."""

import pytest

from game_py.cards.likeness import look_of
from game_py.cards.numbers import value_of
from game_py.cards.partners import readable
from game_py.document.deck import deck_with_fractions, stored_deck
from game_py.maker.side_edits import text_side
from linnet_cli import make_recipe
from linnet_cli.sources.card_notes import number_notes
from tests.maker.fakes import advise, editor_with, media


def are_one(deck):
    """Whether the second pair's answer is right for the first's question."""
    return deck["pairs"][1][1] in readable(deck["partners"], len(deck["labels"]))[deck["pairs"][0][0]]


def asking(*answers):
    return [[text_side(f"question {number}"), answer] for number, answer in enumerate(answers)]


@pytest.mark.parametrize(
    ("text", "decimal", "value"),
    [
        *[(text, ".", "1000/1") for text in ("1000", "1,000", "1 000", "1\u202f000", "1'000", "١٬٠٠٠", "1,000.0")],
        *[(text, ",", "1000/1") for text in ("1.000", "1 000", "1.000,0")],
        *[
            ("1,000", ",", "1/1"),
            ("1.250", ".", "5/4"),
            ("1,250", "", ""),
            ("0,250", "", "1/4"),
            ("1 000", "", "1000/1"),
        ],
        *[("-12,000,000", "", "-12000000/1"), ("1,000 000", ".", ""), ("1,00,0", ".", ""), ("007", ".", "")],
        *[("1½", "", "3/2"), ("−50 %", "", "-1/2"), ("1/0", "", ""), ("-0", "", "0/1"), ("ten", "", "")],
    ],
)
def test_a_number_is_worth_what_its_language_says(text, decimal, value):
    assert value_of(text, decimal) == value


@pytest.mark.parametrize(
    ("answers", "language", "match", "is_doubted"),
    [
        (["1,000", "1000", "0.5", "1"], "en", True, False),
        (["1 000", "1000"], "fr", True, False),
        (["1.000", "1000", "0,5"], "de", True, False),
        (["1,000", "1000"], "de", False, True),
        (["1,250", "5/4"], "de", True, False),
        (["1,250", "1250", "0,5"], "en", False, True),
    ],
)
def test_thousands_match_unless_they_are_ambiguous_which_is_said(answers, language, match, is_doubted):
    pairs, decimal = asking(*map(text_side, answers)), "." if language == "en" else ","
    rows = [[side["label"] for side in pair] for pair in pairs]
    draft = editor_with("\n".join(map("\t".join, rows))).draft.with_option("fractions", True)
    said = [note.kind for notes in advise(draft, decimal=decimal).values() for note in notes]
    assert are_one(deck_with_fractions(pairs, decimal)) == match
    assert len(number_notes(make_recipe(deck=rows).deck, language, True)) == is_doubted
    assert said == ["ambiguous_number"] * is_doubted


@pytest.mark.parametrize(
    ("one", "other", "is_told"), [("−3", "-3", False), ("1/2", "½", True), ("1,000", "1000", True)]
)
def test_equal_values_are_told_only_where_they_will_not_match(one, other, is_told):
    deck = make_recipe(deck=[("first", one), ("second", other)]).deck
    assert len(number_notes(deck, "en", False)) == is_told
    assert are_one(stored_deck(asking(text_side(one), text_side(other)))) != is_told


@pytest.mark.parametrize(("is_shown", "match"), [(True, True), (False, False)])
def test_a_word_is_one_answer_in_any_voice_but_sounds_alone_are_not(is_shown, match):
    sides = [{"label": "chat", "shows_label": is_shown, "sound": media(name)[1]} for name in ("a.mp3", "b.mp3")]
    deck = stored_deck(asking(*sides))
    assert (are_one(deck), len(deck["media"])) == (match, 2)


@pytest.mark.parametrize(
    ("typed", "formula"),
    [("x²", ["msup", {}, ["mi", {}, "x"], ["mn", {}, "2"]]), ("½", ["mfrac", {}, ["mn", {}, "1"], ["mn", {}, "2"]])],
)
def test_a_typed_power_or_fraction_looks_like_its_formula(typed, formula):
    set_side = {**text_side("spoken"), "math": {"source": "", "runs": [["math", {}, formula, ["mspace", {}]]]}}
    assert look_of(text_side(typed)) == look_of(set_side)


def test_shared_lists_are_read_as_plain_ones():
    partners = readable([[4], [4, 0], [0], [1], [2, 3]], 4)
    assert [partners[face] for face in range(4)] == [[2, 3], [2, 3, 0], [0], [1]]


def look_alikes(count):
    """Every answer looks like a 7, and each question has a second answer of its own."""
    sevens = [text_side("7" + format(at, "b").replace("0", "\u200b").replace("1", "\u2060")) for at in range(count)]
    return stored_deck(asking(*sevens) + asking(*[text_side(f"own {at}") for at in range(count)]))


@pytest.mark.parametrize("count", [8, 9, 30])
def test_many_look_alikes_all_match_and_nothing_else_does(count):
    deck = look_alikes(count)
    partners = readable(deck["partners"], len(deck["labels"]))
    questions, sevens = zip(*deck["pairs"][:count], strict=True)
    assert all(sorted(partners[question]) == [*sevens, own] for question, own in deck["pairs"][count:])
    assert all(sorted(partners[seven]) == list(questions) for seven in sevens)


def test_look_alikes_take_room_in_step_with_their_number():
    small, large = (sum(map(len, look_alikes(count)["partners"])) for count in (100, 1000))
    assert large <= 10 * small
