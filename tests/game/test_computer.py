import functools
import random
from fractions import Fraction
from statistics import mean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.parlour.computer import Computer
from game_py.parlour.duel import Duel
from game_py.seeds import Random
from game_py.table import MISS, OPENED, PASS_AND_PLAY, Reveal, Table
from tests.game.fakes import game_deck, numbered_pairs, parlour, with_words


def exact_lead(pairs, backs):
    """The starter's lead, in exact fractions, worked out apart from the game's own solver.

    A position is the known single cards' backs, and the count of pairs still wholly unseen.
    """

    def flips(known, fresh, back):
        """Turning an unseen card: (chance, the known card's back that it matches, or None if it is new)."""
        wanted = (back + 1) % backs
        matching, new = known.count(wanted), fresh * 2 // backs
        ways = [(matching, wanted), (new, None)]
        return [(Fraction(count, matching + new), match) for count, match in ways if count]

    def without(known, back):
        return known[: known.index(back)] + known[known.index(back) + 1 :]

    def plus(known, back):
        return tuple(sorted((*known, back)))

    def second_unseen(known, fresh, first, back):
        total = 0
        for chance, match in flips(known, fresh, back):
            if match is None:
                total -= chance * lead(plus(known, back), fresh - 1)
            else:
                own = Fraction(match == first, known.count(match))
                total += chance * (2 * own - 1) * (1 + lead(without(known, match), fresh))
        return total

    def second(known, fresh, first):
        options = [second_unseen(known, fresh, first, back) for back in range(backs) if flips(known, fresh, back)]
        return max(options + [-lead(known, fresh)] * (len(known) > 1))

    @functools.cache
    def lead(known, fresh):
        if not known and not fresh:
            return 0
        open_backs = [back for back in range(backs) if flips(known, fresh, back)]
        openings = [
            sum(
                chance
                * (
                    second(plus(known, back), fresh - 1, back)
                    if match is None
                    else 1 + lead(without(known, match), fresh)
                )
                for chance, match in flips(known, fresh, back)
            )
            for back in open_backs
        ]
        return max(openings)

    return float(lead((), pairs))


def play(deck, pairs, seed, strengths, starter=0):
    """The first seat's lead."""
    table = Table(deck, pairs, seed, PASS_AND_PLAY, starter)
    seats = [Computer(deck, [card.back for card in table.cards], Random(seed * 2 + seat + 99)) for seat in (0, 1)]
    while not table.cleared:
        assert table.moves < 2000
        reveal = table.turn(seats[table.player].choose(strengths[table.player]))
        for seat in seats:
            seat.see(reveal)
        table.settle()
    return table.scores[0] - table.scores[1]


@pytest.mark.parametrize(("pairs", "lead"), [(6, 0.186436), (8, 0.048195), (15, 0.012583)])
def test_the_starters_lead(pairs, lead):
    assert exact_lead(pairs, 1) == pytest.approx(lead, abs=5e-7)
    assert Duel().lead(pairs, [0]) == pytest.approx(lead, abs=5e-7)


@pytest.mark.parametrize("pairs", [2, 3, 4, 5, 6, 8, 15])
def test_the_starters_lead_with_two_backs(pairs):
    assert Duel().lead(pairs, [0, 0]) == pytest.approx(exact_lead(pairs, 2))


@pytest.mark.parametrize("backs", [1, 2])
def test_the_computer_plays_what_the_solver_works_out(backs):
    deck = game_deck(numbered_pairs(4, backs))
    leads = [play(deck, 4, seed, ["perfect", "perfect"]) for seed in range(4000)]
    assert mean(leads) == pytest.approx(exact_lead(4, backs), abs=3 * stdev(leads) / len(leads) ** 0.5)


@pytest.mark.parametrize("backs", [1, 2])
@pytest.mark.parametrize("strengths", [("steady", "gentle"), ("perfect", "steady")])
def test_each_strength_beats_the_one_below(strengths, backs):
    deck = game_deck(numbered_pairs(8, backs))
    leads = [play(deck, 8, seed, strengths, starter=seed % 2) for seed in range(600)]
    assert mean(leads) > 3 * stdev(leads) / len(leads) ** 0.5


@pytest.mark.parametrize("strength", ["gentle", "steady", "perfect"])
@pytest.mark.parametrize("seed", range(10))
def test_two_deals_that_have_shown_the_same_get_the_same_choice(strength, seed):
    games = [parlour(players="computer", seed=str(seed)) for _ in range(2)]
    for game in games:
        game.choose("strength", strength)
        shown = game.miss()
    cards = games[1].table.cards
    hidden = [index for index in range(16) if index not in shown]
    for index, card in zip(hidden, random.Random(seed).sample([cards[i] for i in hidden], 14), strict=True):
        cards[index] = card
    assert [card.face for card in cards] != [card.face for card in games[0].table.cards]
    for game in games:
        game.wait(1900)
    assert len(games[0].up) == 1
    assert games[0].up == games[1].up


@pytest.mark.parametrize(("strength", "span"), [("gentle", 3), ("steady", 7)])
def test_it_remembers_just_so_many_cards(strength, span):
    def always_finds_partner(cards_since):
        choices = set()
        for seed in range(20):
            computer = Computer(game_deck(numbered_pairs(15, backs=1)), [0] * 30, Random(seed))
            for index in range(cards_since):
                computer.see(Reveal(index, index, index, MISS, 0))
            computer.see(Reveal(29, 0, 29, OPENED, 1))
            choices.add(computer.choose(strength))
        return choices == {0}

    assert always_finds_partner(span - 1)
    assert not always_finds_partner(span)


def test_at_full_strength_it_may_turn_a_known_second_card_but_never_passes():
    deck, known_seconds = game_deck(numbered_pairs(8, backs=1)), 0
    for seed in range(30):
        table, computer = Table(deck, 8, seed, PASS_AND_PLAY), Computer(deck, [0] * 16, Random(seed))
        while not table.cleared:
            seen = set(table.turned)
            for _ in range(2):
                computer.see(table.turn(computer.choose("perfect")))
            if missed := table.settle():
                assert missed[0] not in seen
                known_seconds += missed[1] in seen
    assert known_seconds > 30


@given(
    st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from("cdwxy")), min_size=2, max_size=8),
    st.sampled_from(["gentle", "perfect"]),
    st.integers(0, 99),
)
def test_it_finishes_decks_whose_cards_read_the_same(pairs, strength, seed):
    assert abs(play(game_deck(pairs), len(pairs), seed, [strength, "perfect"])) <= len(pairs)


def test_it_looks_for_an_answer_among_the_answers():
    for seed in range(20):
        game = with_words(numbered_pairs(8), players="computer", seed=seed)
        game.choose("first", "2")
        game.wait(1800)
        assert [game.table.cards[index].back for index in game.table.turned] in ([0, 1], [1, 0])


def test_its_turn_is_paced_announced_and_safe_from_taps():
    game = parlour(players="computer")
    game.choose("first", "2")
    game.tap(5)
    game.wait(899)
    assert (game.up, game.texts["status"]) == ([], "Computer’s turn.")
    game.wait(1)
    (card,) = game.up
    game.tap((card + 1) % 16)
    name = game.screen.cards[card].name.removesuffix(", face up")
    assert game.up == [card]
    assert game.screen.spoken[-1] == f"Computer turns {name}, row {card // 4 + 1}, column {card % 4 + 1}."


@pytest.mark.parametrize("reason", ["sheet", "hidden"])
def test_it_waits_while_paused(reason):
    game = parlour(players="computer")
    game.miss()
    game.game.pause(reason, True)
    game.wait(60_000)
    assert len(game.table.turned) == 2
    game.game.pause(reason, False)
    game.wait(1000 + 899)
    assert len(game.table.turned) == 2
    game.wait(1)
    assert len(game.table.turned) == 3


def test_a_new_deal_cancels_it_and_a_reload_does_not():
    game = parlour(players="computer")
    game.miss()
    game.wait(1500)
    again = game.reloaded()
    game.game.restart()
    for each in (game, again):
        each.wait(900)
    assert (len(game.table.turned), len(again.table.turned)) == (0, 3)


def test_it_has_its_own_tally():
    game = parlour(players="computer")
    game.win()
    assert game.texts["status"] == "You win, 8 to 0."
    assert (game.play.records.tally("computer"), game.play.records.tally("two")) == ([1, 0, 0], [0, 0, 0])
