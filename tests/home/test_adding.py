"""What she brings to home: a link, a game's file, and her saved file."""

import json

import pytest

from game_py.parlour.records import Records
from game_py.progress.learner import Notes
from game_py.progress.learners import Learners
from game_py.publish.link import game_file
from tests.activities.fakes import PETS, SKY
from tests.game.fakes import packed_document
from tests.home.fakes import WORDS, Device, link_of
from tests.paths import FIXTURES

PICTURE = {"name": "dog.png", "digest": "abc", "url": "data:image/png;base64,AAAA"}


def file_of(change=lambda document: None):
    document = json.loads(json.dumps(packed_document(deck=PETS, title="Week 1", activities="all")))
    document["deck"]["media"], document["deck"]["faces"][0] = [dict(PICTURE)], {"shows_label": True, "picture": 0}
    change(document)
    return {"document": json.dumps(document)}


def with_file():
    device = Device()
    device.home().home.open_page(file_of())
    return device, device.open()


def saved_by(device, chosen=""):
    device.home(chosen).press("save-games")
    return device.downloads[-1][1]


def test_a_link_is_found_in_a_whole_message():
    device, link = Device(), link_of(PETS, how={"activity": "quiz"})
    device.home().paste(f"[16:02] #homework: {link[:-20]} {link[-20:].replace('&', '&amp;')}. Due Friday & no later")
    assert device.address == "#" + link.partition("#")[2]


@pytest.mark.parametrize(("text", "sentence"), [("hello", "link_missing"), (link_of(PETS)[:-9], "link_cut_short")])
def test_what_is_no_whole_link_is_refused(text, sentence):
    device = Device()
    home = device.home()
    home.paste(text)
    assert (home.texts["add-hint"], device.address) == (WORDS[sentence], None)


def test_a_games_file_is_kept_with_its_media_and_a_link_does_not_replace_it():
    device, pupil = with_file()
    assert pupil.document["deck"]["media"] == [PICTURE]
    device.open(link_of(PETS))
    assert "file=" in device.home().address(1)


def test_a_file_comes_back_with_undo_after_another_tab_has_tidied():
    device, _ = with_file()
    home = device.home()
    home.press("remove-0")
    device.files.clear()
    home.press("undo")
    assert device.open(home.address(0)).document["deck"]["media"] == [PICTURE]


def test_a_file_with_no_room_is_played_all_the_same():
    device = Device()
    device.has_room = False
    device.home().home.open_page(file_of())
    assert (device.played["options"]["title"], device.address) == ("Week 1", None)


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        (dict.clear, "file_damaged"),
        (lambda document: document.update(format=99), "file_newer"),
        (lambda document: document.update(deck_key="draft"), "file_damaged"),
        (lambda document: document["deck"]["media"][0].update(url="https://example.org/a.png"), "file_damaged"),
        (lambda document: document["deck"]["faces"][0].update(drawing={"name": "", "shapes": []}), "file_damaged"),
        (lambda document: document["deck"]["pairs"].append([0, 1]), "file_too_large"),
    ],
)
def test_a_file_is_held_to_a_links_checks(change, sentence, monkeypatch):
    monkeypatch.setattr(game_file, "MAX_PAIRS", 4)
    device = Device()
    home = device.home()
    home.home.open_page(file_of(change))
    assert (home.texts["add-hint"], device.files) == (WORDS[sentence], {})


def test_her_saved_file_merges_with_what_is_there_however_often_it_is_opened():
    (phone, _), laptop = with_file(), Device()
    phone.take_quiz(link_of(PETS, "Pets", hand_in=True), missing=["cat"]).handing.hand_in("Zoë")
    laptop.take_quiz(link_of(SKY, "Sky"))
    laptop.day = phone.day = phone.day + 1
    laptop.take_quiz(link_of(PETS[:2], "Two"))
    for device, moves, ms in [(phone, 8, "900"), (laptop, 9, "1200")]:
        Records(device.storage, "deck").submit_run("easy", moves, 1)
        Notes(device.storage, "times").put("deck", ms)
    home = laptop.home()
    home.home.open_saved(saved_by(phone))
    once = dict(laptop.storage.items)
    home.home.open_saved(saved_by(phone))
    assert (home.texts["add-hint"], laptop.storage.items, laptop.files) == (WORDS["merged"], once, phone.files)
    assert sorted(home.titles) == ["Pets", "Sky", "Two", "Week 1"]
    assert home.rows[home.titles.index("Pets")] == "Pets 0 of 4 known, 4 learning"  # The miss was the day before.
    assert (Records(laptop.storage, "deck").best("easy"), Notes(laptop.storage, "times").get("deck")) == ((8, 1), "900")
    assert home.shows("my-codes")


def test_two_devices_that_met_editions_in_opposite_orders_keep_one():
    one, other, links = Device(), Device(), [link_of(PETS), link_of(PETS, theme="night")]
    for first, second in zip(links, links[::-1], strict=True):
        one.open(first)
        other.open(second)
    home = one.home()
    home.home.open_saved(saved_by(other))
    assert home.titles == ["Week 1"]


def test_the_file_holds_only_what_is_hers_and_goes_to_her():
    tablet, phone = Device(), Device()
    tablet.open(link_of(SKY, "Sky"))
    tablet.storage.write("linnet:draft:1", {"format": 1, "text": "the answers"})
    assert "the answers" not in saved_by(tablet)
    tablet.home().add_learner("Zoë")
    tablet.open(link_of(PETS, "Pets"), chosen="100")
    saved = saved_by(tablet, "100")
    assert tablet.downloads[-1][0] == "linnet-Zoë-20261201.json"
    phone.home().home.open_saved(saved)
    assert (phone.home().titles, Learners(phone.storage).all()) == (["Pets"], [["", "Zoë"]])
    Learners(phone.storage).rename("", "Ben")
    home = phone.home()
    home.home.open_saved(saved)
    assert (home.texts["who-name"], home.titles, len(Learners(phone.storage).all())) == ("Zoë", ["Pets"], 2)


def test_a_saved_file_writes_only_a_pupils_own_records():
    device = Device()
    records = [["linnet:draft:1", {"format": 1}], ["linnet:learners", {"format": 1}], ["linnet:games", 3]]
    saved = {"kind": "linnet-saved", "format": 1, "name": "", "records": records, "files": [["0" * 12, "{}"]]}
    device.home().home.open_saved(json.dumps(saved))
    assert (device.storage.items, device.files) == ({}, {})


@pytest.mark.parametrize(
    ("change", "sentence"),
    [({"kind": "x"}, "file_damaged"), ({"format": 2}, "file_newer"), ({"files": [["a", 1]]}, "file_damaged")],
)
def test_a_saved_file_that_cannot_be_read_says_why(change, sentence):
    home = Device().home()
    home.home.open_saved(json.dumps(json.loads(saved_by(Device())) | change))
    assert home.texts["add-hint"] == WORDS[sentence]


@pytest.mark.parametrize("full", ["storage", "files"])
def test_a_merge_that_does_not_fit_says_so(full):
    device = Device()
    device.storage.full, device.has_room = full == "storage", full != "files"
    home = device.home()
    home.home.open_saved(saved_by(with_file()[0]))
    assert home.texts["add-hint"] == WORDS["merged_in_part"]


def test_the_links_that_1_2_kept_are_listed_and_do_not_replace_a_newer_edition():
    device, done = Device(), []
    device.open(link_of([*PETS, *SKY]))
    home = device.home()
    fields = [link.partition("#")[2] for link in (link_of(PETS), link_of(SKY, "Sky")[:-9], link_of(SKY, "Sky"))]
    home.home.take_earlier_links(fields, done.append)
    assert (home.rows, done) == (["Week 1 0 of 8 known", "Sky 0 of 4 known"], [True])
    device.storage.full = True
    device.home().home.take_earlier_links(fields, done.append)
    assert done == [True, False]


def test_a_saved_file_of_format_1_opens_whole():
    device = Device()
    home = device.home()
    home.home.open_saved((FIXTURES / "saved-games-format-1.json").read_text(encoding="utf-8"))
    assert (home.rows, home.shows("my-codes")) == (["Sky 0 of 4 known, 4 learning 1 due", "Week 1 0 of 4 known"], True)
    assert device.open(home.address(0)).has_ended
    assert device.open(home.address(1)).document["deck"]["media"] == [PICTURE]
