import pytest

from tests.game.fakes import numbered_pairs, parlour, with_words


def lit_box(game):
    return [player for player in (1, 2) if "on-turn" in game.screen.attributes[f"score-{player}"]["class"]]


def test_solo_a_miss_lasts_a_second_and_names_its_second_card():
    game = parlour()
    cards = game.miss()
    game.wait(999)
    assert game.up == cards
    assert game.screen.spoken[-1] == game.screen.cards[cards[1]].name.replace(", face up", ". No match.")
    game.wait(1)
    assert game.up == []


def test_solo_a_tap_ends_a_miss_and_turns_its_card():
    game = parlour()
    game.miss()
    game.tap(15)
    game.wait(5000)
    assert game.up == [15]


def test_with_two_a_tap_only_ends_a_miss_even_if_it_is_a_double_tap():
    game = parlour(players="two")
    game.miss()
    game.tap(15)
    game.game.tap(15, doubled=True)
    assert game.up == []
    game.tap(15)
    assert game.up == [15]


@pytest.mark.parametrize("players", ["solo", "two"])
def test_a_tap_on_a_card_of_the_miss_does_nothing(players):
    game = parlour(players=players)
    cards = game.miss()
    game.tap(*cards)
    assert game.up == cards


def test_a_held_miss_waits_for_a_tap_and_is_the_default_for_words():
    game = with_words(numbered_pairs(6), players="two")
    cards = game.miss()
    game.wait(60_000)
    assert (game.up, game.texts["status"]) == (cards, "Player 2’s turn. Tap to go on.")
    game.play.tap_felt()
    assert (game.up, game.texts["status"]) == ([], "Player 2’s turn.")


def test_letting_go_of_held_misses_releases_the_one_showing():
    game = with_words(numbered_pairs(6))
    game.miss()
    game.choose("miss", "timed")
    game.wait(1000)
    assert game.up == []


def test_the_clock_runs_from_the_first_card_to_the_last_pair_except_when_paused():
    game = parlour()
    game.wait(9000)
    game.match()
    game.wait(61_000)
    assert (game.texts["clock"], game.texts["left"]) == ("1:01", "7 pairs left")
    game.sheet.open()
    game.game.pause("hidden", True)
    game.sheet.close()
    game.wait(9000)
    game.game.pause("hidden", False)
    game.wait(1000)
    game.win()
    game.wait(9000)
    assert (game.texts["clock"], game.host.messages[-1]["seconds"]) == ("1:02", 62)


def test_a_best_run_is_judged_on_moves_and_then_time():
    game = parlour()

    def is_best(misses, ms):
        game.game.restart()
        for _ in range(misses):
            game.miss()
            game.play.tap_felt()
        game.match()
        game.wait(ms)
        game.win()
        return "New best!" in game.texts["status"]

    runs = [(1, 5000), (2, 1000), (1, 5000), (1, 4000), (0, 90_000)]
    assert [is_best(*run) for run in runs] == [True, False, False, True, True]
    assert (game.play.records.best("medium"), game.play.records.best("easy")) == ((8, 90_000), None)


def test_a_match_earns_another_turn_and_a_miss_passes_it():
    game = parlour(players="two")
    game.match()
    assert (game.texts["status"], lit_box(game), game.texts["score-1-pairs"]) == ("Player 1’s turn.", [1], "1")
    game.miss()
    assert (game.texts["status"], lit_box(game)) == ("Player 2’s turn.", [2])
    assert game.screen.spoken[-1].endswith("No match. Player 2’s turn.")


@pytest.mark.parametrize(
    ("first_takes", "status", "tally"),
    [
        (3, "A draw, 3 each.", [0, 0, 1]),
        (4, "Player 1 wins, 4 to 2.", [1, 0, 0]),
        (1, "Player 2 wins, 5 to 1.", [0, 1, 0]),
    ],
)
def test_wins_and_draws_are_tallied(first_takes, status, tally):
    game = parlour("easy", "two")
    game.match(first_takes)
    game.miss()
    game.wait(1000)
    game.win()
    assert (game.texts["status"], game.play.records.tally("two")) == (status, tally)
    assert game.host.messages[-1]["scores"] == [first_takes, 6 - first_takes]


@pytest.mark.parametrize(("first", "starters"), [("1", [1, 1, 1]), ("2", [2, 2, 2]), ("alternate", [1, 2, 1])])
def test_who_goes_first(first, starters):
    game = parlour(players="two")
    game.choose("first", first)
    seen = []
    for _ in starters:
        seen += lit_box(game)
        game.game.restart()
    assert seen == starters


def test_a_cleared_board_deals_again_on_a_tap_after_600_ms():
    game = parlour()
    game.win()
    game.wait(599)
    game.tap(0)
    game.play.tap_felt()
    assert game.table.cleared
    game.wait(1)
    game.tap(3)
    game.game.tap(3, doubled=True)
    assert (game.table.seed, game.up, game.texts["clock"], game.texts["review"]) == (8, [], "0:00", "")


def test_arrows_step_over_matched_cards_and_a_match_keeps_focus():
    game = parlour()
    game.tap(2, 3)
    assert (game.table.pairs_left, game.screen.focused) == (7, 3)
    game.game.arrow("ArrowLeft", 3)
    assert game.screen.focused == 1


def test_a_board_dealt_out_of_sight_is_in_reading_order_once_shown():
    game = parlour("easy", wide=None)
    game.screen.wide = True
    game.game.resize()
    assert game.screen.grid.rows()[0] == [0, 1, 2, 3]


def test_only_a_change_of_mode_or_size_deals_again():
    game = parlour()
    game.match()
    game.sheet.open()
    for name, value in [("size", "medium"), ("first", "2"), ("miss", "held"), ("strength", "gentle")]:
        game.sheet.choose(name, value)
    assert game.table.moves == 1
    game.sheet.choose("size", "hard")
    game.sheet.choose("mode", "two")
    assert (game.table.seed, len(game.table.cards), lit_box(game), game.texts["deal-number"]) == (9, 30, [2], "9")


def test_the_sheet_asks_and_then_clears_only_what_the_mode_saves():
    game = parlour()
    game.match()
    game.wait(41_000)
    game.win()
    game.play.records.count_game("two", 0, ticket=1)
    game.sheet.open()
    game.press("clear")
    assert game.screen.is_shown("clear-confirm")
    game.press("clear-no")
    assert game.texts["best-medium"] == "8 moves, 0:41"
    game.press("clear-yes")
    assert game.texts["best-medium"] == "None yet"
    game.sheet.choose("mode", "two")
    assert game.texts["tally-1"] == "1 win"
    game.press("clear-yes")
    assert game.texts["tally-1"] == "0 wins"


def test_the_sheet_takes_a_deal_number_and_shares_a_link():
    game = parlour("hard")
    game.sheet.open()
    game.screen.number = "twelve"
    game.press("deal-typed")
    assert (game.screen.sheet_open, game.texts["share-status"][:24]) == (True, "A deal is a whole number")
    game.screen.can_copy = False
    game.press("copy-link")
    assert (game.screen.link, game.screen.is_shown("link")) == ("#seed=7&size=hard&mode=solo&shape=wide", True)
    game.screen.number = " 12 "
    game.press("deal-typed")
    assert (game.screen.sheet_open, game.table.seed) == (False, 12)
    assert len(parlour("easy", fragment=game.screen.link).table.cards) == 30


def test_a_face_named_like_a_template_is_spoken_as_written():
    game = with_words([("{face}", "{moves} {"), ("a", "b")])
    game.win()
    assert {"{face}, face up", "{moves} {, face up"} < {card.name for card in game.screen.cards.values()}


def test_solo_a_quick_tap_on_a_third_card_turns_it_even_if_the_browser_counts_it_as_a_double():
    game = parlour()
    game.miss()
    game.game.tap(15, doubled=True)
    assert game.up == [15]


def test_a_shortcut_deals_only_when_it_is_on_and_the_sheet_is_shut():
    game, seeds = parlour(), []
    for step in (lambda: None, game.sheet.open, game.sheet.close, lambda: game.choose("shortcuts", "off")):
        step()
        game.play.key("n")
        seeds.append(game.table.seed)
    assert seeds == [8, 8, 9, 9]


def test_the_result_is_guarded_from_the_last_card_however_long_the_game_took():
    game = parlour()
    game.wait(9000)
    game.win()
    game.play.tap_felt()
    assert game.table.cleared
    assert game.host.messages[-1].items() >= {"mode": "solo", "size": "medium"}.items()


def test_choosing_who_goes_first_keeps_an_unplayed_deal():
    game = parlour(players="two")
    game.choose("first", "2")
    assert (game.table.seed, lit_box(game)) == (7, [2])


def test_the_clock_turns_over_on_the_second_after_a_pause():
    game = parlour()
    game.tap(0)
    game.wait(400)
    game.game.pause("hidden", True)
    game.game.pause("hidden", False)
    game.wait(600)
    assert game.texts["clock"] == "0:01"


def test_an_early_tap_beyond_the_board_is_dropped():
    game = parlour("easy")
    game.tap(12)
    assert (game.up, game.screen.cursor) == ([], 0)
