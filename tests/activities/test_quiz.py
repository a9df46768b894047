"""The quiz, through its intents."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.activities.quiz import AFTER_SOUND_MS, RIGHT_MS
from game_py.cards.sounds import CardSounds
from tests.activities.fakes import PETS, SKY, pupil, quiz, term
from tests.game.fakes import numbered_pairs
from tests.game.test_voice import FakeSpeaker


@given(st.integers(0, 2**32 - 1), st.sampled_from(["first", "second", "both"]))
def test_a_pupil_who_knows_every_word_gets_100(seed, ask):
    game = quiz(8, seed=seed, ask=ask)
    game.finish()
    assert (game.wins[0]["score"], game.texts["review"]) == (100, "Your mark: 100%.")


@pytest.mark.parametrize(("ask", "sides"), [("first", "qqqq"), ("second", "aaaa"), ("both", "qaqa")])
def test_the_side_that_is_asked(ask, sides):
    game = quiz(4, ask=ask)
    assert {label[0] for label in game.cards} == {"qa".replace(sides[0], "")}
    assert "".join(label[0] for label in game.finish()) == sides


@pytest.mark.parametrize(("size", "asked"), [(30, 30), (31, 20)])
def test_a_sitting_takes_up_to_thirty_pairs_and_otherwise_twenty(size, asked):
    assert len(quiz(size).finish()) == asked


def test_sittings_rotate_through_a_long_deck_from_one_day_to_the_next():
    game = quiz(40, seed=8)
    first = game.finish()
    assert len({*first, *game.later().finish()}) == 40


def test_a_missed_pair_is_shown_until_next_and_comes_back_and_only_its_first_answer_counts():
    game = quiz(20)
    missed, cards = game.asked, game.cards
    game.give(False)
    game.wait(60_000)
    game.tap(0, 1, 2, 3, 4, 5)
    marks = {label: game.screen.cards[card].classes for card, label in enumerate(cards)}
    assert (game.asked, marks[game.partner_of(missed)], game.screen.focused) == (missed, "card up matched", "next")
    assert (list(marks.values()).count("card up missed"), list(game.screen.crossed.values())) == (1, [True])
    assert game.screen.spoken[-1] == f"Not that one. {missed} goes with {game.partner_of(missed)}."
    assert game.screen.attended == [5]
    game.press("next")
    assert game.answer(True, True, True, False)[3] == missed
    game.finish()
    assert {name: game.wins[0][name] for name in ("score", "missed", "moves", "pairs", "round", "answers")} == {
        **{"score": 95, "missed": [int(missed[1:])], "moves": 22, "pairs": 20, "round": "dealt", "answers": "choose"}
    }
    assert (game.labels[game.screen.listed[0][0]], game.screen.list_mark) == (missed, "missed_mark")
    assert [row[2] for row in game.screen.listed] == [True] + [False] * 19


def test_a_right_answer_goes_on_by_itself_and_waits_for_the_sheet():
    game = quiz()
    first = game.asked
    game.give()
    game.press("next", "pass")
    game.wait(RIGHT_MS - 1)
    assert (game.texts["status"], game.texts["left"], game.screen.attributes["track"]["value"]) == (
        "Right!",
        "5 pairs left",
        "1",
    )
    game.sheet.open()
    game.wait(5000)
    assert game.asked == first
    game.sheet.close()
    game.wait(1)
    assert (game.asked != first, game.screen.focused, game.host.messages[-1]["type"]) == (True, 0, "match")
    assert game.screen.spoken[-1] == f"Which card goes with {game.asked}?"


def test_not_knowing_is_a_miss():
    game = quiz()
    passed = game.asked
    game.press("next", "check")
    assert (game.asked, game.screen.is_shown("pass")) == (passed, True)
    game.press("pass", "pass")
    assert (game.texts["status"], game.screen.is_shown("pass"), game.screen.crossed) == ("Here is the pair.", False, {})
    game.press("next")
    game.finish()
    assert (game.wins[0]["missed"], game.wins[0]["moves"]) == ([int(passed[1:])], 7)


def test_keys_choose_and_arrows_move():
    game = quiz(4)
    game.play.key("5")
    game.play.key("n")
    game.game.arrow("ArrowDown", 0)
    assert (game.screen.focused, game.screen.attended, game.game.sitting.moves) == (2, [2], [])
    game.play.key(str(game.cards.index(game.partner_of(game.asked)) + 1))
    assert game.texts["status"] == "Right!"


def test_a_double_tap_and_a_tap_on_the_first_frame_choose_nothing():
    game = quiz()
    game.game.tap(0, True)
    game.screen.is_blind = True
    game.tap(0)
    assert game.game.sitting.moves == []


def test_a_choice_that_is_hard_to_read_is_magnified_first():
    game = quiz()
    game.screen.too_small = [0, 1]
    game.tap(0, 1)
    assert [game.screen.cards[card].classes for card in (0, 1)] == ["card up", "card up chosen"]
    assert (game.screen.attended, game.screen.spoken[-1], game.game.sitting.moves) == (
        [1],
        "Tap it again to choose it.",
        [],
    )
    game.tap(1)
    assert len(game.game.sitting.moves) == 1


def with_sounds(game):
    game.document["words"]["a_sound"] = "Sound"
    game.speaker = FakeSpeaker()
    game.game.sounds = CardSounds(game.speaker, game.screen, game.storage, [])
    game.game.sounds.watchers.append(lambda: game.game.activity.rename_cards())


def test_a_choice_that_is_only_a_sound_is_heard_first_and_a_right_one_to_its_end():
    game = quiz(prepare=with_sounds)
    first, right = game.asked, game.cards.index(game.partner_of(game.asked))
    game.tap(right)
    assert (game.screen.cards[right].name, len(game.speaker.played), game.game.sitting.moves) == ("Sound", 1, [])
    game.tap(right)
    game.wait(5000)
    assert game.asked == first
    game.speaker.end()
    game.wait(AFTER_SOUND_MS)
    assert game.asked != first


def test_a_sound_that_a_pause_cuts_short_does_not_strand_the_quiz():
    game = quiz(prepare=with_sounds)
    first, right = game.asked, game.cards.index(game.partner_of(game.asked))
    game.tap(right, right)
    game.sheet.open()
    game.sheet.close()
    game.wait(AFTER_SOUND_MS)
    assert (game.asked != first, game.speaker.done) == (True, None)


def test_a_question_that_is_a_sound_plays_and_plays_again_and_is_named_once_muted():
    game = quiz(ask="second", prepare=with_sounds)
    game.press("ask")
    assert (len(game.speaker.played), game.screen.attributes["ask"]["aria-label"], game.screen.spoken) == (
        2,
        "Sound",
        [],
    )
    game.game.sounds.toggle_mute()
    assert game.screen.attributes["ask"]["aria-label"] == game.asked


@pytest.mark.parametrize(
    ("missed", "pass_mark", "stars", "praise", "confetti"),
    [
        (1, None, "3", "Brilliant!", 1),
        (2, None, "2", "Well done!", 1),
        (4, None, "2", "Well done!", 1),
        (5, None, "1", "Keep going!", 0),
        (10, None, "1", "Keep going!", 0),
        (2, 80, "2", "Well done!", 1),
        (2, 81, "2", "Keep going!", 0),
    ],
)
def test_praise_is_true(missed, pass_mark, stars, praise, confetti):
    game = quiz(10, **({"format": "scorm", "pass_mark": pass_mark} if pass_mark else {}))
    game.finish([f"q{number}" for number in range(missed)])
    assert (game.screen.attributes["stars"]["data-stars"], game.texts["praise"]) == (stars, praise)
    assert (game.screen.celebrations, game.texts["left"], game.texts["status"]) == (confetti, "", "")
    assert (game.texts["outcome"], game.screen.focused) == (f"{10 - missed} of 10 right first time.", "outcome")


def test_an_ending_takes_no_focus_from_a_page_that_the_player_has_gone_back_to():
    game = quiz(2)
    game.answer(True)
    game.give()
    game.screen.in_use, game.screen.focused = False, None
    game.wait(RIGHT_MS)
    assert (game.has_ended, game.screen.focused) == (True, None)


def test_a_round_of_the_missed_pairs_is_not_graded():
    game = quiz()
    game.finish(["q1", "q4"])
    assert game.texts["missed"] == "The 2 you missed"
    game.press("missed")
    assert sorted(game.finish()) == ["q1", "q4"]
    assert ("score" in game.wins[1], game.wins[1]["round"], game.texts["review"]) == (False, "missed", "")
    assert (game.game.result.is_graded, game.screen.is_shown("missed")) == (False, False)
    game.press("again")
    assert (game.game.sitting.seed, len(game.finish())) == (8, 6)


def test_a_quiz_and_its_ending_outlast_a_reload_and_are_counted_once():
    game = quiz()
    missed = game.answer(True, False)[1]
    again = game.reload()
    assert (again.asked, again.cards, again.texts["left"]) == (game.asked, game.cards, "5 pairs left")
    again.finish()
    ended = again.reload()
    assert (ended.texts["review"], ended.labels[ended.screen.listed[0][0]]) == ("Your mark: 83%.", missed)
    assert (ended.wins, ended.screen.celebrations, ended.game.result.is_new) == ([], 0, False)
    assert (ended.later().has_ended, ended.later().game.sitting.seed) == (False, 8)


@pytest.mark.parametrize("leave", [lambda game: game.press("tab-look"), lambda game: game.game.pause("hidden", True)])
def test_a_last_answer_counts_though_the_player_leaves_at_once(leave):
    game = quiz(2)
    game.answer(True)
    game.game.tap(game.cards.index(game.partner_of(game.asked)))
    leave(game)
    assert ([win["score"] for win in game.wins], game.game.learner.survey("", range(2), 0).learning) == ([100], 2)


def test_a_page_that_died_on_the_last_answer_counts_it_at_the_next_visit():
    game = quiz(2)
    game.answer(True)
    game.give()
    assert [win["score"] for win in game.later(0).wins] == [100]


def test_one_press_of_refresh_drops_no_quiz_that_has_been_begun():
    game = quiz()
    game.press("restart", "again")
    assert game.game.sitting.seed == 8
    for _ in range(2):
        game.answer(False)
        game.press("restart")
        assert (game.game.sitting.seed, game.texts["status"]) == (8, "Press it again to start afresh.")
    game.press("restart")
    assert (game.game.sitting.seed, game.texts["due"]) == (9, "2")


def test_a_quiz_that_is_handed_in_can_be_left_but_not_restarted():
    game = quiz(hand_in=True)
    game.answer(False)
    game.press("restart", "restart", "tab-look", "tab-quiz")
    game.choose("ask", "second")
    assert (len(game.game.sitting.moves), game.asked[0], game.screen.is_shown("restart")) == (1, "q", False)
    game.finish()
    assert game.screen.is_shown("restart")
    game.press("missed")
    assert game.screen.is_shown("restart")


def test_a_round_of_missed_pairs_from_the_board_goes_back_to_the_quiz_that_it_interrupted():
    game = quiz(activities="pairs,quiz", hand_in=True)
    game.answer(False)
    game.press("tab-pairs")
    (one, other), *_, (spare, other_spare) = game.pairs
    game.choose("miss", "timed")
    game.tap(one, spare, other, other_spare, one, other)
    game.win()
    game.press("missed")
    assert len(game.finish()) == 1
    game.press("again")
    assert (game.game.sitting.kind, len(game.game.sitting.moves)) == ("dealt", 1)


def test_the_side_that_the_player_chooses_is_kept_and_applies_from_the_next_quiz():
    game = quiz(deck_languages="fr,en")
    game.sheet.open()
    game.choose("ask", "second")
    assert (game.asked[0], game.screen.settings["ask"], game.texts["ask-note"]) == ("a", "second", "")
    assert game.texts["ask-second"] == "\u2068en\u2069 → \u2068fr\u2069"
    game.sheet.close()
    game.answer(True)
    game.choose("ask", "first")
    assert (game.later(0).asked[0], game.texts["ask-note"][:9]) == ("a", "This quiz")
    game.finish()
    game.press("again")
    assert game.asked[0] == "q"
    game.choose("ask", "second")
    assert quiz(hide="settings", storage=game.storage).asked[0] == "q"


def test_with_no_languages_the_sides_are_named_by_an_example_and_the_arrow_follows_the_script():
    game = quiz(language="he")
    game.sheet.open()
    assert game.texts["ask-first"] == "\u2068q0\u2069 ← \u2068a0\u2069"


def test_an_author_can_give_the_instruction():
    game = quiz(instruction="Which is equal?")
    assert (game.texts["status"], game.screen.spoken[-1]) == ("Which is equal?", f"Which is equal? {game.asked}")


def test_a_word_that_two_revised_units_share_is_asked_and_counted_once():
    game = term("#unit=1-2&activity=quiz", {"Pets": PETS, "Sky": [*SKY, PETS[0][::-1]]})
    assert (len(game.finish()), game.wins[0]["pairs"], game.wins[0]["units"]) == (8, 8, [1, 2])
    assert game.texts["known"] == "0 of 8 known, 8 learning"


@pytest.mark.parametrize(
    "damage",
    [
        *[{"turned": moves} for moves in ([3], [True], [["a"]], [[1, 2]], [0] * 7)],
        *[{"pairs": pairs} for pairs in ([6], [-1], "012", [], None)],
        *[{"ask": "neither"}, {"ended": 20788}, {"ended": "x"}, {"kind": 3}, {"ms": -1}, {"seed": None}],
    ],
)
def test_a_damaged_save_is_passed_over(damage):
    game = quiz()
    game.answer(True)
    key = game.storage.key("quiz-game")
    game.storage.write(key, {**game.storage.read(key), **damage})
    again = game.later(0)
    assert (again.texts["left"], again.has_ended) == ("6 pairs left", False)


def test_a_wrong_choice_is_still_named_after_an_edit_has_moved_it():
    game = term("#unit=2&activity=quiz")
    wrong = next(label for label in game.cards if label != game.partner_of(game.asked))
    game.answer(False)
    edited = term("#unit=2&activity=quiz", {"Pets": [*numbered_pairs(3), *PETS], "Sky": SKY}, storage=game.storage)
    edited.finish()
    (answer,) = [each for each in edited.game.result.answers if not each.right]
    assert edited.labels[edited.document["deck"]["pairs"][answer.taken_for][1]] == wrong


def test_a_plain_quiz_carries_no_board_and_one_with_no_sheet_no_typing():
    assert {"pairs", "computer", "typing", "match"}.isdisjoint(
        pupil(activities="quiz", hide="settings").document["parts"]
    )
