"""Her list: what is in it, how it stands, and which games are one."""

import random

import pytest

from game_py.home.counts import sifted_keys
from game_py.home.games import Games
from game_py.progress.history import History
from game_py.progress.stored import Progress
from linnet_cli.shell import files_in, read_toml
from tests.activities.fakes import PETS, SKY
from tests.game.fakes import FakeStorage, numbered_pairs
from tests.home.fakes import WORDS, Device, link_of

TEN = numbered_pairs(10)
TERM = [{"title": "Week 10", "pairs": PETS}, {"title": "Week 2", "pairs": SKY}]


def unit_link(number, title="German", units=TERM):
    return link_of(title=title, units=units, how={"unit": number, "alone": True})


def after(*links):
    device = Device()
    for link in links:
        device.open(link)
    return device


def test_with_no_games_it_says_how_to_add_one():
    home = Device().home()
    assert [name for name in ("no-games", "practise-due", "none-due", "save-games") if home.shows(name)] == ["no-games"]


def test_each_game_says_how_it_stands_and_the_last_opened_is_first():
    device = after(link_of(SKY, "Sky"), link_of(TEN, None, activities=None))
    device.take_quiz(link_of(PETS, "Pets", hand_in=True), missing=["cat"])
    assert device.home().rows == [
        "Pets 0 of 4 known, 4 learning 1 due Quiz to hand in",
        "q0, q1, q2… 10 pairs",
        "Sky 0 of 4 known",
    ]
    device.day += 9
    device.open(device.home().address(0).replace("quiz", "practise")).finish()
    assert device.home().rows[0].startswith("Pets 3 of 4 known, 1 learning Quiz")


def test_one_tap_opens_it_where_she_left_off():
    device = Device()
    pupil = device.open(link_of(units=TERM))
    pupil.press("unit-1", "tab-quiz")
    pupil.answer(True)
    again = device.open(device.home().address(0))
    assert (again.game.row.name, again.game.selection.units, again.asked) == ("quiz", [1], pupil.asked)


def test_a_quiz_is_handed_in_from_home_and_its_code_stays_there():
    device = Device()
    device.take_quiz(link_of(PETS, hand_in=True)).press("tab-match")
    pupil = device.open(device.home().address(0, 1))
    assert (pupil.game.row.name, pupil.screen.attributes["handing-in"]["data-step"]) == ("match", "name")
    pupil.handing.hand_in("Zoë")
    home = device.home()
    assert "hand in" not in home.rows[0]
    home.press("remove-0", "my-codes", "copy-0")
    assert (device.copied, home.texts["code-hint"]) == (pupil.handing.line, WORDS["hand_copied"])


@pytest.mark.parametrize(
    ("pairs", "title", "count"),
    [
        ([*TEN, *PETS], "week 1", 1),
        ([*TEN[:8], *PETS], "Week 1", 1),
        ([*TEN[:7], *PETS], "Week 1", 2),
        (PETS, "Week 1", 2),
        (TEN[:4], "Week 1", 2),
        (TEN, "Week 2", 2),
    ],
)
def test_an_edition_replaces_the_last_and_a_namesake_does_not(pairs, title, count):
    newer = link_of(pairs, title)
    home = after(link_of(TEN), newer).home()
    assert len(home.rows) == count
    assert home.address(0).endswith(newer.partition("#")[2])


def test_a_short_list_with_one_word_mended_is_an_edition():
    assert len(after(link_of(PETS), link_of([*PETS[:3], ("bird", "der Piepmatz")])).home().rows) == 1


def test_an_old_link_does_not_bring_back_its_edition():
    first, second, third = link_of(TEN), link_of([*TEN, PETS[0]]), link_of([*TEN, *PETS[:2]])
    device = after(first, second, third, first)
    assert device.home().rows == ["Week 1 0 of 12 known"]
    device.open(third)
    assert len(Games(device.storage).all()) == 1


def test_a_quiz_from_an_earlier_edition_can_still_be_handed_in():
    device, newer = Device(), link_of([*PETS, *SKY], hand_in=True)
    device.take_quiz(link_of(PETS, hand_in=True))
    device.open(newer)
    home = device.home()
    assert len(home.rows) == 1
    assert device.open(home.address(0, 1)).handing.hand_in("Zoë")
    device.open(newer)
    assert len(Games(device.storage).all()) == 1


def test_units_gather_under_their_game_in_order():
    assert after(unit_link(1)).home().titles == ["German · Week 10"]
    gathered = ["German 0 of 8 known Week 2 0 of 4 known Week 10 0 of 4 known"]
    assert after(unit_link(1), unit_link(2)).home().rows == gathered
    assert after(unit_link(1), link_of(title="German", units=TERM), unit_link(2)).home().rows == gathered


def test_a_unit_goes_to_the_namesake_that_holds_it():
    other = [{"title": "A", "pairs": TEN[:5]}, {"title": "B", "pairs": TEN[5:]}]
    home = after(link_of(title="German", units=other), link_of(title="German", units=TERM), unit_link(2)).home()
    assert home.rows == ["German 0 of 8 known Week 2 0 of 4 known", "German 0 of 10 known"]


def test_removals_are_undone_single_pair():
    device = after(unit_link(1), unit_link(2), link_of(TEN))
    home = device.home()
    before = home.rows
    home.press("remove-1")
    assert (home.titles, home.texts["removed"], home.screen.focused) == (["Week 1"], "Removed: German", "undo")
    home.press("remove-0")
    assert device.home().rows == []
    home.press("undo", "undo", "undo")
    assert (home.rows, device.home().rows, home.shows("undo")) == (before, before, False)


def test_damaged_records_are_passed_over():
    device = after(link_of(TEN))
    game = Games(device.storage).all()[0]
    damaged = [None, "x", {}, dict(game, link="javascript:1"), dict(game, title=3), dict(game, opened="")]
    device.storage.write("linnet:games", {"format": 1, "games": [*damaged, game]})
    device.storage.write("linnet:places", {"format": 1, "entries": [game["id"] + "=game=1 x"]})
    device.storage.write("linnet:quizzes", {"format": 1, "quizzes": [3, {}]})
    home = device.home()
    assert (home.titles, home.address(0)) == (["Week 1"], "#" + game["link"])


@pytest.mark.parametrize("rules", [1, 2])
@pytest.mark.parametrize("today", [20_479, 20_480, 20_542, 20_800])
def test_the_quick_count_is_the_surveys(today, rules):
    chance, storage, keys = random.Random(today), FakeStorage(), [f"k+/{number:03}" for number in range(400)]

    def day():
        return today + chance.choice([chance.randrange(-3, 5), chance.randrange(-5000, 5000)])

    Progress(storage).keep([(key, History(chance.randrange(3), day(), chance.choice([0, day()]))) for key in keys[9:]])
    text = "damaged," + storage.read("linnet:progress")["pairs"] + "cut"
    storage.write("linnet:progress", {"format": 1, "rules": rules, "pairs": text})
    progress = Progress(storage)
    progress.refresh()
    survey = progress.survey(keys, today)
    met, known, due = [each.split(",")[:-1] for each in sifted_keys(storage, today)]
    assert (met, len(known), due) == (keys[9:], survey.known, [keys[index] for index in sorted(survey.due)])


@pytest.mark.parametrize("code", files_in("words"))
def test_every_language_has_every_sentence(code):
    def shape(words):
        return {key: "{title}" in text for key, text in words["home"].items()}

    assert shape(read_toml(f"words/home/{code}")) == shape(read_toml("words/home/en"))
