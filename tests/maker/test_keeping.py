import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.maker.album import Album
from game_py.maker.draft import new_draft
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
            tab.keeper.start(new_draft("en"))
        elif step == "delete":
            tab.editor.delete(0)
        else:
            Album(tab.editor, [media(f"{number}.jpg")])
        key = tab.keeper.key
        tabs[at].keeper.save()
        if step == "unheard":  # Another tab writes before the news reaches it.
            Album(tabs[at - 1].editor, [media(f"{number}.mp3")])
            tabs[at - 1].keeper.save()
        for each in tabs:
            for changed in (key, ""):
                each.keeper.note_other_tab(changed)


def test_a_new_tab_opens_the_latest_draft_and_deleting_one_frees_its_media():
    tab = Tab(device := Device())
    add(tab, "old.jpg")
    old = tab.keeper.key
    tab.keeper.start(new_draft("en"))
    add(tab, "new.jpg")
    assert [heading["name"] for heading in tab.keeper.headings()] == ["new", "old"]
    assert shown(Tab(device).editor) == shown(tab.editor)
    tab.keeper.delete(old)
    assert list(device.texts) == list(device.media) == [tab.keeper.key]


def test_a_picture_leaves_storage_with_its_row_and_comes_back_with_it():
    tab = Tab(device := Device())
    add(tab, "cat.jpg")
    tab.editor.delete(0)
    tab.save()
    assert device.media[tab.keeper.key] == {}
    tab.editor.undo()
    assert shown(tab.reloaded().editor) == [["cat.jpg (cat)"] * 2]


@pytest.mark.parametrize("refusal", ["refuses_text", "refuses_media"])
def test_full_storage_is_known_and_tried_again(refusal):
    tab = Tab(device := Device())
    setattr(device, refusal, True)
    add(tab, "cat.jpg")
    assert (tab.keeper.has_failed(), tab.keeper.is_safe()) == (True, False)
    setattr(device, refusal, False)
    tab.save()
    assert (tab.keeper.has_failed(), tab.keeper.is_safe()) == (False, True)
    assert shown(tab.reloaded().editor) == [["cat.jpg (cat)"] * 2]


def test_format_1_is_read_and_written_as_the_fixture_has_it():
    device, key = device_with(lambda record: None)
    before, tab = json.loads(device.texts[key]), Tab(device)
    assert shown(tab.editor) == [["dog", "der Hund"], ["cat.jpg (cat)"] * 2, ["half", "1 over 2"]]
    tab.keeper.note_change()
    tab.save()
    after = json.loads(device.texts[key])
    for record in (before, after):
        del record["heading"]["revision"], record["heading"]["edited"]
    assert after == before


@pytest.mark.parametrize(
    "damage", [{"format": 2}, {"rows": [[{"label": 1}]]}, {"rows": 3}, {"options": {"theme": "<"}}, {"kept": {}}]
)
def test_a_newer_or_damaged_draft_is_left_as_it_is(damage):
    device, key = device_with(lambda record: record.update(damage))
    before, tab = device.texts[key], Tab(device, key)
    add(tab, "cat.jpg")
    assert ([note.kind for note in tab.notes], device.texts[key]) == (["draft_unreadable"], before)
