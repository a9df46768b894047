"""Whatever a player does, in any edition, the game stays sound."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.cursor import ARROWS
from game_py.table import MATCH, SOLO, Table
from tests.game.fakes import classic, game_deck, parlour

actions = st.lists(
    st.tuples(st.just("tap"), st.integers(0, 11))
    | st.tuples(st.just("tap"), st.integers(0, 11))
    | st.tuples(st.just("wait"), st.integers(0, 1200))
    | st.tuples(st.just("arrow"), st.sampled_from(list(ARROWS)))
    | st.tuples(st.sampled_from(["restart", "rotate"]), st.none()),
    min_size=10,
    max_size=80,
)
GAMES = {
    "classic": classic,
    "solo": lambda: parlour("easy"),
    "two": lambda: parlour("easy", "two"),
    "computer": lambda: parlour("easy", "computer"),
}


@pytest.mark.parametrize("kind", GAMES)
@given(actions)
def test_at_most_two_cards_show_and_the_board_can_be_won(kind, steps):
    game = GAMES[kind]()
    for action, value in steps:
        if action == "arrow":
            game.game.arrow(value, game.screen.cursor)
        elif action == "restart":
            game.game.restart()
        elif action == "rotate":
            game.screen.wide = not game.screen.wide
            game.game.resize()
        else:
            getattr(game, action)(value)
        assert len(game.up) <= 2
        assert game.up == sorted(game.table.showing)
    game.wait(60_000)
    if game.up:
        game.tap(*next(pair for pair in game.pairs if game.up[0] in pair))
    game.win()
    assert game.table.cleared
    assert game.clock.pending == {}


@given(
    st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from("cdwxy")), min_size=2, max_size=8),
    st.randoms(use_true_random=False),
)
def test_where_cards_read_the_same_no_right_answer_is_refused_and_every_board_ends(pairs, random):
    deck = game_deck(pairs)
    table = Table(deck, len(pairs), 1, SOLO)
    while not table.cleared:
        left = [index for index, owner in enumerate(table.owners) if owner is None]
        words = {index: deck.labels[table.cards[index].face] for index in left}
        right = [(a, b) for a in left for b in left if a != b and (words[a], words[b]) in pairs]
        one, other = random.sample(random.choice(right) if right else left, 2)
        table.turn(one)
        assert table.turn(other).outcome == MATCH


def test_two_equal_answers_are_no_pair():
    deck = game_deck([("2+2", "4"), ("1+3", "4")])
    table = Table(deck, 2, 1, SOLO)
    outcomes = [table.turn(index).outcome for index, card in enumerate(table.cards) if deck.labels[card.face] == "4"]
    assert outcomes == ["opened", "miss"]
