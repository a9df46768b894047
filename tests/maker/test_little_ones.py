"""For little ones."""

import json
import re
import tomllib

import pytest

from game_py.emoji.starters import starter_pairs
from game_py.maker.draft import new_draft, rows_of
from game_py.maker.draft_edits import with_unit_at
from game_py.maker.exports import spreadsheet
from game_py.maker.little_ones import as_it_was, for_little_ones, is_for_little_ones, pairs_to_read
from game_py.maker.side_edits import text_side, with_caption, with_file
from linnet_cli import load_recipe
from linnet_cli.sources.emoji import starters_in
from linnet_cli.writers.document import document_for
from tests.maker.fakes import Device, FakeResources, Tab, editor_with, game_document, media
from tests.maker.test_publishing import opened
from tests.paths import ROOT

RESOURCES = FakeResources()


def animals():
    return new_draft("en").with_rows(rows_of(starter_pairs(starters_in("en")["animals"], False)))


def test_the_tick_gives_the_recipe_that_the_manual_says(tmp_path):
    recipe = re.findall("```toml\n(.*?)```", (ROOT / "docs/look.md").read_text(encoding="utf-8"), re.DOTALL)[-1]
    (tmp_path / "game.toml").write_text(recipe, encoding="utf-8")
    packed = document_for(load_recipe(tmp_path / "game.toml"))
    made = game_document(for_little_ones(with_unit_at(animals(), 4)), RESOURCES)
    assert made["deck"] == packed["deck"]
    names = {*tomllib.loads(recipe), "activities", "players"} - {"starter", "twins"}
    assert [made["options"].get(name) for name in names] == [packed["options"].get(name) for name in names]


@pytest.mark.parametrize(
    "chosen", [{}, {"theme": "night", "activities": ["quiz"], "hide": ["review"], "players": "two"}]
)
def test_unticking_restores_what_was_there_even_after_a_reload(chosen):
    tab, before = Tab(Device()), animals().with_options(chosen)
    tab.editor.change(for_little_ones(before))
    ticked = tab.reloaded().editor.draft
    assert [is_for_little_ones(draft) for draft in (before, ticked, as_it_was(ticked))] == [False, True, False]
    assert game_document(as_it_was(ticked), RESOURCES) == game_document(before, RESOURCES)
    assert spreadsheet(ticked, RESOURCES) == spreadsheet(before, RESOURCES)


def test_what_was_chosen_since_the_tick_stays():
    after = as_it_was(for_little_ones(animals()).with_option("theme", "paper"))
    assert (after.options["theme"], after.options["grow"]) == ("paper", False)


def test_a_downloaded_game_opens_ticked():
    draft = opened(game_document(for_little_ones(animals()), RESOURCES)).draft
    assert (is_for_little_ones(draft), is_for_little_ones(as_it_was(draft))) == (True, False)


def test_a_twin_has_no_caption_and_keeps_its_recording_and_words_are_counted():
    editor = editor_with("chat\tcat\nchien\tdog\nidée\tidea")
    for place, name in enumerate(["cat", "dog"]):
        editor.set_side(place, 1, with_caption(with_file(text_side(), *media(name + ".jpg")), True))
    editor.attach(editor.draft.rows[0].key, 0, *media("chat.wav"))
    draft = opened(game_document(for_little_ones(editor.draft), RESOURCES)).draft
    cat, dog, idea = draft.pairs()
    assert (cat[0] == cat[1], cat[0]["shows_label"], "sound" in cat[0], "sound" in dog[0]) == (True, False, True, False)
    assert ([side["label"] for side in idea], pairs_to_read(editor.draft)) == (["idée", "idea"], 1)


def test_a_damaged_record_of_what_was_there_is_left_alone():
    tab = Tab(Device())
    tab.editor.change(for_little_ones(animals()))
    tab.save()
    record = json.loads(tab.read(tab.autosave.key))
    tab.write(tab.autosave.key, json.dumps({**record, "before_little_ones": {"theme": 7}}))
    assert (record["format"], [note.kind for note in tab.reloaded().notes]) == (3, ["draft_unreadable"])
