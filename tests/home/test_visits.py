"""From game to game, from learner to learner, and storage that will not last."""

from game_py.home.visit import Visit
from tests.activities.fakes import PETS, SKY, quiz
from tests.game.fakes import numbered_pairs
from tests.home.fakes import WORDS, Device, link_of


def test_one_button_practises_all_that_is_due():
    device = Device()
    device.take_quiz(link_of(PETS, "Pets"), missing=["cat"])
    device.take_quiz(link_of(numbered_pairs(4), "Nothing due"))
    device.take_quiz(link_of([*SKY, PETS[1]], "Sky"), missing=["sun", "cat"])
    home = device.home()
    assert home.texts["due-today"] == "2 due"
    home.press("practise-due")
    first = device.open()
    assert (first.finish(), first.screen.is_shown("next-game")) == (["cat"], True)
    first.press("next-game")
    second = device.open()
    assert (second.finish(), second.screen.is_shown("to-home")) == (["sun"], True)
    second.press("to-home")
    assert (device.address, device.home().shows("practise-due"), device.home().shows("none-due")) == ("", False, True)


def test_practice_goes_on_past_an_ending_from_earlier_in_the_day():
    device = Device()
    device.take_quiz(link_of(PETS), missing=["cat"])
    for _ in range(2):
        device.home().press("practise-due")
        assert device.open().finish(missing=["cat"]) == ["cat"]


def test_a_link_is_listed_for_whoever_says_that_she_is_playing():
    device = Device()
    device.home().add_learner("Ben")
    pupil = device.open(link_of(PETS), chosen=None)
    pupil.press("learner-1", "who-closed")
    assert (device.home("").titles, device.home("100").titles) == (["Week 1"], [])
    pupil.press("who", "who-opened", "learner-0", "who-closed")
    assert device.home("100").titles == ["Week 1"]


def test_a_shared_home_asks_first_and_warns_only_her():
    device = Device()
    device.promises = True
    device.take_quiz(link_of(PETS))
    assert device.home(None).screen.dialog is None
    device.home().add_learner("Ben")
    device.promises = False
    home = device.home(None)
    assert (home.screen.dialog, home.titles) == ("who-dialog", [])
    home.press("learner-1")
    assert (home.titles, home.shows("may-be-cleared")) == (["Week 1"], False)
    home.press("who-closed")
    assert home.shows("may-be-cleared")


def test_a_home_that_was_left_open_follows_the_tabs_learner_or_asks_again():
    device = Device()
    device.open(link_of(PETS))
    home = device.home()
    device.home().add_learner("Ben")
    home.home.arrive("100")
    assert (home.texts["who-name"], home.titles, home.screen.dialog) == ("Ben", [], None)
    home.home.arrive(None)
    assert home.screen.dialog == "who-dialog"


def test_she_is_told_once_and_only_when_she_has_something_to_lose():
    device = Device()
    device.open(link_of(PETS))
    assert (device.home().shows("may-be-cleared"), device.times_asked) == (False, 0)
    pupil = device.take_quiz(link_of(PETS))
    assert pupil.screen.is_shown("may-be-cleared")
    pupil.press("save-games", "warning-read")
    assert not pupil.screen.is_shown("may-be-cleared")
    assert device.downloads[0][0] == "linnet-20261201.json"
    assert not device.take_quiz(link_of(SKY)).screen.is_shown("may-be-cleared")
    assert not device.home().shows("may-be-cleared")


def test_a_browser_that_promises_needs_no_warning():
    device = Device()
    device.promises = True
    assert not device.take_quiz(link_of(PETS)).screen.is_shown("may-be-cleared")


def test_full_storage_stops_nothing_and_is_never_shown_as_saved():
    device = Device()
    device.open(link_of(SKY, "Sky"))
    device.storage.full = True
    pupil = device.take_quiz(link_of(PETS))
    assert (pupil.screen.is_shown("not-saved"), pupil.screen.is_shown("may-be-cleared")) == (True, False)
    home = device.home()
    assert (home.titles, home.shows("not-saved")) == (["Sky"], True)


def test_a_file_that_could_not_be_kept_is_not_listed():
    device = Device()
    pupil = quiz(PETS, storage=device.storage)
    Visit(pupil.game, pupil.game.storage, device, None, "")
    pupil.finish()
    assert (pupil.screen.is_shown("not-saved"), device.home().rows) == (True, [])


def test_an_address_that_leads_nowhere_says_so_above_her_games():
    home = Device().home(fault="link_cut_short")
    assert (home.shows("refusal"), home.texts["refusal"]) == (True, WORDS["link_cut_short"])
