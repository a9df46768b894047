"""A list a week: units that are kept, a list that joins a game, and what a header calls the sides."""

import json

import pytest

from game_py.maker.draft import heading_row
from game_py.maker.draft_edits import with_unit_added
from game_py.maker.draft_units import identified
from game_py.maker.exports import spreadsheet
from game_py.maker.grid_paste import clipboard_cells, filled, is_list_of_pairs
from game_py.maker.pasted import PastedList
from linnet_cli import build_page, make_recipe
from linnet_cli.decks.listing import deck_json
from linnet_cli.writers.document import document_for
from tests.maker.fakes import Device, FakeResources, Tab, editor_with, game_document, shown

PETS, FOOD = "cat\tchat\ndog\tchien", "egg\tœuf\nham\tjambon"


def outline(editor):
    return " ".join(f"[{row.title}]" if row.is_heading() else row.sides[0]["label"] for row in editor.draft.used_rows())


def with_list(editor, text, **choices):
    PastedList(text, choices).add_to(editor)
    return editor


def test_units_that_are_found_are_kept_unless_she_says_not():
    text = f"Pets\n{PETS}\n\nFood\n{FOOD}"
    assert outline(editor_with(text)) == "[Pets] cat dog [Food] egg ham"
    assert "[" not in outline(with_list(editor_with(), text, units=False))


def test_the_makers_own_spreadsheet_reopens_with_its_title_and_every_unit():
    editor = editor_with(f"Unit 1\n{PETS}\nUnit 2\nhen\tpoule\nUnit 3\n{FOOD}")
    editor.choose("title", "Year 7")
    again = with_list(editor_with(), spreadsheet(editor.draft, FakeResources()).lstrip("\ufeff"), promised="csv")
    assert (outline(again), again.draft.options["title"]) == (
        "[Unit 1] cat dog [Unit 2] hen [Unit 3] egg ham",
        "Year 7",
    )


@pytest.mark.parametrize(
    ("text", "choices", "after"),
    [
        (f"Week 2\n{FOOD}", {}, "[Week 1] cat dog [Week 2] egg ham"),
        (f"Food\n{FOOD}", {}, "[Week 1] cat dog [Food] egg ham"),
        (f"Food\n{FOOD}", {"new_unit": False}, "cat dog egg ham"),
        (FOOD, {}, "cat dog egg ham"),
        (FOOD, {"new_unit": True}, "[Week 1] cat dog [] egg ham"),
    ],
)
def test_a_second_list_is_a_new_unit_if_it_has_a_heading(text, choices, after):
    assert outline(with_list(editor_with(f"Week 1\n{PETS}"), text, **choices)) == after


def test_a_heading_is_used_or_said_to_be_left_out():
    editor = editor_with()
    editor.choose("title", "Year 7")
    assert outline(with_list(editor, f"Week 1\n{PETS}")) == "[Week 1] cat dog"
    notes = PastedList(f"Food\n{FOOD}", {"new_unit": False}).notes(editor)
    assert [(note.kind, note.values["text"]) for note in notes] == [("skipped", "Food")]


def test_so_is_any_list_once_the_game_has_been_given_out():
    tab = Tab(Device())
    with_list(tab.editor, PETS)
    tab.save()
    tab.editor.fix_unit_ids(identified(tab.editor.draft))
    assert outline(with_list(tab.reloaded().editor, FOOD)) == "[] cat dog [] egg ham"


@pytest.mark.parametrize(("title", "after"), [("", "Food"), ("Mine", "Mine")])
def test_a_list_fills_a_unit_that_was_just_added(title, after):
    editor = editor_with(PETS)
    editor.change(with_unit_added(editor.draft, "", [heading_row(title)]))
    assert outline(with_list(editor, f"Food\n{FOOD}")) == f"[] cat dog [{after}] egg ham"


def test_a_later_list_has_its_languages_put_in_the_games_order():
    editor = with_list(editor_with(f"English\tFrench\n{PETS}"), "French\tEnglish\nœuf\tegg\njambon\tham")
    assert outline(editor) == "cat dog egg ham"


def test_undo_brings_back_the_list_as_it_was_being_read():
    editor = editor_with()
    editor.replace_pasted("a;1;x\nb;2;y", "csv")
    pasted = PastedList(editor.pasted, editor.division)
    pasted.choose_column(1, 2)
    pasted.add_to(editor)
    assert editor.division == {}
    editor.undo()
    assert PastedList(editor.pasted, editor.division).lines == pasted.lines


@pytest.mark.parametrize("count", [4, 100])
def test_two_long_rows_become_columns(count):
    pairs = [[f"word {at}", f"mot {at}"] for at in range(count)]
    text = "\n".join("\t".join(row) for row in zip(*pairs, strict=True))
    assert (PastedList(text).lines, len(PastedList(text, {"turned": False}).lines)) == (pairs, 2)


@pytest.mark.parametrize("text", ["cat\ndog\nhen", "1. cat\n2. dog\n3. hen", "cat\n猫\ndog\n犬\nhen\n鶏"])
def test_one_column_means_the_same_on_a_card_as_in_the_box(text):
    editor = editor_with()
    if is_list_of_pairs(editor.draft, 0, 0, text):
        assert text != "cat\ndog\nhen"
    else:
        editor.change(filled(editor.draft, 0, 0, clipboard_cells(text)))
        assert shown(editor) == shown(editor_with(text))


@pytest.mark.parametrize(
    ("header", "headings"), [("Country\tCapital:", ["Country", "Capital"]), ("Front\tBack", []), ("EN\tFR", [])]
)
def test_a_header_names_the_sides_in_the_command_and_the_maker(tmp_path, header, headings):
    text = f"{header}\nPeru\tLima\nMali\tBamako"
    (tmp_path / "a.txt").write_text(text)
    recipe = make_recipe(deck=tmp_path / "a.txt", activities="all")
    (tmp_path / "a.json").write_text(deck_json(recipe.deck))
    (tmp_path / "a.html").write_bytes(build_page(recipe))
    for name in ("a.txt", "a.json", "a.html"):
        assert document_for(make_recipe(deck=tmp_path / name, activities="all"))["options"]["headings"] == headings
    assert "Country" not in json.dumps(document_for(make_recipe(deck=tmp_path / "a.txt")))
    tab = Tab(Device())
    assert game_document(with_list(tab.editor, text).draft, FakeResources()) == document_for(recipe)
    again = editor_with(spreadsheet(tab.editor.draft, FakeResources()).lstrip("\ufeff"))
    assert again.draft.options["headings"] == headings
    tab.editor.swap_all()
    assert tab.reloaded().editor.draft.options["headings"] == headings[::-1]


def test_a_heading_above_the_units_names_the_game():
    text = f"French course\n\nUnit 1\n{PETS}\nUnit 2\n{FOOD}"
    assert editor_with(text).draft.options["title"] == "French course"
    assert [note.values["text"] for note in PastedList(text).notes(editor_with(PETS))] == ["French course"]
