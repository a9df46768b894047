"""Misses that wait, cards that read the same, and what is said about them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.cards.fit import fit
from game_py.cards.typeset import word_tree
from game_py.table import MATCH, SOLO, Table
from game_py.taps import Taps
from tests.game.fakes import game_deck, numbered_pairs, parlour, with_words

HALVES = [("1/2", "0.5"), ("1/2", "50%"), ("2/4", "0.5")]
QUARTERS = [("1/4", "0.25"), ("1/4", "25%"), ("2/8", "0.25")]


def play(game, *labels):
    """Turns a face-down card that reads each way."""
    for label in labels:
        if game.table.in_miss:
            game.wait(1000)
            game.play.tap_felt()
        cards = enumerate(game.table.cards)
        game.tap(
            next(at for at, card in cards if game.game.deck.labels[card.face] == label and game.table.can_turn(at))
        )


@given(st.randoms(use_true_random=True))
def test_no_play_matches_a_half_with_a_quarter_and_every_board_ends(random):
    deck = game_deck(HALVES + QUARTERS)
    table = Table(deck, 6, 1, SOLO)
    while not table.cleared:
        one, other = random.sample([index for index in range(12) if not table.is_up(index)], 2)
        table.turn(one)
        if table.turn(other).outcome == MATCH:
            assert table.cards[one].pair // 3 == table.cards[other].pair // 3
        table.settle()


def test_cards_left_over_are_called_so_and_never_listed_as_a_pair():
    duel = with_words(HALVES + QUARTERS, players="two")
    play(duel, "1/2", "0.5", "1/2", "0.5", "2/4", "50%")
    assert duel.texts["status"] == "Player 1’s turn. Those two were left over."
    game = with_words(HALVES + QUARTERS)
    play(game, "1/2", "0.5", "1/2", "0.5", "1/4", "0.25", "1/4", "0.25", "2/4", "25%")
    assert game.screen.spoken[-1].startswith("25%. No match.")
    play(game, "2/4", "50%")
    assert (game.screen.spoken[-1], game.texts["status"]) == (
        "50%. Those two were left over.",
        "Those two were left over.",
    )
    assert sum("left-over" in card.classes for card in game.screen.cards.values()) == 2
    play(game, "2/8", "25%")
    labels = game.game.deck.labels
    assert [(labels[one], labels[other]) for one, other, _ in game.screen.listed] == HALVES + QUARTERS


@pytest.mark.parametrize("seed", range(8))
def test_a_slip_is_marked_on_the_row_that_its_card_was_matched_as(seed):
    game = with_words([("2+2", "4"), ("1+3", "4"), ("3×3", "9"), ("5+1", "6")], seed=seed)
    play(game, "1+3", "9", "4", "6", "4", "1+3", "2+2", "4", "3×3", "9", "5+1", "6")
    assert [slipped for *_, slipped in game.screen.listed] == [False, True, False, False]
    assert (game.host.messages[-1]["score"], game.host.messages[-1]["slipped"]) == (75, [1])


@pytest.mark.parametrize(("players", "status"), [("solo", "No match."), ("computer", "Computer’s turn.")])
def test_a_held_miss_is_marked_and_says_how_to_go_on(players, status):
    game = with_words(numbered_pairs(6), players=players)
    cards = game.miss()
    assert [index for index, card in game.screen.cards.items() if "missed" in card.classes] == cards
    assert game.texts["status"] == status + " Tap to go on."
    assert game.screen.spoken[-1].endswith(" Choose any card to go on.")


@pytest.mark.parametrize("tap", [lambda game, card: game.tap(card), lambda game, card: game.play.tap_felt()])
def test_a_held_miss_ends_at_a_tap_on_its_card_or_the_felt_after_400_ms(tap):
    game = with_words(numbered_pairs(6))
    cards = game.miss()
    game.wait(399)
    tap(game, cards[1])
    assert game.up == cards
    game.wait(1)
    tap(game, cards[1])
    game.game.tap(cards[1], doubled=True)
    assert game.up == []


@pytest.mark.parametrize("reason", ["sheet", "hidden"])
def test_a_timed_miss_keeps_the_time_it_has_left_while_paused(reason):
    game = parlour()
    cards = game.miss()
    game.wait(300)
    game.game.pause(reason, True)
    game.wait(9000)
    game.game.pause(reason, False)
    game.wait(699)
    assert game.up == cards
    game.wait(1)
    assert game.up == []


def test_two_kinds_of_back_are_explained_until_the_first_move():
    game = with_words(numbered_pairs(6))
    assert game.texts["status"] == "Find the pairs. A pair is one light card and one dark card."
    game.match()
    assert game.texts["status"] == with_words(numbered_pairs(6, backs=1)).texts["status"] == "Find the pairs."


@pytest.mark.parametrize(
    ("second", "doubled"),
    [
        ((350, 20, 0, 1), True),
        ((351, 0, 0, 1), False),
        ((480, 0, 0, 2), True),
        ((50, 0, 21, 2), False),
        ((9, 0, 0, 0), False),
    ],
)
def test_a_double_tap_is_told_by_time_and_place(second, doubled):
    taps = Taps()
    later, right, down, count = second
    assert not taps.is_doubled(5000, 100, 200, 1)
    taps.count(5000, 100, 200)
    assert taps.is_doubled(5000 + later, 100 + right, 200 + down, count) == doubled


def breaks(tree):
    """What may not break is in brackets."""
    if isinstance(tree, str):
        return tree
    return "".join(run if isinstance(run, str) else f"[{text_of(run)}]" for run in tree[2:] if text_of(run))


def text_of(tree):
    return tree if isinstance(tree, str) else "".join(map(text_of, tree[2:]))


@pytest.mark.parametrize(
    ("text", "broken"),
    [
        ("Geschwindigkeitsbegrenzung", "Geschwindigkeitsbegrenzung"),
        ("understanding", "understanding"),
        ("about 3 250 000 people", "about [3 250 000] people"),
        ("12 × 12 + 3 = 147", "[12] [× 12] [+ 3] [= 147]"),
        ("(a+b)×(a−b)", "[(a+b)×(a−b)]"),
        ("一石二鸟", "[一石][二鸟]"),
        ("well-known", "well-known"),
    ],
)
def test_where_text_may_break(text, broken):
    assert breaks(word_tree(text)) == broken


@given(st.text("aeßİlnrstчы19+−=()× 図\n👧", max_size=30))
def test_setting_text_never_changes_it(text):
    assert text_of(word_tree(text)) == text


def test_scripts_with_tall_marks_get_tall_lines():
    assert ["tall" in word_tree(text)[1]["class"] for text in ("น้ำแข็ง", "شكرًا", "Bär")] == [True, True, False]


@pytest.mark.parametrize(
    ("room", "chosen"),
    [({"words": 23}, ("words", 23)), ({"words": 11, "hyphenated": 40}, ("hyphenated", 16)), ({}, ("anywhere", 3))],
)
def test_text_takes_the_largest_size_of_the_best_way_that_is_legible(room, chosen):
    tried = []
    size = fit(lambda way, size: tried.append((way, size)) or size <= room.get(way, 0), 30, False)
    assert (tried[-1], size) == (chosen, chosen[1])


def test_a_word_that_no_dictionary_breaks_stays_whole_and_gets_smaller():
    assert fit(lambda way, size: size <= 9, 43, False) == 9


def test_a_matched_card_no_longer_makes_a_miss_a_slip():
    game = with_words([("2+2", "4"), ("1+3", "4"), ("3×3", "9"), ("5+1", "6")])
    play(game, "2+2", "4", "4", "9", "1+3", "4", "3×3", "9", "5+1", "6")
    assert game.host.messages[-1]["slips"] == 0


@pytest.mark.parametrize(("setting", "classes"), [("held", "card up missed"), ("timed", "card up")])
def test_only_a_miss_that_waits_is_marked(setting, classes):
    game = parlour()
    game.choose("miss", setting)
    game.tap(0)
    assert game.screen.cards[0].classes == "card up"
    game.tap(1)
    assert [game.screen.cards[index].classes for index in (0, 1)] == [classes] * 2
