"""Shapes and arrow keys."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_py.cursor import ARROWS, step
from game_py.grid import SHAPES, Grid


def neighbours(grid):
    return {
        (one, other)
        for (one, here), (other, there) in itertools.combinations(enumerate(grid.places), 2)
        if abs(here[0] - there[0]) + abs(here[1] - there[1]) == 1
    }


def reachable(start, stops):
    seen, frontier = {start}, [start]
    while frontier:
        place = frontier.pop()
        new = {step(place, arrow, stops) for arrow in ARROWS} - seen
        seen |= new
        frontier += new
    return seen


@pytest.mark.parametrize(("pairs", "upright"), [(6, (3, 4)), (8, (4, 4)), (15, (5, 6))])
def test_shapes(pairs, upright):
    tall, wide = Grid(pairs, False, False), Grid(pairs, True, True)
    assert (tall.across, tall.down) == upright == (wide.down, wide.across)
    assert (Grid(pairs, True, False).across, Grid(pairs, True, False).down) == upright


@pytest.mark.parametrize("wide", [True, False])
@pytest.mark.parametrize("pairs", SHAPES)
def test_a_deal_is_in_reading_order_with_centred_rows_and_keeps_its_neighbours_when_turned(pairs, wide):
    grid = Grid(pairs, wide, wide)
    assert list(itertools.chain(*grid.rows())) == list(range(2 * pairs))
    assert all(grid.places[row[0]][1] + grid.places[row[-1]][1] == grid.across - 1 for row in grid.rows())
    assert neighbours(Grid(pairs, wide, not wide)) == neighbours(grid)


def test_an_arrow_prefers_its_line_then_the_nearest_then_stays():
    stops = [(0, 0), (0, 3), (1, 1), (2, 2)]
    assert step((0, 0), "ArrowRight", [(0, 0), (0, 3), (1, 1), (1, 3)]) == (0, 3)
    assert step((0, 0), "ArrowDown", stops) == (1, 1)
    assert step((0, 0), "ArrowUp", stops) == (0, 0)


def test_the_middle_is_not_cut_off_by_four_corners():
    stops = [(0, 0), (0, 3), (3, 0), (3, 3), (1, 1), (2, 2)]
    assert step((0, 0), "ArrowRight", stops) == (1, 1)


@settings(max_examples=300)
@given(st.sampled_from(list(SHAPES)), st.booleans(), st.booleans(), st.data())
def test_arrows_reach_every_unmatched_card(pairs, dealt_wide, now_wide, data):
    places = Grid(pairs, dealt_wide, now_wide).places
    stops = data.draw(st.lists(st.sampled_from(places), min_size=1, unique=True))
    assert reachable(data.draw(st.sampled_from(places)), stops) >= set(stops)


def test_arrows_reach_every_unmatched_card_on_every_easy_board():
    places = Grid(6, True, True).places
    for stops in itertools.chain(*(itertools.combinations(places, count) for count in (2, 4, 6))):
        assert all(reachable(start, list(stops)) == set(stops) for start in stops)


def test_off_its_line_an_arrow_takes_the_nearest_as_the_crow_flies():
    assert step((1, 0), "ArrowDown", [(1, 0), (2, 3), (3, 1)]) == (3, 1)
    assert step((2, 1), "ArrowUp", [(2, 1), (0, 2), (3, 1)]) == (0, 2)
