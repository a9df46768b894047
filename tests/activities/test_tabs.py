"""Look, the contents, and the ways between activities and units."""

import pytest

from game_py.runner.tabs import read_units
from tests.activities.fakes import PETS, SKY, pupil, quiz, term
from tests.activities.test_quiz import with_sounds


def where(game):
    return game.game.row.name, game.game.selection.units


@pytest.mark.parametrize(
    ("field", "units"), [("2", [1]), ("1-3", [0, 1, 2]), ("3%2C1", [0, 2]), ("2-9,2", [1, 2]), ("0,x,9", []), ("", [])]
)
def test_units_in_an_address(field, units):
    assert read_units(field, 3) == units


@pytest.mark.parametrize(
    ("fragment", "place"),
    [
        ("", ("contents", [0])),
        ("#unit=2", ("look", [1])),
        ("#unit=9&activity=nothing", ("contents", [0])),
        ("#activity=quiz", ("quiz", [0])),
        ("#unit=1-2&seed=3&size=easy", ("pairs", [0, 1])),
    ],
)
def test_where_an_address_leads(fragment, place):
    game = term(fragment)
    assert (where(game), game.screen.activity) == (place, place[0])
    assert [tab for tab, row in game.screen.attributes.items() if row.get("aria-current")] == ["tab-" + place[0]]


def test_the_first_activity_that_is_named_opens_and_only_those_named_are_offered():
    game = pupil(activities="match,look", fragment="#activity=quiz")
    assert ([row.name for row in game.game.offered], where(game), "known" in game.texts) == (
        ["match", "look"],
        ("match", []),
        False,
    )


def test_each_ending_leads_on_through_the_activities_to_practice_and_the_next_unit():
    game = term("#unit=1", {"Long": [(f"q{n}", f"a{n}") for n in range(31)], "Sky": SKY}, activities="look,match,quiz")
    steps = [game.texts["look-onward-name"]]
    game.press("look-onward")
    for finish in (game.finish_match, game.finish, game.finish):
        assert game.screen.focused == 0
        finish()
        steps.append(game.texts["onward-name"])
        game.press("onward")
    assert (steps, where(game), game.texts["place"]) == (
        ["Match", "Quiz", "Practise", "Next unit"],
        ("look", [1]),
        "Sky",
    )
    game.press("tab-quiz")
    game.finish()
    assert not game.screen.is_shown("onward")


def test_each_activity_keeps_its_own_sitting_and_its_time_stands_still_meanwhile():
    game = pupil(fragment="#activity=pairs")
    game.match(2)
    game.wait(3000)
    game.press("tab-quiz")
    game.answer(True)
    game.wait(60_000)
    game.press("tab-quiz", "tab-pairs")
    assert (game.table.moves, game.texts["clock"], game.host.fragment) == (2, "0:03", "#activity=pairs")
    assert [(each["type"], each["activity"]) for each in game.host.messages if "pairs" in each] == [
        *[("ready", "pairs"), ("deal", "quiz"), ("deal", "pairs")]
    ]


def test_a_tab_deals_the_next_sitting_once_its_own_has_ended():
    game = quiz()
    game.finish()
    game.press("tab-quiz")
    assert (game.has_ended, game.game.sitting.seed) == (False, 8)


def test_a_stray_tap_takes_no_way_on_from_a_cleared_board():
    game = pupil(fragment="#activity=pairs", activities="pairs")
    game.win()
    game.wait(1000)
    game.play.tap_felt()
    assert (game.has_ended, game.screen.is_shown("missed"), game.screen.is_shown("onward")) == (True, False, False)
    game.press("missed", "again")
    assert game.table.seed == 8


def test_a_units_board_counts_its_slips_in_the_whole_deck():
    game = term("#unit=2&activity=pairs")
    (one, other), *_, (spare, other_spare) = game.pairs
    game.choose("miss", "timed")
    game.tap(one, spare, other, other_spare, one, other)
    game.win()
    assert (game.wins[0]["slipped"], game.wins[0]["unit"]) == ([4 + game.table.cards[one].pair], 2)
    game.press("missed")
    assert (where(game), len(game.cards)) == (("match", [1]), 2)


def test_a_link_names_its_activity_and_each_activity_goes_its_own_way_from_it():
    game = term("#unit=2&seed=40&activity=quiz")
    game.press("restart")
    game.answer(True)
    assert game.host.fragment == "#activity=quiz&unit=2&seed=41"
    game.press("tab-pairs")
    assert game.game.address() == "#activity=pairs&unit=2&seed=40&size=all&mode=solo&shape=wide"
    game.press("tab-quiz")
    assert [len(each.game.sitting.moves) for each in (game, game.later(0), game.later(0, "#unit=2&activity=quiz"))] == [
        1,
        1,
        0,
    ]


def test_a_daily_quiz_resumes_only_on_its_day():
    game = quiz(seed="daily")
    game.answer(True)
    assert [(each.game.sitting.seed, len(each.game.sitting.moves)) for each in (game.later(0), game.later())] == [
        (20261201, 1),
        (20261202, 0),
    ]


@pytest.mark.parametrize(
    ("message", "place", "seed"),
    [
        ({"type": "open", "activity": "match", "unit": 2}, ("match", [1]), 7),
        ({"type": "open", "unit": "1-2"}, ("quiz", [0, 1]), 7),
        ({"type": "open", "activity": "look"}, ("look", [0]), 7),
        ({"type": "open", "activity": "match", "unit": 3}, ("quiz", [0]), 7),
        ({"type": "open", "activity": "match", "unit": [2]}, ("quiz", [0]), 7),
        ({"type": "open", "activity": "sudoku"}, ("quiz", [0]), 7),
        ({"type": "open", "activity": "match", "target": "other"}, ("quiz", [0]), 7),
        ({"type": "deal"}, ("quiz", [0]), 8),
        ({"type": "deal", "seed": 99}, ("quiz", [0]), 99),
        ({"type": "deal", "seed": -1}, ("quiz", [0]), 7),
    ],
)
def test_the_hosts_word(message, place, seed):
    game = term("#unit=1&activity=quiz")
    game.game.receive({"target": "linnet", **message})
    assert (where(game), game.game.sitting.seed) == (place, seed)


def test_the_contents_have_no_deal_and_a_host_opens_a_unit_at_its_first_activity():
    game = term()
    game.game.receive({"target": "linnet", "type": "deal"})
    assert [(each["type"], each["pairs"]) for each in game.host.messages] == [("ready", 8)]
    game.game.receive({"target": "linnet", "type": "open", "unit": 2})
    assert (where(game), game.host.messages[-1]["pairs"]) == (("look", [1]), 4)


def test_a_unit_is_a_step_that_back_undoes():
    game = term()
    game.press("unit-1", "tab-quiz")
    assert (game.host.steps, game.host.fragment) == ([""], "#activity=quiz&unit=2")
    game.game.follow_address("")
    assert (where(game), game.texts["place"], game.screen.attributes["unit-1"]["aria-current"]) == (
        ("contents", [1]),
        "",
        "true",
    )


def test_a_unit_opens_where_it_was_left_even_once_mended_but_another_games_namesake_does_not():
    game = term("#unit=2&activity=quiz")
    game.answer(True)
    mended = term(units={"Pets": PETS, "Sky": [("sun", "el sol"), *SKY[1:]]}, storage=game.storage)
    assert mended.texts["facts-1"].endswith("Last time: Quiz")
    mended.press("unit-1")
    assert where(mended) == ("quiz", [1])
    other = term(units={"Pets": PETS, "Sky": [("a", "b"), ("c", "d")]}, storage=game.storage)
    assert (other.texts["facts-1"], where(other)) == ("2 pairs", ("contents", [0]))
    assert term(storage=game.storage, activities="look,match").texts["facts-1"] == "4 pairs"


def test_units_are_ticked_to_revise():
    game = term()
    game.press("revise", "tick-1", "tick-0", "tick-1")
    assert (game.texts["revise"], [game.screen.attributes[f"tick-{unit}"]["aria-checked"] for unit in (0, 1)]) == (
        "Revise (1)",
        ["true", "false"],
    )
    game.press("tick-1", "revise")
    assert (where(game), game.texts["place"]) == (("look", [0, 1]), "Revision")
    game.press("tab-contents")
    assert (game.texts["revise"], game.screen.is_shown("revise-bar")) == ("Revise (2)", True)
    game.press("tick-0", "tab-match")
    assert where(game) == ("match", [1])


@pytest.mark.parametrize(("language", "onward"), [("en", "ArrowRight"), ("ar", "ArrowLeft")])
def test_arrows_go_through_the_contents_and_the_list(language, onward):
    game, focused = term(language=language), []
    for key in (onward, "ArrowDown", "ArrowUp", "ArrowUp", "unit-0", onward, "ArrowDown", "ArrowUp", "ArrowUp"):
        game.press(key) if key.startswith("unit") else game.game.arrow(key, 0)
        focused.append(game.screen.focused)
    assert focused == ["unit-1", "unit-1", "unit-0", "unit-0", "side-0", "side-1", "side-3", "side-1", "side-1"]


def test_a_long_list_is_drawn_as_it_is_reached():
    game = pupil(70)
    for _ in range(29):
        game.game.arrow("ArrowDown", 0)
    assert len(game.screen.lists["look-list"]) == 30
    game.game.arrow("ArrowDown", 0)
    assert (len(game.screen.lists["look-list"]), game.screen.focused) == (60, "side-60")
    game.press("more", "more")
    assert len(game.screen.lists["look-list"]) == 70


def test_one_side_can_be_covered_and_peeked_at():
    game, peeks = pupil(prepare=with_sounds), []
    assert game.screen.attributes["cover-1"]["aria-label"] == "Cover: a0"
    for button in ("side-1", "cover-1", "side-1", "side-2", "side-3", "side-3", "side-5", "tab-match"):
        game.press(button)
        peeks.append([name for name, row in game.screen.attributes.items() if row.get("data-peek") is not None])
    assert peeks == [[], [], ["side-1"], ["side-1"], ["side-3"], [], ["side-5"], []]
    assert (len(game.speaker.played), game.screen.attributes["cover-1"]["aria-pressed"]) == (4, "true")
    game.press("tab-look", "cover-0")
    assert (game.screen.attributes["look"]["data-cover"], game.texts["status"]) == ("0", "Say it, then tap to peek.")
    game.press("cover-0")
    assert game.screen.attributes["look"]["data-cover"] is None


def test_twins_are_listed_once():
    game = pupil([("one", "one"), ("two", "two")])
    game.game.arrow("ArrowRight", 0)
    assert ([child[0] for child in game.screen.lists["look-list"][0][2:]], game.screen.focused) == (
        ["button", "span"],
        "side-2",
    )


def test_rows_say_how_they_stand_once_any_has_been_met():
    game = pupil(3)
    assert [game.texts[f"mark-{row}"] for row in range(3)] == ["", "", ""]
    game.press("practise")
    game.answer(True)
    game.press("tab-look")
    assert [game.texts[f"mark-{row}"] for row in range(3)] == ["learning", "new", "new"]
    assert pupil(3, activities="look", storage=game.storage).texts["mark-0"] == ""


def flashed(game):
    shows = game.screen.attributes["flash"]["data-shows"]
    return game.texts["flash-question"] + (" " + game.texts["flash-answer"]) * (shows == "both")


def test_one_pair_at_a_time_shows_the_question_and_then_the_answer():
    game, seen = pupil(2), []
    game.play.key("PageDown")
    game.press("one-by-one")
    for step in (
        "PageUp",
        "flash",
        "PageDown",
        "x",
        "ArrowRight",
        "ArrowLeft",
        "flash-back",
        "ArrowDown",
        "flash-on",
        "flash",
    ):
        game.press(step) if "flash" in step else game.game.arrow(step, 0) if "Arrow" in step else game.play.key(step)
        seen.append(flashed(game))
    assert seen == ["q0", "q0 a0", "q1", "q1", "q1 a1", "q1", "q0 a0", "q1", "q1 a1", "q0"]
    assert (game.screen.spoken[-2:], game.screen.focused, game.texts["flash-count"]) == (["a1", "q0"], "flash", "1 / 2")
    game.play.key("Escape")
    assert (game.screen.attributes["table"]["data-flash"], game.screen.focused) == (None, "one-by-one")


@pytest.mark.parametrize(
    ("options", "buttons", "first"),
    [({"ask": "second"}, [], "a0"), ({}, ["cover-0"], "a0"), ({"ask": "second"}, ["cover-1"], "q0")],
)
def test_the_side_that_comes_first_is_the_one_that_is_asked_or_not_covered(options, buttons, first):
    game = pupil(**options)
    game.press(*buttons, "one-by-one")
    assert flashed(game) == first


def test_one_pair_at_a_time_is_heard_and_can_be_shuffled():
    game, orders = pupil(12, prepare=with_sounds), []
    game.press("one-by-one")
    for _ in range(2):
        game.press("flash-shuffle")
        orders.append([(flashed(game), game.press("flash", "flash"))[0] for _ in range(12)])
    assert sorted(orders[0]) == sorted(orders[1]) != orders[0] != orders[1] == [f"q{number}" for number in range(12)]
    game.press("flash", "tab-quiz")
    assert (len(game.speaker.played), game.speaker.done, game.screen.attributes["table"]["data-flash"]) == (
        25,
        None,
        None,
    )


def test_twins_are_shown_once_and_arrows_follow_the_script():
    game = pupil([("one", "one"), ("two", "two")], language="he")
    game.press("one-by-one")
    game.game.arrow("ArrowLeft", 0)
    assert (flashed(game), game.screen.attributes["flash"]["data-shows"]) == ("two", "one")


def test_numbered_backs_are_a_setting_of_the_face_down_board_alone():
    game = pupil(fragment="#activity=pairs")
    game.match()
    assert game.screen.attributes["table"]["data-numbers"] == "off"
    game.choose("numbers", "on")
    assert [(each.screen.attributes["table"]["data-numbers"], each.table.moves) for each in (game, game.later())] == [
        ("on", 1)
    ] * 2
    game.press("tab-match")
    assert game.screen.attributes["table"]["data-numbers"] is None


def test_a_new_address_deals_its_seed_and_the_same_one_changes_nothing():
    game = pupil(fragment="#activity=quiz&seed=5")
    for seed in (5, 6, 6):
        game.game.follow_address(f"#activity=quiz&seed={seed}")
    assert [(message["type"], message["seed"]) for message in game.host.messages] == [("ready", 5), ("deal", 6)]


def test_the_stars_are_named_for_a_screen_reader():
    game = pupil(fragment="#activity=quiz")
    game.finish(["q0"])
    assert game.screen.attributes["stars"]["aria-label"] == "Stars: 2 of 3."
