"""When pairs come back."""

import json
import random
from datetime import UTC, datetime, timedelta

import fsrs
import pytest

from game_py.learn import schedule
from game_py.learn.progress import KNOWN, LEARNING, NEW, Progress, day_number
from tests.game.fakes import FakeStorage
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


def test_a_pair_is_known_after_two_days_right_and_not_after_a_miss():
    progress, seen = Progress(FakeStorage()), []
    for day, right in [(0, True), (0, True), (2, True), (2, False)]:
        seen.append(progress.standing(CAT))
        progress.answer(CAT, right, DAY + day)
    assert [*seen, progress.standing(CAT)] == [NEW, LEARNING, LEARNING, KNOWN, LEARNING]


def test_the_most_overdue_come_first_and_a_year_away_does_no_harm():
    progress = Progress(FakeStorage())
    progress.answer(CAT, True, DAY)
    progress.answer(DOG, False, DAY)
    assert [progress.due([CAT, DOG, OWL], DAY + days, 9) for days in (0, 1, 365)] == [[], [1], [1, 0]]


def test_a_clock_that_was_set_back_strands_nothing():
    progress = Progress(FakeStorage())
    progress.answer(CAT, True, DAY + 3650)
    assert progress.due([CAT], DAY, 9) == [0]
    progress.answer(CAT, True, DAY)
    assert DAY < progress.next_day([CAT]) < DAY + 30


def test_two_tabs_keep_each_others_answers():
    storage = FakeStorage()
    one, other = Progress(storage), Progress(storage)
    one.answer(CAT, True, DAY)
    other.answer(DOG, True, DAY)
    one.answer(OWL, True, DAY)
    other.refresh()
    assert not other.has_new([CAT, DOG, OWL])


def test_it_has_a_bound_and_knows_when_it_is_not_kept():
    progress = Progress(storage := FakeStorage())
    progress.most_pairs = 50
    for number in range(200):
        progress.answer(f"{number:06}", True, DAY + number)
    assert (len(str(storage.items)) < 1300, progress.standing("000199"), progress.is_kept()) == (True, LEARNING, True)
    unkept = Progress(FakeStorage(full=True))
    unkept.answer(CAT, True, DAY)
    assert (unkept.standing(CAT), unkept.is_kept()) == (LEARNING, False)


def test_format_1_opens():
    progress = Progress(FakeStorage(json.loads((ROOT / "tests/fixtures/progress-format-1.json").read_text())))
    progress.refresh()
    assert [progress.standing(key) for key in (CAT, DOG, OWL)] == [KNOWN, LEARNING, NEW]
    assert progress.due([CAT, DOG], DAY + 3, 9) == [1]
