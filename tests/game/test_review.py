import itertools

import pytest

from game_py.deal import Card
from game_py.document.perfect_recall import perfect_average
from game_py.parlour.review import Review
from game_py.table import SOLO, Table
from tests.game.fakes import game_deck, numbered_pairs, parlour, with_words


def reviewed(layout, turns, backs=1):
    """`layout` has a letter for each card; with two backs, capitals are the answers."""
    deck = game_deck(numbered_pairs(len(layout) // 2, backs))
    table = Table(deck, len(layout) // 2, 0, SOLO)
    sides = [(ord(letter.lower()) - ord("a"), int(letter.isupper())) for letter in layout]
    table.cards = [Card(deck.pairs[pair][side], side, pair) for pair, side in sides]
    review = Review(deck, table.cards)
    for index in turns:
        review.see(table.turn(int(index)))
        table.settle()
    return review.slips, review.lucky


def pairings(places):
    if not places:
        yield {}
    for other in places[1:]:
        for rest in pairings([place for place in places[1:] if place != other]):
            yield {places[0]: other, other: places[0], **rest}


def perfect_moves(partner, next_unseen):
    """Plays one board with perfect recall. `next_unseen` picks from unseen cards, given the first card or None."""
    unseen, moves = sorted(partner), 0
    while unseen:
        moves += 1
        unseen.remove(first := next_unseen(unseen, None))
        if partner[first] in unseen:
            unseen.remove(second := next_unseen(unseen, first))
            moves += second != partner[first] and partner[second] not in unseen
    return moves


@pytest.mark.parametrize(
    ("layout", "turns", "slips", "lucky"),
    [
        ("abcabc", "01", 0, 0),
        ("abcabc", "0132", 1, 0),  # The first card's partner had been shown.
        ("abcabc", "0121", 1, 0),  # The second card had been shown.
        ("abcabc", "0131", 1, 0),  # Both at once are one slip.
        ("abcabc", "0102", 0, 0),  # Turning a known card first is no slip.
        ("abcabc", "0130", 0, 0),
        ("abcabc", "031425", 0, 2),  # The last pair leaves no choice.
    ],
)
def test_slips_and_lucky_pairs(layout, turns, slips, lucky):
    assert reviewed(layout, turns) == (slips, lucky)


def test_with_two_backs_only_cards_that_could_be_the_partner_count():
    assert reviewed("abcABC", "3425", backs=2) == (0, 0)  # One answer is unseen, though two questions are.
    assert reviewed("abcABC", "3452", backs=2) == (0, 1)


@pytest.mark.parametrize(("pairs", "average"), [(6, 9.162482), (8, 12.392985), (15, 23.691607)])
def test_the_average(pairs, average):
    assert perfect_average(pairs, 1) == pytest.approx(average, abs=5e-7)


@pytest.mark.parametrize(("pairs", "total"), list(enumerate([1, 8, 65, 622, 7137, 95244], 1)))
def test_the_average_is_that_of_every_pairing_played_out(pairs, total):
    moves = [perfect_moves(partner, lambda unseen, _: unseen[0]) for partner in pairings(list(range(2 * pairs)))]
    assert sum(moves) == total
    assert perfect_average(pairs, 1) == pytest.approx(total / len(moves))


@pytest.mark.parametrize("pairs", range(1, 7))
def test_the_average_with_two_backs_is_that_of_every_pairing_played_out(pairs):
    def from_the_fuller_side(unseen, first):
        sides = [[card for card in unseen if card // pairs == side] for side in (0, 1)]
        return max(sides, key=len)[0] if first is None else sides[1 - first // pairs][0]

    moves = []
    for answers in itertools.permutations(range(pairs, 2 * pairs)):
        partner = dict(enumerate(answers)) | {answer: question for question, answer in enumerate(answers)}
        moves.append(perfect_moves(partner, from_the_fuller_side))
    assert perfect_average(pairs, 2) == pytest.approx(sum(moves) / len(moves))


def test_a_win_is_reviewed_in_one_line_and_in_the_message():
    game = parlour()
    for _ in range(3):
        game.miss()
        game.wait(1000)
    game.win()
    assert game.texts["review"] == "Perfect recall averages 12.4 moves. 2 slips, 7 lucky pairs."
    assert (game.host.messages[-1]["slips"], game.host.messages[-1]["lucky"]) == (2, 7)


def test_a_word_decks_pairs_are_listed_with_slips_marked():
    game = with_words(numbered_pairs(3))
    slipped = game.table.cards[game.pairs[0][0]].pair
    for _ in range(2):
        game.miss()
        game.wait(400)
        game.play.tap_felt()
    game.win()
    assert game.screen.listed == [(2 * pair, 2 * pair + 1, pair == slipped) for pair in range(3)]
    game.game.restart()
    assert game.screen.listed == []
