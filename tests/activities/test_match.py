"""Match, through its intents."""

import pytest

from game_py.activities.match import MISS_MS
from game_py.activities.match_round import CARDS
from tests.activities.fakes import match
from tests.activities.test_quiz import with_sounds


def classes(game, *labels):
    return [game.screen.cards[game.cards.index(label)].classes.replace("card up", "").strip() for label in labels]


@pytest.mark.parametrize(("count", "boards"), [(2, [2]), (6, [6]), (7, [3, 4]), (13, [4, 4, 5])])
def test_boards_are_as_even_as_can_be_with_questions_apart_from_answers(count, boards):
    game, sizes = match(count), []
    while not game.has_ended:
        sizes.append(len(game.cards) // 2)
        assert [(label[0], column) for label, (_, column) in zip(game.cards, game.screen.grid.places, strict=True)] == [
            ("q", 0)
        ] * sizes[-1] + [("a", 1)] * sizes[-1]
        game.clear_board()
    assert (sizes, "score" in game.wins[0], game.wins[0]["missed"], game.wins[0]["moves"]) == (boards, False, [], count)
    assert ("New cards." in " ".join(game.screen.spoken)) == (count > 6)


def test_either_side_may_be_first_and_only_a_pair_goes_together():
    game = match()
    game.join("a1", "q1", "q2", "a3")
    assert classes(game, "a1", "q1", "q2", "a3") == ["answer matched", "matched", "missed", "answer missed"]
    assert (game.texts["left"], game.screen.spoken[-3::2]) == ("5 pairs left", ["q1 paired.", "a3. No match."])
    assert [message["type"] for message in game.host.messages] == ["ready", "match", "miss"]
    assert (len(game.screen.attended), set(game.screen.seals.values())) == (2, {1})
    game.wait(MISS_MS)
    game.join("a1")
    assert classes(game, "a1", "q2", "a3") == ["answer matched", "", "answer"]


def test_a_tap_on_the_chosen_card_lets_it_go_and_one_on_its_side_moves_the_choice():
    game = match()
    game.join("q0")
    game.game.tap(game.cards.index("q0"), True)
    assert (classes(game, "q0"), game.screen.spoken[-1]) == (["chosen"], "q0, chosen")
    game.join("q1")
    assert (classes(game, "q0", "q1"), game.screen.attended) == (["", "chosen"], [game.cards.index("q1")])
    game.join("q1")
    game.tap(99)
    assert (classes(game, "q1"), game.game.sitting.moves, game.screen.attended) == ([""], [], [])


def test_a_double_tap_does_not_hide_a_miss_but_a_quick_next_choice_is_taken():
    game = match()
    game.join("q2", "a3")
    game.game.tap(game.cards.index("a3"), True)
    assert classes(game, "a3") == ["answer missed"]
    game.game.tap(game.cards.index("q4"), True)
    assert classes(game, "a3", "q4") == ["answer", "chosen"]


def test_a_miss_counts_against_the_first_cards_pair_and_a_second_is_crossed():
    game = match()
    game.join("a2", "q3")
    assert set(game.screen.crossed.values()) == {False}
    game.join("q2", "a4")
    assert game.screen.crossed[game.cards.index("a4")]
    game.finish_match()
    assert (game.wins[0]["missed"], game.texts["review"], game.texts["due"]) == ([2], "5 of 6 right first time.", "1")
    game.press("missed")
    assert game.cards == ["q2", "a2"]
    game.finish_match()
    assert game.texts["outcome"] == "All matched."


def test_taps_on_the_first_frame_join_nothing():
    game = match()
    game.screen.is_blind = True
    game.join("q2", "a3")
    assert (classes(game, "q2", "a3"), game.game.sitting.moves) == (["", "answer chosen"], [])


def test_the_clock_runs_from_the_first_tap_to_the_last_pair_and_the_best_is_kept():
    game, remarks = match(2), []
    for taken in (9000, 12_000, 5000, 5000):
        game.wait(4000)
        game.join("q0")
        game.sheet.open()
        game.wait(60_000)
        game.sheet.close()
        game.wait(taken)
        game.join("a0")
        game.finish_match()
        remarks.append(
            (game.texts["outcome"][-5:], game.texts["review"].partition("time.")[2], game.wins[-1]["seconds"])
        )
        game.press("again")
    assert remarks == [
        ("0:09.", "", 9),
        ("0:12.", " Your best is 0:09.", 12),
        ("0:05.", " New best!", 5),
        ("0:05.", "", 5),
    ]


def test_with_the_clock_hidden_no_time_is_told():
    game = match(2, hide="clock")
    game.finish_match()
    assert game.texts["outcome"] == "All matched."


def test_it_resumes_on_its_board_with_its_time_and_its_misses():
    game = match(8)
    first, second = game.cards[:2]
    game.join(first, game.partner_of(second))
    game.clear_board()
    game.join(game.cards[0], game.partner_of(game.cards[0]))
    game.wait(5000)
    again = game.reload()
    assert (again.cards, again.texts["left"], again.texts["clock"]) == (game.cards, "3 pairs left", "0:05")
    again.wait(1000)
    again.finish_match()
    assert (again.wins[0]["missed"], again.reload().texts["outcome"]) == ([int(first[1:])], "All matched in 0:06.")


@pytest.mark.parametrize("moves", [[1], ["x"], [-1], [12 * 12], [4], [2, 3, 2, 3, 2]])
def test_moves_that_cannot_be_made_are_not_resumed(moves):
    game = match(2)
    key = game.storage.key("match-game")
    game.storage.write(key, {**game.storage.read(key), "turned": moves})
    assert game.later(0).game.sitting.moves == []


def test_arrows_step_over_matched_cards():
    game = match()
    game.join(game.cards[1], game.partner_of(game.cards[1]))
    game.game.arrow("ArrowDown", 0)
    assert game.screen.focused == 2
    game.finish_match()
    game.game.arrow("ArrowDown", 0)
    assert game.screen.focused == "outcome"


@pytest.mark.parametrize(
    ("count", "wide", "language", "lanes", "first_two"),
    [
        (6, True, "en", "2", [(0, 0), (0, 1)]),
        (6, False, "en", "stacked", [(0, 0), (1, 0)]),
        (3, False, "en", "1", [(0, 0), (1, 0)]),
        (3, True, "ar", "1", [(0, 1), (1, 1)]),
    ],
)
def test_pictures_lie_in_two_lanes_and_questions_on_the_side_that_reading_begins(
    count, wide, language, lanes, first_two
):
    game = match(
        [(f"{emoji} ⟨{emoji}⟩", f"a{at}") for at, emoji in enumerate("🐶🐱🐭🐹🐰🦊"[:count])], language=language
    )
    game.screen.wide = wide
    game.game.resize()
    assert (game.screen.attributes["table"]["data-lanes"], game.screen.grid.places[:2]) == (lanes, first_two)
    assert sorted(card for row in game.screen.grid.rows() for card in row) == list(range(2 * count))


def test_a_card_is_heard_as_it_is_chosen_and_not_as_it_is_let_go():
    game = match(prepare=with_sounds)
    game.join("a1", "a1")
    assert len(game.speaker.played) == 1


@pytest.mark.parametrize("labels", [("q0", "a1"), ("q1", "a0")])
def test_a_save_that_joins_a_matched_card_again_is_passed_over(labels):
    game = match()
    game.join("q0", "a0")
    first, second = map(game.cards.index, labels)
    key = game.storage.key("match-game")
    saved = game.storage.read(key)
    game.storage.write(key, {**saved, "turned": [*saved["turned"], first * CARDS + second]})
    assert game.later(0).texts["left"] == "6 pairs left"
