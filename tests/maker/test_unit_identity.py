"""A gradebook knows a unit by an identity that nothing in the maker changes."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.document.deck import unit_ids
from game_py.maker.composing import game_of
from game_py.maker.draft_edits import heading_places, with_unit_added, with_unit_at, with_unit_moved
from game_py.maker.draft_units import identified
from game_py.maker.opening import draft_of
from game_py.publish.link.content import content_of, open_content
from game_py.publish.scorm.manifest import manifest
from linnet_cli import load_recipe
from linnet_cli.sources.link import open_link
from linnet_cli.writers.document import document_for
from tests.maker.fakes import Device, FakeResources, Tab, editor_with, game_document
from tests.maker.test_publishing import opened
from tests.paths import ROOT

RELEASED = json.loads((ROOT / "tests/fixtures/units-1.2.0.json").read_text(encoding="utf-8"))
RESOURCES = FakeResources()


def identifiers(document):
    return re.findall('item identifier="(.*?)"', manifest("Term", "key", None, document["deck"]["units"]))


def by_unit(draft):
    """Each unit is known here by its first question's number."""
    document = game_document(draft, RESOURCES)
    deck = document["deck"]
    firsts = [deck["labels"][deck["pairs"][unit["pairs"][0]][0]][:2] for unit in deck["units"]]
    return dict(zip(firsts, identifiers(document), strict=True))


def released_tab(draft=RELEASED["draft"]):
    device = Device()
    device.texts["linnet:draft:old"] = json.dumps(draft)
    return Tab(device)


def test_a_released_link_gives_the_released_identifiers():
    assert identifiers(document_for(load_recipe(RELEASED["link"]))) == RELEASED["identifiers"]
    editor = editor_with()
    editor.start(draft_of(open_link(RELEASED["link"]), RESOURCES))
    editor.write(0, 0, "Renamed")
    assert list(by_unit(editor.draft).values()) == RELEASED["identifiers"]


@given(
    st.lists(
        st.tuples(st.sampled_from(["rename", "move", "edit", "undo", "reload", "reopen", "link"]), st.integers(0, 4)),
        max_size=8,
    )
)
def test_the_units_of_a_released_draft_keep_their_identifiers_whatever_is_done(steps):
    tab = released_tab()
    for step, number in steps:
        editor, place = tab.editor, heading_places(tab.editor.draft)[number]
        if step == "rename":
            editor.write(place, 0, ["Pets", "Sky", "", "New", "4"][(number + len(steps)) % 5])
        elif step == "move":
            editor.change(with_unit_moved(editor.draft, place, 1))
        elif step == "edit":
            editor.write(place + 1, 1, f"changed {number}")
        elif step == "undo":
            editor.undo()
        elif step == "reload":
            tab = tab.reloaded()
        elif step == "reopen":
            tab.autosave.start(opened(game_document(editor.draft, RESOURCES)).draft)
        else:
            linked = open_content(content_of(game_of(editor.draft, RESOURCES)), RESOURCES.supplies())
            tab.autosave.start(draft_of(linked, RESOURCES))
    assert by_unit(tab.editor.draft) == {f"q{number}": each for number, each in enumerate(RELEASED["identifiers"])}


def test_an_identity_follows_its_title_until_it_is_given_out_and_then_outlasts_undo():
    editor = editor_with("q00\ta\nq01\tb\nq10\tc\nq11\td")
    editor.change(with_unit_at(editor.draft, 2))
    editor.delete(0)  # The first unit has no heading.
    editor.write(2, 0, "Sky")
    editor.fix_unit_ids(identified(editor.draft))
    given_out, steps = by_unit(editor.draft), len(editor.past)
    assert list(given_out.values()) == ["unit-" + each for each in unit_ids([{"title": "1"}, {"title": "Sky"}])]
    editor.write(0, 0, "Pets")
    editor.fix_unit_ids(identified(editor.draft))
    assert (by_unit(editor.draft), len(editor.past)) == (given_out, steps + 1)
    editor.undo(), editor.undo()
    assert (editor.draft.units()[1]["title"], by_unit(editor.draft)) == ("", given_out)


def test_a_unit_keeps_its_identity_when_a_lone_pair_joins_it():
    editor = released_tab().editor
    editor.delete(1)
    assert list(by_unit(editor.draft).values()) == RELEASED["identifiers"][1:]


def test_units_that_are_added_take_no_identity_that_is_in_use():
    draft = released_tab().editor.draft
    joined = with_unit_moved(with_unit_added(draft, "", released_tab().editor.draft.rows[12:15]), 15, -1)
    found = identifiers(game_document(joined, RESOURCES))
    assert (found[:4] + found[5:], len(set(found))) == (RELEASED["identifiers"], 6)


@pytest.mark.parametrize("heading", [{"title": "A", "id": '"><x'}, {"title": 1, "id": "0123456789ab"}])
def test_a_damaged_identity_is_refused(heading):
    tab = released_tab(RELEASED["draft"] | {"format": 3, "rows": [heading]})
    assert [note.kind for note in tab.notes] == ["draft_unreadable"]
