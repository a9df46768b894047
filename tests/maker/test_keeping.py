import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.maker.album import Album
from game_py.maker.draft import new_draft
from game_py.maker.pasted import PastedList
from tests.maker.fakes import Device, Tab, media, shown
from tests.paths import ROOT

FIXTURE = ROOT / "tests" / "fixtures" / "draft-format-1.json"
STEPS = st.sampled_from(["add", "unheard", "delete", "reload", "new"])


def add(tab, *names):
    Album(tab.editor, [media(name) for name in names])
    tab.save()


def device_with(change):
    device, stored = Device(), json.loads(FIXTURE.read_text(encoding="utf-8"))
    change(stored["record"])
    device.texts[stored["key"]], device.media[stored["key"]] = json.dumps(stored["record"]), stored["media"]
    return device, stored["key"]


@given(st.lists(st.tuples(st.integers(0, 2), STEPS), max_size=20))
def test_whatever_tabs_do_a_reload_shows_each_what_it_had(steps):
    device = Device()
    add(Tab(device), "first.jpg")
    tabs = [device.tabs[0], Tab(device), Tab(device)]
    for number, (at, step) in enumerate([*steps, (0, "reload"), (1, "reload"), (2, "reload")]):
        tab, before = tabs[at], shown(tabs[at].editor)
        if step == "reload":
            tabs[at] = tab.reloaded()
            assert (shown(tabs[at].editor), tabs[at].notes) == (before, [])
        elif step == "new":
            tab.autosave.start(new_draft("en"))
        elif step == "delete":
            tab.editor.delete(0)
        else:
            Album(tab.editor, [media(f"{number}.jpg")])
        tabs[at].autosave.save()
        if step == "unheard":  # Another tab writes before the news reaches it.
            Album(tabs[at - 1].editor, [media(f"{number}.mp3")])
            tabs[at - 1].autosave.save()
        for each in tabs:
            each.autosave.catch_up()


def test_a_new_tab_opens_the_latest_draft_and_deleting_one_frees_its_media():
    tab = Tab(device := Device())
    add(tab, "old.jpg")
    old = tab.autosave.key
    tab.autosave.start(new_draft("en"))
    add(tab, "new.jpg")
    assert [heading["name"] for heading in tab.autosave.index.headings()] == ["new", "old"]
    assert shown(Tab(device).editor) == shown(tab.editor)
    tab.autosave.delete(old)
    assert list(device.texts) == list(device.media) == [tab.autosave.key]


def test_a_picture_leaves_storage_with_its_row_and_comes_back_with_it():
    tab = Tab(device := Device())
    add(tab, "cat.jpg")
    tab.editor.delete(0)
    tab.save()
    assert device.media[tab.autosave.key] == {}
    tab.editor.undo()
    assert shown(tab.reloaded().editor) == [["cat.jpg (cat)"] * 2]


@pytest.mark.parametrize("refusal", ["refuses_text", "refuses_media"])
def test_full_storage_is_known_and_tried_again(refusal):
    tab = Tab(device := Device())
    setattr(device, refusal, True)
    add(tab, "cat.jpg")
    assert (tab.autosave.has_failed(), tab.autosave.is_safe()) == (True, False)
    setattr(device, refusal, False)
    tab.save()
    assert (tab.autosave.has_failed(), tab.autosave.is_safe()) == (False, True)
    assert shown(tab.reloaded().editor) == [["cat.jpg (cat)"] * 2]


def test_format_1_is_read_and_written_as_the_fixture_has_it():
    device, key = device_with(lambda record: None)
    before, tab = json.loads(device.texts[key]), Tab(device)
    assert shown(tab.editor) == [["dog", "der Hund"], ["cat.jpg (cat)"] * 2, ["half", "1 over 2"]]
    tab.autosave.note_change()
    tab.save()
    after = json.loads(device.texts[key])
    for record in (before, after):
        del record["heading"]["revision"], record["heading"]["edited"]
    assert after == before


@pytest.mark.parametrize(
    "damage", [{"format": 4}, {"rows": [[{"label": 1}]]}, {"rows": 3}, {"options": {"theme": "<"}}, {"kept": {}}]
)
def test_a_newer_or_damaged_draft_is_left_as_it_is(damage):
    device, key = device_with(lambda record: record.update(damage))
    before, tab = device.texts[key], Tab(device, key)
    add(tab, "cat.jpg")
    assert ([note.kind for note in tab.notes], device.texts[key]) == (["draft_unreadable"], before)


def kinds(tab):
    return [note.kind for note in tab.notes]


def names(tab):
    return sorted(heading["name"] for heading in tab.autosave.index.headings())


def test_a_tab_follows_anothers_edits():
    one = Tab(device := Device())
    add(one, "cat.jpg")
    other = Tab(device)
    add(other, "dog.jpg")
    add(one, "owl.jpg")
    assert shown(one.editor) == shown(other.editor) == [[f"{name}.jpg ({name})"] * 2 for name in ("cat", "dog", "owl")]
    assert all(file["url"] for file in other.editor.draft.files("picture"))
    assert (len(names(one)), kinds(one), kinds(other)) == (1, [], [])


def test_only_a_real_conflict_makes_a_copy_and_says_so():
    one = Tab(device := Device())
    one.editor.choose("title", "Pets")
    add(one, "cat.jpg")
    other = Tab(device)
    Album(other.editor, [media("owl.jpg")])
    add(one, "dog.jpg")
    assert (names(one), kinds(other)) == (["Pets", "Pets (copy)"], ["conflict"])
    assert [pair[0][:3] for tab in (one, other) for pair in shown(tab.reloaded().editor)] == [
        "cat",
        "dog",
        "cat",
        "owl",
    ]


def test_a_deleted_game_stays_deleted():
    one = Tab(device := Device())
    add(one, "cat.jpg")
    key, other = one.autosave.key, Tab(device)
    one.autosave.delete(key)
    one.save()
    other.autosave.open(key, other.notes.extend)
    other.save()
    assert (device.texts, shown(other.editor), kinds(other)) == ({}, [], ["deleted_elsewhere"] * 2)


def test_pictures_that_cannot_be_read_yet_are_not_lost_by_an_edit():
    tab = Tab(device := Device())
    add(tab, "cat.jpg", "dog.jpg")
    device.is_silent = True
    tab = tab.reloaded()
    tab.editor.choose("title", "Pets")
    tab.save()
    assert (tab.autosave.is_waiting, len(shown(tab.editor)), tab.notes) == (True, 2, [])
    device.wake()
    for each in (tab, tab.reloaded()):
        assert [file["url"] for file in each.editor.draft.files("picture")] == [
            media(n)[1]["url"] for n in ("cat.jpg", "dog.jpg")
        ]
        assert (each.autosave.is_waiting, each.editor.draft.options["title"]) == (False, "Pets")


def test_words_alone_do_not_wait_for_the_media_store():
    tab = Tab(device := Device())
    PastedList("cat\tchat\ndog\tchien").add_to(tab.editor)
    device.is_silent = True
    assert (tab.reloaded().autosave.is_waiting, device.answers) == (False, [])


@pytest.mark.parametrize("is_silent", [False, True])
def test_a_long_list_and_what_was_chosen_for_it_outlast_a_reload(is_silent):
    tab, text = Tab(device := Device()), "a\tb\tc\n" * 100_000
    tab.editor.pasted, tab.editor.division = text, {"header": True, "columns": [[2], [0]]}
    tab.autosave.note_change()
    device.is_silent = is_silent
    tab = tab.reloaded()
    tab.editor.choose("title", "Long")
    tab.save()
    device.wake()
    again = tab.reloaded().editor
    assert (again.pasted, again.division) == (text, {"header": True, "columns": [[2], [0]]})
    assert len(device.texts[tab.autosave.key]) < 2000


def test_an_import_that_was_cut_short_is_told_once():
    tab = Tab(Device())
    tab.autosave.note_files_coming(30)
    tab = tab.reloaded()
    assert (kinds(tab), kinds(tab.reloaded())) == (["import_cut"], [])


def test_a_file_is_known_until_its_draft_is_edited_and_a_duplicate_is_whole():
    tab = Tab(Device())
    add(tab, "cat.jpg")
    key = tab.autosave.key
    tab.autosave.note_file("abc")
    tab.autosave.duplicate()
    assert (tab.autosave.index.key_of_file("abc"), names(tab)) == (key, ["cat", "cat (copy)"])
    tab.autosave.delete(key)
    assert (tab.autosave.index.key_of_file("abc"), shown(tab.reloaded().editor)) == ("", [["cat.jpg (cat)"] * 2])


def test_format_2_has_units_and_emoji_and_is_used_only_when_needed():
    tab = Tab(device := Device())
    PastedList("sun\nmoon").add_to(tab.editor)
    tab.save()
    assert json.loads(device.texts[tab.autosave.key])["format"] == 1
    stored = FIXTURE.with_name("draft-format-2.json").read_text(encoding="utf-8")
    device.texts["linnet:draft:2"] = stored
    draft = Tab(device, "linnet:draft:2").editor.draft
    assert draft.units() == [{"title": "Pets", "pairs": [0, 1]}, {"title": "Sky", "pairs": [2, 3]}]
    assert (draft.pairs()[0][0]["emoji"], draft.options["hand_in"], len(draft.activities())) == ("🐱", True, 4)
