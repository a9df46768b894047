"""Several learners on one device."""

import json

import pytest

from game_py.progress.learners import MOST_LEARNERS, Learners
from tests.activities.fakes import quiz, term
from tests.game.fakes import FakeStorage
from tests.paths import FIXTURES


def names(game):
    return [row[2][2] for row in game.screen.lists["learners"]]


def name(game, button, typed):
    game.press("who", button)
    game.screen.fields["learner-name"] = typed
    game.press("learner-done")


def become(game, learner):
    game.press("who")
    game.press(f"learner-{names(game).index(learner)}")


def shared(**options):
    """Ana has finished a quiz, and Bo has just taken the device."""
    game = quiz(hand_in=True, **options)
    game.finish(["q0"])
    game.handing.hand_in("Ana")
    name(game, "new-learner", " Bo\u200e ")
    return game


def test_someone_alone_is_never_asked_and_has_no_name_in_view():
    game = quiz()
    game.finish()
    game = game.later()
    assert (game.screen.dialog, game.texts["who-name"], game.storage.read("linnet:learners")) == (None, "", None)
    game.press("who")
    assert (names(game), game.screen.is_shown("remove-learner")) == (["First player"], False)
    game.press("learner-0")
    assert (game.screen.dialog, game.storage.read("linnet:learners")) == (None, None)


def test_the_next_learner_has_her_own_progress_attempts_and_name():
    game = shared()
    assert (game.texts["who-name"], game.screen.dialog, game.has_ended) == ("Bo", None, False)
    assert (game.texts["known"], game.screen.attributes["who"]["aria-label"]) == (
        "0 of 6 known",
        "Bo. Choose someone else",
    )
    game.finish()
    assert game.screen.fields["name"] == "Bo"
    game.sheet.open()
    assert [row[2][2][2] for row in game.screen.lists["code-list"]] == ["Attempt 1: 100%"]
    game.press("close")
    become(game, "Ana")
    assert (game.has_ended, game.texts["code-name"], game.texts["who-name"]) == (True, "Ana", "Ana")


def test_a_new_visit_asks_who_it_is_and_a_tab_asks_once():
    game = shared()
    visit = game.later(0)
    assert (visit.screen.dialog, names(visit), visit.screen.focused) == ("who-dialog", ["Ana", "Bo"], "learner-1")
    assert ["aria-current" in row[2][1] for row in visit.screen.lists["learners"]] == [False, True]
    visit.press("learner-1", "restart", "restart")
    assert visit.screen.dialog is None
    same_tab = game.reloaded(chosen="")
    assert (same_tab.screen.dialog, same_tab.texts["who-name"]) == (None, "Ana")
    assert game.reloaded(chosen="gone").screen.dialog == "who-dialog"


def test_a_resumed_quiz_offers_someone_else_until_it_goes_on():
    game = quiz()
    assert not game.screen.is_shown("resume-who")
    game.answer(True)
    game = game.reload()
    assert game.screen.is_shown("resume-who")
    game.answer(True)
    assert not game.screen.is_shown("resume-who")
    game.finish()
    assert not game.reload().screen.is_shown("resume-who")


def test_her_unfinished_quiz_waits_while_another_plays():
    game = shared()
    game.answer(True, True)
    asked = game.asked
    become(game, "Ana")
    become(game, "Bo")
    assert (game.texts["left"], game.asked) == ("4 pairs left", asked)


def test_the_clock_waits_while_it_asks():
    game = quiz()
    game.press("who-opened")
    assert game.game.pauses == ["who"]
    game.press("who-closed")
    assert game.game.pauses == []


def test_a_name_that_is_already_here_is_that_learner():
    game = shared()
    name(game, "new-learner", "ana")
    assert (game.texts["who-name"], len(Learners(game.storage).all())) == ("Ana", 2)


@pytest.mark.parametrize(
    ("button", "typed", "hint"),
    [("new-learner", " ", "Type a name first."), ("rename-learner", "ANA", "Someone here has that name.")],
)
def test_a_name_is_needed_and_is_nobody_elses(button, typed, hint):
    game = shared()
    name(game, button, typed)
    assert (game.texts["who-hint"][: len(hint)], game.texts["who-name"], game.screen.dialog) == (
        hint,
        "Bo",
        "who-dialog",
    )


@pytest.mark.parametrize("typed", ["BO", "Al"])
def test_renaming_keeps_her_quiz(typed):
    game = shared()
    game.answer(True)
    game.press("who", "rename-learner")
    assert game.screen.fields["learner-name"] == "Bo"
    name(game, "rename-learner", typed)
    assert (game.texts["who-name"], names(game), game.texts["left"]) == (typed, sorted(["Ana", typed]), "5 pairs left")


def test_removing_a_learner_removes_all_that_is_hers_and_nothing_else():
    game = shared()
    game.answer(False)
    anas = {key: value for key, value in game.storage.items.items() if "@" not in key and "learners" not in key}
    game.press("who", "remove-learner")
    assert (game.texts["remove-question"].startswith("Remove Bo from"), game.screen.focused) == (True, "learner-back")
    game.press("remove-yes")
    assert (names(game), set(game.storage.items) - {"linnet:learners"}) == (["Ana"], set(anas))
    assert game.storage.items["linnet:progress"] == anas["linnet:progress"]


def test_removing_the_first_learner_spares_the_others_and_the_maker():
    spared = ["linnet:draft:1", "linnet:class:1", "linnet:markbook", "linnet:maker-site", "linnet:sound"]
    game = shared(storage=FakeStorage(dict.fromkeys(spared, 1)))
    game.answer(True)
    become(game, "Ana")
    game.press("who", "remove-learner", "remove-yes")
    assert sorted(key for key in game.storage.items if "@" not in key) == sorted([*spared, "linnet:learners"])
    assert (names(game), game.texts["left"]) == (["Bo"], "5 pairs left")


def test_clearing_progress_clears_only_her_own():
    game = shared()
    game.finish()
    game.press("forget-yes")
    assert not game.has_ended
    become(game, "Ana")
    assert game.has_ended


def test_a_learner_removed_in_another_tab_is_not_offered():
    game = shared()
    Learners(game.storage).remove(game.sharing.who.current)
    game.press("who")
    assert (names(game), game.screen.focused) == (["Ana"], "learner-0")


def test_what_1_2_stored_is_the_first_learners():
    storage = FakeStorage(json.loads((FIXTURES / "lessons-1.2.0.json").read_text(encoding="utf-8")))
    game = term(hand_in=True, storage=storage, day=20261225)
    name(game, "new-learner", "Bo")
    assert game.texts["known"] == "0 of 8 known"
    become(game, "Ana")
    assert game.texts["known"].startswith("3 of 8 known")


def test_a_full_device_takes_no_more_names():
    learners = Learners(FakeStorage())
    for number in range(MOST_LEARNERS - 2):
        learners.add(f"Pupil {number}", number)
    game = quiz(storage=learners._device)
    assert game.screen.is_shown("new-learner")
    name(game, "new-learner", "Last")
    game.press("who")
    assert not game.screen.is_shown("new-learner")


def test_names_that_cannot_be_saved_are_never_shown_as_saved():
    game = quiz(storage=FakeStorage(full=True))
    name(game, "new-learner", "Bo")
    game.press("who")
    assert (game.texts["who-hint"], game.texts["who-name"]) == ("Names cannot be saved here.", "Bo")


@pytest.mark.parametrize("listed", [7, [["1"], [1, "Bo"], "ab"]])
def test_a_damaged_list_of_learners_is_one_learner(listed):
    assert quiz(storage=FakeStorage({"linnet:learners": {"format": 1, "learners": listed}})).screen.dialog is None
