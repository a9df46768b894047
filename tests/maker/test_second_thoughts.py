"""A deleted game comes back, and a good take is not recorded over."""

import pytest

from game_py.maker.deleted_draft import DeletedDraft
from game_py.maker.recording import RecordingRun
from game_py.maker.stored_drafts import hosted_key
from tests.maker.fakes import Device, Tab, editor_with, media


@pytest.fixture
def tab():
    tab = Tab(Device())
    tab.editor.change(editor_with("a\tb\nc\td").draft)
    tab.editor.attach(tab.editor.draft.rows[0].key, 0, *media("cat.jpg"))
    tab.save()
    tab.write(hosted_key(tab.autosave.key), "https://example.org/farm.html")
    return tab


@pytest.mark.parametrize("refuses", ["refuses_text", "refuses_media"])
def test_a_deleted_game_comes_back_whole_once_there_is_room(tab, refuses):
    device, key, told = tab.device, tab.autosave.key, []
    before = (dict(device.texts), dict(device.media))
    deleted = DeletedDraft(tab, key)
    tab.autosave.delete(key)
    assert (device.texts, device.media) == ({}, {})
    for is_full in (True, False):
        setattr(device, refuses, is_full)
        deleted.restore(told.append)
    assert (told, device.texts, device.media) == ([False, True], *before)


def test_undo_waits_for_pictures_that_storage_is_slow_to_give(tab):
    tab.device.is_silent, told = True, []
    DeletedDraft(tab, tab.autosave.key).restore(told.append)
    assert told == []
    tab.device.wake()
    assert told == [True]


def test_after_recording_again_the_next_word_is_one_with_no_take():
    editor = editor_with("a\t1\nb\t2\nc\t3\nd\t4")
    for place in (0, 1, 3):
        editor.attach_recording(editor.draft.rows[place].key, 0, media(f"{place}.wav")[1])
    run = RecordingRun(editor, 0)
    run.step(-2)
    assert [run.is_done(), run.go_on(), run.at, run.is_done(), run.go_on(), run.at] == [False, True, 2, True, False, 2]
