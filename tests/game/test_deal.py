from collections import Counter

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game_py.deal import choose_pairs, deal
from game_py.seeds import SEED_COUNT, address_seed, next_seed, parse_seed
from linnet_cli.recipe import make_recipe
from linnet_cli.writers.answer_key import build_answer_key
from tests.game.fakes import game_deck, numbered_pairs

seeds = st.integers(0, SEED_COUNT - 1)


@pytest.mark.parametrize(
    ("options", "cards"),
    [
        ({}, "Key Leaf Bell Wave Moon Moon Leaf Bell Ring Seed Peak Peak Ring Key Seed Wave"),
        ({"seed": "20261005"}, "Wave Ring Seed Key Moon Peak Bell Moon Leaf Key Bell Seed Wave Ring Peak Leaf"),
        (
            {"seed": "7", "size": "easy"},
            "Kettle Campfire Tent Balloon Kettle Backpack Backpack Campfire Axe Tent Balloon Axe",
        ),
        (
            {"seed": "4294967295", "size": "medium"},
            "Boot Backpack Lantern Lantern Backpack Boot Paw Paw Map Tent Binoculars Binoculars Map Pine Pine Tent",
        ),
    ],
)
def test_a_seed_keeps_its_deal(options, cards):
    assert build_answer_key(make_recipe(**options)).cards == cards.split()


@given(seeds, st.sampled_from([6, 8, 15]))
def test_every_chosen_face_is_dealt_twice(seed, pairs):
    faces = Counter(card.face for card in deal(game_deck(numbered_pairs(16, backs=1)), pairs, seed))
    assert list(faces.values()) == [2] * pairs


@given(seeds)
def test_each_unlike_pair_has_one_back_of_each_kind(seed):
    cards = deal(game_deck(numbered_pairs(9)), 6, seed)
    assert len({(card.pair, card.back) for card in cards}) == 12


@given(seeds | st.integers(SEED_COUNT - 40, SEED_COUNT - 1), st.integers(15, 120), st.sampled_from([6, 8, 15]))
@example(SEED_COUNT - 10, 42, 6)
def test_a_large_deck_comes_up_whole_within_two_rounds(seed, deck_size, pairs):
    dealt = set()
    for _ in range(2 * -(-deck_size // pairs)):
        dealt.update(choose_pairs(deck_size, pairs, seed))
        seed = next_seed(seed)
    assert len(dealt) == deck_size


def test_symbols_are_chosen_afresh():
    assert len({frozenset(choose_pairs(16, 8, seed)) for seed in range(50)}) == 50


@pytest.mark.parametrize("text", ["", "-1", "+1", "1.0", "1e3", "1_0", " 1", "0x10", "٣", "4294967296", "9" * 5000])
def test_what_is_not_a_seed(text):
    assert parse_seed(text) is None
    assert address_seed(f"#seed={text}") is None


def test_seeds_in_an_address():
    assert [address_seed(text) for text in ("#seed=0", "#size=easy&seed=007", "#reseed=1")] == [0, 7, None]
