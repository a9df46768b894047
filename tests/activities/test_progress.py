"""When pairs come back."""

import json
import random
from datetime import UTC, datetime, timedelta

import fsrs
import pytest

from game_py.progress import schedule
from game_py.progress.history import KNOWN, LEARNING, NEW, NOT_DUE, after_match_miss, after_quiz, standing, urgency
from game_py.progress.learner import NOTES_KEPT, Learner, Notes
from game_py.progress.stored import Progress
from tests.game.fakes import FakeStorage, day_number
from tests.paths import ROOT

DAY = day_number(20261225)
CAT, DOG, OWL = "catcat", "dogdog", "owlowl"


@pytest.mark.parametrize("seed", range(25))
def test_it_is_the_fsrs_package(seed):
    chance, scheduler = (
        random.Random(seed),
        fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False),
    )
    card, now, own, days = fsrs.Card(card_id=1), datetime(2026, 1, 1, tzinfo=UTC), None, 0
    for _ in range(12):
        right = chance.random() < 0.7
        card, _ = scheduler.review_card(card, fsrs.Rating.Good if right else fsrs.Rating.Again, now)
        own = schedule.next_review(*own, days, right) if own else schedule.first_review(right)
        assert own == pytest.approx((card.stability, card.difficulty), rel=1e-9)
        assert schedule.interval(own[0]) == (card.due - now).days
        days = chance.randint(1, min(400, 2 * schedule.interval(own[0])))
        now += timedelta(days=days)


def history_of(*answers):
    history = None
    for day, right in answers:
        history = after_quiz(history, right, DAY + day)
    return history


@pytest.mark.parametrize(
    ("answers", "expected", "due"),
    [
        ([(0, True)], LEARNING, 2),
        ([(0, True), (0, True)], LEARNING, 2),
        ([(0, True), (2, True)], KNOWN, 13),
        ([(0, True), (2, True), (2, False)], LEARNING, 2),
        ([(0, True), (2, True), (9, False)], LEARNING, 9),
        ([(0, False)], LEARNING, 0),
        ([(0, False), (0, True)], LEARNING, 1),
        ([(0, False), (0, True), (1, True)], LEARNING, 3),
        ([(2, True), (0, True)], LEARNING, 4),
        ([(3, True), (0, True)], LEARNING, 2),
    ],
)
def test_what_answers_make_of_a_pair(answers, expected, due):
    history = history_of(*answers)
    assert (standing(None), standing(history), history.due - DAY) == (NEW, expected, due)
    assert (urgency(history, DAY + due) != NOT_DUE, urgency(history, DAY + 365) != NOT_DUE) == (True, True)


def test_only_the_days_first_answer_schedules():
    first = history_of((0, True))
    for again in (history_of((0, True), (0, False)), after_match_miss(first, DAY + 1)):
        assert (again.stability, again.difficulty, again.last) == (first.stability, first.difficulty, DAY)
    assert vars(after_quiz(after_match_miss(None, DAY), True, DAY)) == vars(first)


def test_a_clock_that_was_set_back_strands_nothing():
    ahead = history_of((3650, True))
    assert [urgency(history_of((days, True)), DAY) != NOT_DUE for days in (2, 3, 3650)] == [False, True, True]
    assert DAY < after_quiz(ahead, True, DAY).due < DAY + 30
    assert after_quiz(ahead, False, DAY).stability < after_quiz(ahead, True, DAY).stability == ahead.stability


def answer(progress, key, right=True, day=DAY):
    progress.refresh()
    progress.keep([(key, after_quiz(progress.history(key), right, day))])


def opened(storage):
    progress = Progress(storage)
    progress.refresh()
    return progress


def test_a_history_reads_back():
    storage, history = FakeStorage(), history_of((0, True), (3, False), (9, True))
    Progress(storage).keep([(CAT, history)])
    assert vars(opened(storage).history(CAT)) == pytest.approx(vars(history), abs=0.002)


def test_two_tabs_keep_each_others_answers():
    storage = FakeStorage()
    one, other = Progress(storage), Progress(storage)
    for progress, key in [(one, CAT), (other, DOG), (one, OWL)]:
        answer(progress, key)
    assert opened(storage).survey([CAT, DOG, OWL, CAT], DAY).learning == 3


def test_it_has_a_bound_and_knows_when_it_is_not_kept():
    progress = Progress(storage := FakeStorage(), 50)
    for number in range(200):
        answer(progress, f"{number:06}")
    assert (len(storage.read("linnet:progress")["pairs"]), progress.is_kept()) == (1000, True)
    assert [progress.has(key) for key in ("000149", "000150")] == [False, True]
    unkept = Progress(FakeStorage(full=True))
    answer(unkept, CAT)
    assert (standing(unkept.history(CAT)), unkept.is_kept()) == (LEARNING, False)


@pytest.mark.parametrize(
    "damage", [lambda text: text[3:], lambda text: "?" + text[1:], lambda text: text[:6] + "7" + text[7:]]
)
def test_a_damaged_record_costs_no_other(damage):
    storage = FakeStorage()
    for key in (CAT, DOG):
        answer(Progress(storage), key)
    storage.write("linnet:progress", {"format": 1, "pairs": damage(storage.read("linnet:progress")["pairs"])})
    assert [opened(storage).has(key) for key in (CAT, DOG)] == [False, True]
    storage.write("linnet:progress", {"format": 1, "pairs": 7})
    assert opened(storage).is_empty()


def test_format_1_opens():
    progress = opened(FakeStorage(json.loads((ROOT / "tests/fixtures/progress-format-1.json").read_text())))
    assert [standing(progress.history(key)) for key in (CAT, DOG, OWL)] == [KNOWN, LEARNING, NEW]
    assert progress.survey([CAT, DOG], DAY + 3).due == [1]


@pytest.mark.parametrize(("earlier_day", "is_taken"), [(-1, False), (0, False), (1, True)])
def test_an_earlier_keys_history_is_taken_over_only_if_it_is_later(earlier_day, is_taken):
    learner = Learner(FakeStorage(), [CAT])
    answer(learner.progress, CAT, False)
    answer(learner.progress, DOG, True, DAY + earlier_day)
    learner.take_over([[DOG, CAT], [OWL, CAT]])
    assert (learner.history(0).streak, learner.progress.has(DOG)) == (is_taken, True)


def test_notes_have_a_bound_and_pass_over_damage():
    storage = FakeStorage({"linnet:times": {"format": 1, "entries": [3, "bare", "a=1=2"]}})
    notes = Notes(storage, "times")
    assert notes.all() == [["a", "1=2"]]
    for number in range(NOTES_KEPT):
        notes.put(f"n{number}", "x")
    assert (notes.get("a"), notes.get("n0")) == ("", "x")
    notes.drop(["n"])
    assert storage.items == {}
