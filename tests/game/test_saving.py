import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.game.fakes import FakeStorage, numbered_pairs, parlour, with_words
from tests.paths import FIXTURES

FORMAT_1 = json.loads((FIXTURES / "storage-format-1.json").read_text())
junk = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 40) | st.floats(allow_nan=False) | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["moves", "ms", "easy", "two"]), inner),
    max_leaves=6,
)


def test_format_1_opens_whole():
    game = parlour(storage=FakeStorage(FORMAT_1))
    records = game.play.records
    assert (records.best("easy"), records.best("medium")) == ((7, 23_500), (8, 41_000))
    assert (records.tally("two"), records.tally("computer")) == ([3, 2, 1], [0, 4, 0])
    assert game.play.settings.values == {
        "mode": "two",
        "size": "easy",
        "first": "alternate",
        "strength": "perfect",
        "miss": "held",
        "shortcuts": "off",
        "numbers": "off",
    }
    assert (game.table.seed, game.table.scores, game.table.player, game.up) == (7, [0, 1], 0, [5])
    assert game.texts["clock"] == "0:12"


@given(st.data())
def test_damage_to_any_field_never_stops_a_game(data):
    stored = json.loads(json.dumps(FORMAT_1))
    key = data.draw(st.sampled_from(list(stored)))
    field = data.draw(st.sampled_from([None, *stored[key]]))
    (stored[key] if field else stored)[field or key] = data.draw(junk)
    game = parlour(storage=FakeStorage(stored))
    for mode in ("solo", "two"):
        game.sheet.open()
        game.sheet.choose("mode", mode)
        game.sheet.close()
        game.game.restart()
        game.win()
        assert game.table.cleared


def test_newer_data_is_left_untouched():
    storage = FakeStorage({key: {**record, "format": 2} for key, record in FORMAT_1.items()})
    before = dict(storage.items)
    game = parlour(storage=storage)
    game.choose("size", "easy")
    game.win()
    assert game.play.records.best("easy") == (6, 0)
    game.sheet.open()
    game.press("clear-yes")
    assert storage.items == before


def test_with_storage_full_results_last_for_the_visit_and_no_stale_game_comes_back():
    game = parlour()
    game.match()
    game.storage.full = True
    game.match()
    assert game.reloaded().table.moves == 0
    game.win()
    assert game.play.records.best("medium") == (8, 0)


def test_two_tabs_keep_each_others_results_and_settings():
    one = parlour(players="two")
    other = one.reloaded()
    one.choose("miss", "held")
    other.choose("shortcuts", "off")
    one.win()
    other.win()
    third = one.reloaded().play
    assert third.records.tally("two") == [2, 0, 0]
    assert (third.settings.values["miss"], third.settings.values["shortcuts"]) == ("held", "off")


def test_records_belong_to_the_deck_and_settings_to_the_packed_options():
    game = parlour()
    game.win()
    game.choose("size", "hard")
    other_options = parlour("easy", storage=game.storage)
    assert (len(other_options.table.cards), other_options.play.records.best("medium")) == (12, (8, 0))
    assert with_words(numbered_pairs(8), storage=game.storage).play.records.best("medium") is None


def test_a_reload_returns_to_the_same_game():
    game = parlour("hard", "two", seed="random")
    game.match(2)
    game.miss()
    game.wait(3000)
    game.tap(game.pairs[0][0])
    again = game.reloaded(wide=False)
    assert {index: vars(card) for index, card in again.screen.cards.items()} == {
        index: vars(card) for index, card in game.screen.cards.items()
    }
    assert (again.table.seed, again.texts) == (game.table.seed, game.texts)
    assert again.screen.grid.places == [(column, row) for row, column in game.screen.grid.places]


def test_time_since_the_last_card_is_saved_when_the_page_is_hidden():
    game = parlour()
    game.tap(0)
    game.wait(5000)
    game.game.pause("hidden", True)
    assert game.reloaded().texts["clock"] == "0:05"


def test_a_game_finished_in_two_tabs_is_counted_once():
    game = parlour(players="two")
    game.match()
    twin = game.reloaded()
    game.win()
    twin.win()
    after = game.reloaded()
    assert (after.play.records.tally("two"), after.table.moves) == ([1, 0, 0], 0)


@pytest.mark.parametrize("change", [{"turned": [0, 99]}, {"turned": [0, 0]}, {"size": "all"}, {"starter": 1}])
def test_a_save_that_does_not_fit_is_dropped_and_the_bests_stay(change):
    game = parlour()
    game.win()
    game.game.restart()
    key = game.storage.key("game")
    game.storage.write(key, {**game.storage.read(key), **change})
    again = game.reloaded()
    assert (again.table.seed, again.storage.read(key)["seed"], again.play.records.best("medium")) == (7, 7, (8, 0))


@pytest.mark.parametrize(
    ("world", "resumes"),
    [
        ({"fragment": "#seed=7"}, True),
        ({"fragment": "#seed=nonsense"}, True),
        ({"fragment": "#seed=8"}, False),
        ({"fragment": "#seed=7&size=hard"}, False),
        ({"frame": "/1"}, False),
    ],
)
def test_what_starts_another_deal_instead(world, resumes):
    game = parlour()
    game.match()
    assert game.reloaded(**world).table.moves == resumes


def test_the_address_follows_the_deal_so_that_a_reload_resumes_it():
    game = parlour(fragment="#seed=20")
    game.game.restart()
    game.match()
    assert game.reloaded(fragment=game.host.fragment).table.moves == 1


def test_a_daily_game_resumes_only_on_its_day():
    game = parlour(seed="daily", day=20261225)
    game.match()
    assert game.reloaded(day=20261225).table.moves == 1
    assert game.reloaded(day=20261226).table.seed == 20261226


def test_a_bare_seed_deals_the_packed_size_whatever_the_player_last_chose():
    game = parlour()
    game.choose("size", "hard")
    assert len(game.reloaded(fragment="#seed=1").table.cards) == 16


def test_a_tab_that_lay_idle_does_not_undo_anothers_play():
    idle = parlour()
    idle.match()
    busy = idle.reloaded()
    busy.match(5)
    idle.game.pause("hidden", True)
    assert idle.reloaded().table.moves == 6


def test_a_win_leaves_another_tabs_game():
    one = parlour("easy")
    one.match(2)
    other = one.reloaded()
    other.game.restart()
    other.match(1)
    one.win()
    assert (one.reloaded().table.seed, one.reloaded().table.turned) == (8, other.table.turned)


def test_each_of_two_tabs_gets_its_own_game_back_at_a_reload():
    one = parlour("easy")
    other = one.reloaded()
    other.game.restart()
    one.match(2)
    other.match(1)
    for tab in (one, other, one):
        tab.game.pause("hidden", True)
        assert tab.reloaded().table.turned == tab.table.turned


def test_a_game_that_its_player_ends_does_not_come_back():
    game = parlour("easy")
    game.match(2)
    game.game.restart()
    game.win()
    assert game.reloaded().table.turned == []


def test_looking_at_many_links_loses_none_that_was_played():
    first = parlour("easy", fragment="#seed=1")
    first.match(2)
    for seed in range(2, 30):
        first.reloaded(fragment=f"#seed={seed}")
    assert first.reloaded(fragment="#seed=1").table.turned == first.table.turned
    assert len(first.storage.read(first.storage.key("linked"))["earlier"]) == 7


@pytest.mark.parametrize(("frame", "seed"), [("/0", 43), ("", 42)])
def test_a_hosts_reload_follows_on_from_its_seed_but_a_link_gives_its_own_deal(frame, seed):
    game = parlour("easy", fragment="#seed=42", frame=frame)
    game.game.restart()
    game.match(2)
    assert game.reloaded(fragment="#seed=42", frame=frame).table.seed == seed
    assert game.reloaded(fragment="#seed=43", frame=frame).table.turned == game.table.turned


def test_what_is_chosen_on_a_link_is_for_that_visit_unless_it_is_a_need():
    game = parlour("easy", fragment="#seed=42")
    for name, value in [("size", "hard"), ("mode", "two"), ("miss", "held")]:
        game.choose(name, value)
    assert (game.table.pair_count, game.table.solo) == (15, False)
    own = game.reloaded()
    assert (own.table.pair_count, own.table.solo, own.play.holds_misses) == (6, True, True)


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize(("name", "other"), [("size", "hard"), ("mode", "two")])
def test_another_size_or_mode_keeps_the_game_for_when_its_own_is_chosen_again(name, other, full):
    game = parlour("easy", storage=FakeStorage(full=full))
    game.match(2)
    game.wait(3000)
    turned, own = game.table.turned, game.play.settings.values[name]
    game.sheet.open()
    game.choose(name, other)
    assert (game.table.turned, game.texts["share-status"].startswith("Your unfinished game is kept")) == ([], True)
    game.choose(name, own)
    assert (game.table.turned, game.texts["clock"], game.texts["share-status"]) == (turned, "0:03", "")


def test_a_game_that_was_kept_outlasts_a_reload_and_waits_to_be_chosen():
    game = parlour("easy")
    game.match(2)
    turned = game.table.turned
    game.choose("size", "medium")
    game.win()
    again = game.reloaded()
    assert (again.table.size, again.table.turned) == ("medium", [])
    again.choose("size", "easy")
    assert again.table.turned == turned


def test_a_game_that_was_saved_by_its_frames_position_moves_to_the_frames_name():
    game = parlour(frame="/2")
    game.match(2)
    moved = game.reloaded(frame=["/game.html@0", "/2"])
    assert moved.table.moves == moved.reloaded(frame=["/game.html@0", "/3"]).table.moves == 2
    assert moved.reloaded(frame=["/game.html@1", "/2"]).table.moves == 0
