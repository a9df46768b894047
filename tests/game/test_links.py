"""Sharing a deal, and coming back to one's own."""

import pytest

from tests.game.fakes import classic, parlour
from tests.game.test_board import neighbours


def faces(game):
    return [card.face for card in game.table.cards]


@pytest.mark.parametrize("size", ["easy", "medium", "hard"])
@pytest.mark.parametrize("wide", [True, False])
def test_a_link_gives_the_senders_board_mode_and_starter_on_any_screen(size, wide):
    sender = parlour(size, "two", wide=wide)
    sender.choose("first", "2")
    receiver = parlour("easy", "computer", fragment=sender.game.address(), wide=not wide)
    assert (faces(receiver), receiver.texts["status"]) == (faces(sender), "Player 2’s turn.")
    assert neighbours(receiver.screen.grid) == neighbours(sender.screen.grid)


def test_a_link_without_the_newer_fields_keeps_the_players_mode_and_screen():
    game = parlour(players="two", fragment="#seed=3&size=easy", wide=False)
    assert (game.table.mode, game.screen.grid.rows()[0]) == ("two", [0, 1, 2])


@pytest.mark.parametrize("by_reload", [True, False])
def test_a_link_to_another_deal_leaves_the_players_game_and_settings_alone(by_reload):
    def go(game, fragment):
        if by_reload:
            return game.reloaded(fragment=fragment)
        game.game.follow_address(fragment)
        return game

    game = parlour(seed="random")
    game.match(2)
    own = game.table.seed
    game = go(game, "#seed=5&size=hard&mode=two")
    game.win()
    game.game.restart()
    game = go(game, "")
    assert game.host.messages[-1]["type"] == ("ready" if by_reload else "deal")
    assert (game.table.seed, game.table.moves) == (own, 2)
    game.game.restart()
    assert (game.table.size, game.table.mode) == ("medium", "solo")


@pytest.mark.parametrize("start", [classic, parlour])
def test_a_link_to_the_game_in_progress_goes_on_with_it(start):
    game = start()
    game.match()
    game.game.follow_address(f"#seed={game.table.seed}")
    assert game.table.moves == 1
    game.win()
    game.game.follow_address(f"#seed={game.table.seed}")
    assert game.table.moves == 0


@pytest.mark.parametrize(
    ("fields", "resumes"),
    [("&mode=two&first=1&shape=wide", True), ("&mode=solo", False), ("&first=2", False), ("&shape=tall", False)],
)
def test_what_makes_a_link_another_deal(fields, resumes):
    game = parlour("easy", "two")
    game.match()
    assert game.reloaded(fragment="#seed=7&size=easy" + fields).table.moves == resumes


def test_a_game_is_saved_from_its_deal():
    game = parlour(seed="random")
    assert game.reloaded().table.seed == game.table.seed


def test_taking_turns_outlasts_a_reload_of_a_finished_game():
    game, starters = parlour(players="two"), []
    game.choose("first", "alternate")
    for _ in range(4):
        game = game.reloaded().reloaded()
        starters.append(game.table.player)
        game.win()
    assert starters == [0, 1, 0, 1]


def test_a_turn_that_is_saved_late_is_still_saved_when_the_page_goes():
    game = parlour()
    game.game.tap(0)
    assert game.storage.read(game.storage.key("game"))["turned"] == []
    game.game.pause("hidden", True)
    assert game.reloaded().up == [0]


def test_a_typed_deal_number_outlasts_other_settings():
    game = parlour()
    game.sheet.open()
    game.screen.number = game.texts["deal-number"] = "123"
    game.sheet.choose("size", "hard")
    assert game.texts["deal-number"] == "123"
    game.screen.number = "١٢٣"
    game.press("deal-typed")
    assert game.table.seed == 123
