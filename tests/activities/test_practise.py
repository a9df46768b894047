"""Practice, and what counts as known."""

import json

import pytest

from tests.activities.fakes import PETS, SKY, match, pupil, quiz, term
from tests.game.fakes import FakeStorage, numbered_pairs
from tests.paths import FIXTURES

PRACTISE = "#activity=practise"


def test_a_new_deck_gives_eight_new_pairs_and_is_never_graded():
    game = pupil(30, PRACTISE, hand_in=True)
    assert game.finish() == [f"q{number}" for number in range(8)]
    assert ("score" in game.wins[0], game.wins[0]["round"], game.wins[0]["activity"]) == (False, "practise", "quiz")
    assert game.screen.is_shown("again")
    game.press("again")
    assert game.asked == "q8"


def test_misses_come_first_then_the_most_overdue_then_the_new():
    game = quiz(30)
    game.finish(["q27", "q28", "q29"])
    game = game.later(1, "#activity=quiz")
    game.finish(["q27", "q28", "q29"])
    asked = game.later(25, PRACTISE).finish()
    assert (asked[:3], len(asked)) == (["q27", "q28", "q29"], 20)
    early = pupil(numbered_pairs(12)[6:9], PRACTISE)
    early.finish()
    later = pupil(numbered_pairs(12)[3:6], PRACTISE, storage=early.storage, day=20261205)
    later.finish(["q4"])
    asked = pupil(12, PRACTISE, storage=early.storage, day=20261220).finish()
    assert [int(label[1:]) for label in asked] == [4, 6, 7, 8, 3, 5, 0, 1, 2, 9, 10, 11]


def test_todays_misses_are_practised_until_they_are_put_right():
    game = quiz()
    game.press("practise", "tab-quiz")
    game.finish(["q1", "q2", "q3"])
    assert (game.texts["due"], game.screen.attributes["due"]["aria-label"]) == ("3", "3 due")
    game.press("practise")
    assert game.finish(["q2"]) == ["q1", "q2", "q3"]
    game.press("again")
    assert game.finish() == ["q2"]
    assert (game.texts["review"], game.screen.is_shown("again"), game.texts["due"]) == (
        "Come back tomorrow.",
        False,
        "",
    )


@pytest.mark.parametrize(
    ("full", "advice"), [(False, "Come back in 2 days."), (True, "Progress cannot be saved here.")]
)
def test_with_nothing_to_do_it_says_when_to_come_back(full, advice):
    game = quiz(storage=FakeStorage(full=full))
    game.finish()
    game.press("practise", "pass", "next")
    game.game.arrow("ArrowDown", 0)
    game.play.focus()
    assert (game.texts["outcome"], game.texts["review"]) == ("Nothing to practise just now.", advice)
    assert (game.screen.is_shown("again"), game.screen.is_shown("asking"), len(game.wins)) == (False, False, 1)
    assert (game.screen.focused, game.screen.attributes["stars"]["data-stars"]) == ("outcome", None)


def test_a_miss_in_match_makes_a_pair_due_and_leaves_an_overdue_one_its_place():
    first = pupil(numbered_pairs(2), PRACTISE)
    first.finish()
    pupil(numbered_pairs(4)[2:], PRACTISE, storage=first.storage, day=20261205).finish()
    game = match(5, storage=first.storage, day=20261220)
    game.join("q1", "a0", "q4", "a0")
    game.press("practise")
    assert game.finish() == ["q0", "q1", "q2", "q3", "q4"]


def test_it_is_chosen_afresh_until_its_first_answer_and_then_kept_for_the_day():
    game = term("#unit=1&activity=practise")
    assert game.asked == "Dog"
    game.game.follow_address("#unit=2&activity=practise")
    assert game.answer(True) == ["sun"]
    game.game.follow_address("#unit=1&activity=practise")
    assert (game.asked, game.later(0).asked, game.later(1, "#unit=1&activity=practise").asked) == (
        "moon",
        "moon",
        "Dog",
    )


def test_a_round_of_its_missed_pairs_outlasts_a_reload():
    game = pupil(6, PRACTISE)
    game.finish(["q5"])
    game.press("missed")
    assert game.reload().game.sitting.kind == "missed"


def known(game):
    return game.texts["known"]


def test_a_pair_is_known_after_two_days_right_and_not_after_a_miss():
    game = quiz(2)
    assert known(game) == "0 of 2 known"
    for _ in range(2):
        game.finish()
        game.press("again")
    assert known(game) == "0 of 2 known, 2 learning"
    game = game.later()
    game.finish()
    assert known(game) == "2 of 2 known"
    game.press("again")
    game.finish(["q0"])
    assert known(game) == "1 of 2 known, 1 learning"
    game.press("tab-match")
    game.join("q1", "a0")
    assert known(game) == "0 of 2 known, 2 learning"


@pytest.mark.parametrize(("minute", "count"), [(2, 0), (4 * 60 - 1, 0), (4 * 60, 2)])
def test_a_day_begins_at_four_in_the_morning(minute, count):
    game = quiz(2)
    game.clock.minute = 23 * 60 + 56
    game.finish()
    game.clock.minute = 24 * 60 + minute
    game.press("again")
    game.finish()
    assert known(game).startswith(f"{count} of 2 known")


@pytest.mark.parametrize(
    ("edited", "is_kept"),
    [
        (("Dog", "Chien"), True),
        (("chien", "dog"), True),
        (("🐶 ⟨dog⟩", "chien"), True),
        (("🐶 ⟨Dog⟩", "🐕 ⟨chien⟩"), True),
        (("hound", "chien"), False),
    ],
)
def test_which_edits_keep_a_pairs_history(edited, is_kept):
    game = quiz([("dog", "chien"), ("cat", "chat")])
    game.finish()
    assert known(quiz([edited, ("x", "y")], storage=game.storage)) == "0 of 2 known" + ", 1 learning" * is_kept


def test_clearing_progress_asks_first_and_clears_all_of_this_game_and_nothing_of_another():
    other = quiz()
    other.answer(True)
    game = term("#unit=1&activity=match", storage=other.storage)
    game.finish_match()
    game.press("tab-pairs")
    game.win()
    game.press("tab-quiz")
    game.answer(True)
    game.sheet.open()
    game.press("forget")
    assert (game.screen.is_shown("forget-confirm"), game.screen.is_shown("forget"), game.screen.focused) == (
        True,
        False,
        "forget-no",
    )
    game.press("forget-no")
    assert (known(game), game.screen.is_shown("forget")) == ("0 of 4 known, 1 learning", True)
    game.press("forget", "forget-yes")
    assert (known(game), game.game.sitting.moves, game.game.learner.best_times.all()) == ("0 of 4 known", [], [])
    assert (game.storage.key("records"), game.storage.key("match-game")) == (None, None)
    assert (known(other.later(0)), len(other.later(0).game.sitting.moves)) == ("0 of 6 known, 1 learning", 1)


def stored_by_1_2(fragment, **world):
    storage = FakeStorage(json.loads((FIXTURES / "lessons-1.2.0.json").read_text(encoding="utf-8")))
    return term(fragment, {"Pets": PETS, "Sky": SKY}, hand_in=True, storage=storage, day=20261225, **world)


def test_the_progress_that_1_2_stored_opens_with_its_misses_first():
    game = stored_by_1_2("")
    assert (game.texts["facts-0"], game.texts["facts-1"]) == (
        "3 of 4 known, 1 learning · Last time: Match",
        "0 of 4 known, 2 learning · Last time: Quiz",
    )
    game.press("practise")
    assert game.asked == "der Vogel"
    game.answer(True)
    assert game.later(0, "").texts["due"] == "1"
    game.press("forget-yes")
    assert known(game.later(0, "")) == "0 of 8 known"


def test_the_rounds_that_1_2_stored_resume():
    game = stored_by_1_2("#unit=2&activity=quiz")
    assert (game.texts["left"], game.asked in dict(SKY).values(), "linnet:rounds" in game.storage.items) == (
        "3 pairs left",
        True,
        False,
    )
    game.finish()
    assert game.wins[0]["score"] == 75
    game.press("tab-match")
    assert (game.texts["left"], game.texts["clock"]) == ("3 pairs left", "0:03")
    game.game.follow_address("#unit=1&activity=match")
    game.join("Dog")
    game.wait(9000)
    game.join("der Hund")
    game.finish_match()
    assert game.texts["review"].endswith("Your best is 0:08.")


def test_another_games_rounds_are_left_for_it():
    storage = stored_by_1_2("").storage
    storage.items.update(FakeStorage(json.loads((FIXTURES / "lessons-1.2.0.json").read_text(encoding="utf-8"))).items)
    for game in (lambda: quiz(storage=storage), lambda: term(storage=storage, seed=8)):
        game()
        assert len(storage.read("linnet:rounds")["entries"]) == 2
