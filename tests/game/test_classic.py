import pytest

from tests.game.fakes import classic


def test_the_first_frame():
    game = classic()
    assert dict(game.texts) == {"moves": "0 moves", "note": "Find the pairs."}
    assert {(card.face, card.name) for card in game.screen.cards.values()} == {(None, "Face down card")}
    assert (game.screen.focused, game.screen.spoken) == (None, [])


def test_a_move_is_counted_on_the_second_card():
    game = classic()
    game.tap(4)
    assert (game.texts["moves"], game.screen.cards[4].name) == ("0 moves", "Moon, face up")
    game.tap(5)
    assert (game.texts["moves"], game.screen.spoken) == ("1 move", ["Moon", "Moon paired."])


def test_a_miss_shows_for_700_ms_and_ignores_taps():
    game = classic()
    game.tap(0, 1, 2, 3)
    game.wait(699)
    assert (game.up, game.screen.spoken) == ([0, 1], ["Key", "No match."])
    game.wait(1)
    assert game.up == []


def test_a_card_does_not_match_itself_and_a_matched_card_ignores_taps():
    game = classic()
    game.tap(4, 5, 4, 0, 0)
    assert (game.up, game.texts["moves"]) == ([0], "1 move")


def test_a_win_is_a_sentence():
    game = classic()
    game.win()
    assert game.texts["note"] == game.screen.spoken[-1] == "All paired in 8 moves."


@pytest.mark.parametrize("taps", [[0], [0, 1]], ids=["one card up", "mid-miss"])
def test_restart_leaves_nothing_of_the_old_deal(taps):
    game = classic()
    game.tap(*taps)
    game.wait(600)
    game.game.restart()
    assert (game.up, game.table.seed, game.screen.focused) == ([], 20261005, 0)
    assert game.screen.spoken[-1] == "New deal. Cards are face down."
    game.tap(2, 3)
    game.wait(699)
    assert game.up == [2, 3]


def test_the_seed_wraps():
    game = classic(seed="4294967295")
    game.game.restart()
    assert game.table.seed == 0


def test_daily_random_and_addressed_seeds():
    assert classic(seed="daily", day=20270102).table.seed == 20270102
    assert classic(seed="random").table.seed != classic(seed="random").table.seed
    assert classic(fragment="#seed=0").table.seed == 0
    assert classic(fragment="#seed=x").table.seed == 20261004


def test_arrows_cross_matched_cards_and_stop_at_edges():
    game = classic()
    game.tap(4, 5)
    visited = []
    for key in ("ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowUp", "ArrowRight"):
        game.game.arrow(key, game.screen.cursor)
        visited.append(game.screen.focused)
    assert (visited, game.up) == ([4, 4, 0, 0, 1], [])


def test_a_turn_draws_only_the_cards_that_changed():
    game = classic()
    game.screen.drawn.clear()
    game.tap(4, 5, 0, 1)
    game.wait(700)
    assert game.screen.drawn == [4, 4, 5, 0, 1, 0, 1]


def test_messages_to_the_host():
    game = classic()
    game.miss()
    game.wait(700)
    game.win()
    game.game.receive({"target": "linnet", "type": "deal", "seed": 9})
    messages = game.host.messages
    assert [message["type"] for message in messages] == ["ready", "miss", *["match"] * 8, "win", "deal"]
    assert messages[-2] == {"source": "linnet", "version": 1, "type": "win", "seed": 20261004, "moves": 9, "pairs": 8}
    assert messages[-1]["seed"] == 9


@pytest.mark.parametrize(
    "message",
    [None, "deal", [], {}, {"type": "deal"}, {"target": "linnet", "type": "win"}]
    + [{"target": "linnet", "type": "deal", "seed": seed} for seed in (None, "5", -1, 2**32, 1.5, True, [1])],
)
def test_a_malformed_message_is_ignored(message):
    game = classic()
    game.game.receive(message)
    assert len(game.host.messages) == 1
