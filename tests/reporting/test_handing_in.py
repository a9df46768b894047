"""A pupil's finished quizzes and their codes."""

import json

import pytest

from game_py.reporting.codes import kept_quizzes
from game_py.reporting.codes.code import (
    MISSED,
    RIGHT,
    TAKEN_FOR_INDEX,
    TAKEN_FOR_MARK,
    fingerprint_of,
    pair_mark,
    read_code,
)
from game_py.reporting.codes.kept_quizzes import KeptQuizzes
from tests.activities.fakes import PETS, SKY, quiz, term
from tests.game.fakes import FakeStorage, day_number
from tests.paths import FIXTURES


def step(game):
    return game.screen.attributes["handing-in"]["data-step"]


def handed(game, name="Ana"):
    assert game.handing.hand_in(name)
    return read_code(game.texts["code"])


def misses(go):
    return [place for place, given in enumerate(go.answers) if given.kind != RIGHT]


def listed(game):
    game.sheet.open()
    return [(row[2][2][2], row[2][3][2]) for row in game.screen.lists["code-list"]]


def finished(missing=(), **options):
    game = quiz(**{"hand_in": True, "title": "Week 1", **options})
    game.finish(missing)
    return game


def test_a_quiz_asks_for_a_name_and_gives_a_line_that_a_person_can_read():
    game = quiz(hand_in=True, title="Week 1")
    game.finish(["q1", "q4"])
    assert (step(game), game.handing.hand_in(" \u200b"), game.texts["hand-hint"]) == (
        "name",
        False,
        "Type your name first.",
    )
    read = handed(game, "  Ana ")
    assert (step(game), game.texts["hand-hint"]) == ("code", "Send this code to your teacher.")
    assert game.handing.line == f"Ana · Week 1 · {game.texts['code']}"
    assert (read.name, read.attempt, read.day, read.units, read.go.seed) == ("Ana", 1, day_number(20261201), [], None)
    assert (misses(read.go), read.is_typed, read.size, read.known, read.practice_days) == ([1, 4], False, 6, 0, 1)
    assert read.fingerprint == fingerprint_of([game.document["deck_key"]])


@pytest.mark.parametrize(("worked", "hint"), [(True, "Copied."), (False, "Select the code")])
def test_copying_says_whether_it_worked(worked, hint):
    game = finished()
    game.handing.copied(worked)
    assert game.texts["hand-hint"].startswith(hint)


def test_the_code_is_there_after_a_reload_another_quiz_and_another_game():
    game = finished()
    handed(game)
    code = game.texts["code"]
    game = game.reload()
    assert (step(game), game.texts["code"]) == ("code", code)
    game.press("again")
    assert step(game) == ""
    game.finish(["q0"])
    assert (step(game), game.screen.fields["name"]) == ("name", "Ana")
    handed(finished(pairs=5, storage=game.storage), "Bo")
    game = game.later(3)
    assert listed(game) == [("Week 1 · Attempt 2: 83%", "No code yet"), ("Week 1 · Attempt 1: 100%", "Ana")]
    game.press("kept-1")
    assert (game.screen.dialog, game.sheet.is_open, game.texts["code"], game.screen.focused) == (
        "code-dialog",
        False,
        code,
        "code",
    )
    game.press("hand-closed")
    assert step(game) == ""
    game.press("codes")
    assert (game.texts["hand-title"], game.screen.focused) == ("Week 1 · Attempt 2: 83%", "name")


def test_with_no_quiz_taken_there_are_no_codes_to_show():
    game = quiz(hand_in=True)
    game.press("codes", "hand-earlier")
    assert (listed(game), game.screen.is_shown("my-codes"), game.screen.dialog) == ([], False, None)


@pytest.mark.parametrize("pairs", [6, 45])
def test_a_later_code_tells_of_the_first_attempt_though_that_was_never_handed_in(pairs):
    game = quiz(pairs, hand_in=True)
    game.answer(False, False)
    game.finish()
    game.press("again")
    game.finish()
    read = handed(game)
    assert (read.attempt, misses(read.go), len(misses(read.first))) == (2, [], 2)
    assert (read.first.seed, read.go.seed) == ((None, None) if pairs == 6 else (7, 8))


def test_mending_a_name_gives_the_same_sitting():
    game = finished()
    first = handed(game, "Anna")
    game.press("hand-rename")
    assert (step(game), game.screen.focused) == ("name", "name")
    mended = handed(game, "Ana")
    assert (mended.name, mended.sitting, mended.attempt, len(listed(game))) == ("Ana", first.sitting, 1, 1)
    game.press("close", "again")
    game.finish()
    assert handed(game).sitting != first.sitting


def test_a_round_of_missed_pairs_has_no_code_but_offers_the_quizs():
    game = finished(["q2"])
    game.press("missed")
    game.finish()
    assert step(game) == "earlier"
    game.press("hand-earlier")
    assert (misses(handed(game).go), len(listed(game))) == ([2], 1)
    game.press("close", "hand-closed")
    assert step(game) == ""


def test_a_typed_quiz_says_so():
    assert handed(finished(answers="type")).is_typed


def test_a_wrong_choice_is_named_within_the_unit_or_beyond_it():
    game = term("#unit=2&activity=quiz", {"Pets": PETS, "Sky": SKY[:3]}, hand_in=True)
    chosen, partners = {}, dict(PETS + SKY)
    for among in (PETS, SKY):
        asked = game.asked
        chosen[asked] = next(each for each in game.cards if each in dict(among).values() and each != partners[asked])
        game.tap(game.cards.index(chosen[asked]))
        game.press("next")
    passed = game.asked
    game.press("pass", "next")
    game.finish()
    answers = dict(zip(dict(SKY), [(each.kind, each.named) for each in handed(game).go.answers], strict=False))
    (outside, pet), (inside, sky) = chosen.items()
    assert answers == {
        outside: (TAKEN_FOR_MARK, pair_mark(game.game.learner.keys[list(dict(PETS).values()).index(pet)])),
        inside: (TAKEN_FOR_INDEX, list(dict(SKY).values()).index(sky)),
        passed: (MISSED, 0),
    }
    assert game.handing.line.startswith("Ana · Sky · L2")


def test_a_revision_names_its_units():
    game = term("#unit=1,2&activity=quiz", hand_in=True)
    game.finish()
    assert (handed(game).units, game.handing.line.split(" · ")[1]) == ([0, 1], "Pets + Sky")


def test_where_nothing_is_saved_she_is_told_to_send_it_now():
    game = finished(storage=FakeStorage(full=True))
    assert (handed(game).attempt, game.texts["hand-hint"].endswith("It cannot be saved here.")) == (1, True)


def test_clearing_progress_begins_the_attempts_again_and_leaves_other_games():
    other = finished(pairs=5)
    game = finished(storage=other.storage)
    handed(game)
    game.press("forget-yes")
    game.finish()
    assert (game.screen.fields["name"], handed(game).attempt, len(listed(other))) == ("", 1, 1)


def test_two_tabs_that_finish_one_sitting_keep_one_quiz():
    game = quiz(hand_in=True)
    game.answer(True)
    other = game.later(0)
    game.finish()
    other.finish()
    assert (handed(other).attempt, len(listed(game))) == (1, 1)


def stored_by_1_2(**changes):
    stored = json.loads((FIXTURES / "lessons-1.2.0.json").read_text(encoding="utf-8"))
    stored["linnet:hand-in"]["quiz"].update(changes)
    return FakeStorage(stored)


@pytest.mark.parametrize(
    ("changes", "attempt", "last"),
    [({}, 2, (MISSED, 0)), ({"tries": 3, "answers": [0, 0, 0, 2]}, 4, (TAKEN_FOR_INDEX, 1))],
)
def test_the_quiz_that_1_2_kept_can_still_be_handed_in(changes, attempt, last):
    storage = stored_by_1_2(**changes)
    quiz(hand_in=True, storage=storage)
    game = term("#unit=1&activity=quiz", hand_in=True, storage=storage).later(0)
    assert listed(game) == [(f"Pets · Attempt {attempt}: 75%", "No code yet")]
    game.press("kept-0")
    read = handed(game, game.screen.fields["name"])
    assert (read.name, read.day, read.first, tuple(vars(read.go.answers[3]).values())) == ("Ana", 20811, None, last)


@pytest.mark.parametrize(
    "changes", [{"answers": [0] * 5}, {"answers": [9]}, {"answers": []}, {"day": "x"}, {"units": 1}, {"answers": None}]
)
def test_a_damaged_quiz_of_1_2_is_passed_over(changes):
    assert listed(term(hand_in=True, storage=stored_by_1_2(**changes))) == []


def test_a_damaged_count_of_attempts_is_none():
    storage = stored_by_1_2()
    storage.write("linnet:hand-in", {**storage.read("linnet:hand-in"), "attempts": {"p1428690842": -5}})
    assert listed(term(hand_in=True, storage=storage)) == [("Pets · Attempt 1: 75%", "No code yet")]


def test_clearing_progress_forgets_the_attempts_that_1_2_counted():
    game = term("#unit=1&activity=quiz", hand_in=True, storage=stored_by_1_2())
    game.press("forget-yes")
    game.finish()
    assert handed(game).attempt == 1


@pytest.mark.parametrize(
    "damage",
    [
        {"units": 3},
        {"answers": []},
        {"answers": [[7, 0]]},
        {"answers": [[0]]},
        {"answers": [0]},
        {"answers": [[2, -1]]},
        {"seed": -1},
        {"name": 4},
        {"attempt": 0},
        {"day": "1"},
        {"answers": 1},
    ],
)
def test_a_damaged_quiz_hides_no_other(damage):
    storage = finished().storage
    (whole,) = KeptQuizzes(storage).all()
    storage.write("linnet:quizzes", {"format": 1, "quizzes": [{**whole, **damage}, None, whole]})
    assert KeptQuizzes(storage).all() == [whole]


def test_two_devices_merge_and_the_copy_with_a_code_stays():
    game = finished()
    waiting = KeptQuizzes(game.storage).all()
    handed(game)
    coded, other = KeptQuizzes(game.storage).all(), KeptQuizzes(finished(pairs=5, day=20261202).storage).all()
    for order in ([waiting, coded, other], [other, coded, waiting, coded]):
        kept = KeptQuizzes(FakeStorage())
        for quizzes in order:
            kept.merge(quizzes)
        assert kept.all() == coded + other


def test_the_oldest_quizzes_make_room(monkeypatch):
    monkeypatch.setattr(kept_quizzes, "QUIZZES_KEPT", 2)
    game = finished()
    for _ in range(2):
        game.press("again")
        game.finish()
    assert [each["attempt"] for each in KeptQuizzes(game.storage).all()] == [2, 3]
