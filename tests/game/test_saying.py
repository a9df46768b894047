"""Exactly what is shown and said, in each mode and language."""

import pytest

from game_py.words import Words
from linnet_cli.sources.languages import read_language
from tests.game.fakes import Sitting, numbered_pairs, packed_document, parlour, with_words


def name(game, index):
    return game.game.deck.labels[game.table.cards[index].face]


def test_with_two_each_card_and_whose_turn_it_is():
    game = parlour("easy", "two")
    (one, _), (other, _), (third, _) = game.pairs[:3]
    game.match()
    game.miss()
    assert game.screen.spoken == [
        name(game, one),
        f"{name(game, one)} paired. Player 1’s turn again.",
        name(game, other),
        f"{name(game, third)}. No match. Player 2’s turn.",
    ]
    game.game.restart()
    assert game.screen.spoken[-1] == "New deal. Cards are face down. Player 1’s turn."


def test_a_solo_win_is_announced_with_its_review():
    game = parlour("easy")
    last = game.pairs[-1][0]
    game.win()
    assert game.screen.spoken[-1] == (
        f"{name(game, last)} paired. All paired in 6 moves. New best! Stars: 3 of 3. "
        "Perfect recall averages 9.2 moves. 0 slips, 5 lucky pairs."
    )
    assert (game.screen.attributes["result"], game.texts["outcome"]) == (
        {"hidden": None},
        "All paired in 6 moves. New best!",
    )
    game.game.restart()
    assert (game.screen.attributes["result"], game.texts["outcome"]) == ({"hidden": ""}, "")
    assert game.screen.spoken[-1] == "New deal. Cards are face down."


def test_the_computers_second_card_is_placed_and_judged():
    game = parlour(players="computer")
    game.choose("first", "2")
    game.wait(1800)
    card = game.table.turned[1]
    place = f"row {card // 4 + 1}, column {card % 4 + 1}"
    assert game.screen.spoken[-1] == f"Computer turns {name(game, card)}, {place}. No match. Your turn."


def test_backs_and_takers_are_told_apart():
    game = with_words(numbered_pairs(6), players="two")
    assert {(card.classes, card.name) for card in game.screen.cards.values()} == {
        ("card", "Face down card, question"),
        ("card answer", "Face down card, answer"),
    }
    game.miss()
    game.wait(400)
    game.play.tap_felt()
    game.match()
    assert {card.classes for card in game.screen.cards.values() if card.face is not None} == {
        "card up matched won-by-2",
        "card answer up matched won-by-2",
    }
    solo = parlour()
    solo.win()
    assert {card.classes for card in solo.screen.cards.values()} == {"card up matched"}


@pytest.mark.parametrize(("first_takes", "featured"), [(4, "1"), (3, "both"), (1, "2")])
def test_the_token_shown_is_the_player_on_turn_and_then_the_winner(first_takes, featured):
    game = parlour("easy", "two")
    game.match(first_takes)
    game.miss()
    assert game.screen.attributes["table"] == {"data-mode": "two", "data-player": "2", "data-numbers": "off"}
    game.wait(1000)
    game.win()
    assert game.screen.attributes["table"]["data-player"] == featured
    assert [game.screen.attributes[f"score-{player}"]["class"] for player in (1, 2)] == ["score", "score"]
    assert game.texts["review"] == ""


def test_only_a_best_run_is_called_one():
    game, featured = parlour(), []
    for _ in range(2):
        game.win()
        featured.append("New best!" in game.texts["outcome"])
        game.game.restart()
    assert featured == [True, False]


def test_what_is_hidden_is_not_said_either():
    game = Sitting(packed_document(seed=7, hide="clock,review"))
    game.win()
    game.sheet.open()
    assert (game.texts["review"], game.texts["best-medium"]) == ("", "8 moves")
    assert game.screen.spoken[-1].endswith("New best! Stars: 3 of 3.")


def test_with_no_sheet_neither_a_link_nor_an_old_choice_changes_the_mode():
    game = parlour()
    game.choose("mode", "two")
    fixed = Sitting(packed_document(seed=7, hide="settings"), storage=game.storage, fragment="#seed=1&mode=computer")
    assert fixed.table.mode == "solo"


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("en", {0: "other", 1: "one", 101: "other"}),
        ("fr", {0: "one", 1: "one", 2: "other"}),
        ("ru", {1: "one", 3: "few", 11: "many", 21: "one", 200: "many", 312: "many", 1022: "few"}),
        ("pl", {1: "one", 21: "many", 22: "few", 201: "many"}),
        ("ar", {0: "zero", 2: "two", 7: "few", 11: "many", 100: "other", 203: "few"}),
    ],
)
def test_plurals_follow_cldr(code, forms):
    templates = {f"n_{form}": form for form in ("zero", "one", "two", "few", "many", "other")}
    words = Words(templates, read_language(code)["locale"])
    assert {count: words.count("n", count) for count in forms} == forms


def test_numbers_are_written_as_the_language_writes_them():
    german = Sitting(packed_document(edition="parlour", language="de"))
    german.win()
    assert "12,4" in german.texts["review"]
    persian = Sitting(packed_document(edition="parlour", language="fa", words={"moves": "{count} حرکت"}))
    persian.match()
    assert (persian.texts["moves"], persian.texts["clock"]) == ("۱ حرکت", "۰:۰۰")
