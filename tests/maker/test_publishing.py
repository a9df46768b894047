"""From a packed game to a draft, and from a draft to a game."""

import pytest

from game_py.document.check import DocumentError
from game_py.maker.composing import file_name
from game_py.maker.draft import new_draft
from game_py.maker.editor import Editor
from game_py.maker.opening import open_game
from game_py.plumbing import to_json
from linnet_cli import make_recipe
from linnet_cli.writers.document import document_for
from tests.maker.fakes import Device, FakeResources, Tab, editor_with, game_document

KIT = FakeResources()


def numbers(count):
    return [[f"a{number}", f"b{number}"] for number in range(count)]


def opened(document):
    return Editor(open_game({"document": to_json(document), "edition": document["options"]["edition"]}, KIT))


@pytest.mark.parametrize("count", [2, 6, 7, 8, 15, 40])
def test_a_list_gives_the_packers_document(count):
    draft = editor_with("\n".join(map("\t".join, numbers(count)))).draft
    assert game_document(draft, KIT) == document_for(make_recipe(deck=numbers(count), activities="all"))
    assert game_document(draft.with_option("activities", []), KIT) == document_for(make_recipe(deck=numbers(count)))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"edition": "parlour", "language": "ja", "title": "絵"},
        {"deck": numbers(9), "size": "all", "players": "two", "hide": "review", "speak": True},
        {"deck": [["$x^2$", "x squared"], ["sun", "sun"]], "math": True},
        {"deck": numbers(3), "language": "fa", "words": {"playing": "جفت‌ها را پیدا کن."}},
    ],
)
def test_an_opened_game_comes_through_whole(options):
    document = document_for(make_recipe(**options))
    assert game_document(opened(document).draft, KIT) == document


def test_the_pass_mark_belongs_to_its_game():
    tab = Tab(Device())
    tab.editor.choose("title", "Term")
    tab.editor.choose("pass_mark", 80)
    tab = tab.reloaded()
    assert tab.editor.draft.options["pass_mark"] == 80
    tab.autosave.start(new_draft("en"))
    assert tab.editor.draft.options["pass_mark"] is None


def test_a_list_that_was_cleared_or_replaced_comes_back():
    editor = editor_with()
    for text in ("sun - sol", "cat,chat", ""):
        editor.replace_pasted(text)
    assert [editor.undo() and editor.pasted for _ in range(2)] == ["cat,chat", "sun - sol"]


def test_a_game_keeps_its_players_bests_until_its_cards_change():
    editor = opened(document_for(make_recipe(deck=numbers(6))) | {"deck_key": "from-before"})
    editor.choose("title", "Renamed")
    assert game_document(editor.draft, KIT)["deck_key"] == "from-before"
    editor.write(6, 0, "seventh")
    editor.write(6, 1, "pair")
    changed = game_document(editor.draft, KIT)
    assert (changed["deck_key"] != "from-before", changed["options"]["size"]) == (True, "all")


def test_a_classic_game_becomes_a_parlour_when_it_needs_to():
    editor = opened(document_for(make_recipe()))
    editor.choose("players", "two")
    assert game_document(editor.draft, KIT)["options"]["edition"] == "parlour"


def test_maths_cannot_be_typed_over():
    editor = opened(document := document_for(make_recipe(deck=[["$x^2$", "a"], ["b", "c"]], math=True)))
    editor.write(0, 0, "changed")
    assert game_document(editor.draft, KIT) == document


@pytest.mark.parametrize("damage", [{"theme": "velvet"}, {"words": {"won_other": "{nothing}"}}, {"words": {"x": "y"}}])
def test_options_that_the_maker_cannot_supply_are_refused(damage):
    document = document_for(make_recipe())
    with pytest.raises(DocumentError):
        opened(document | {"options": document["options"] | damage})


@pytest.mark.parametrize(
    ("title", "name"),
    [(None, "linnet"), ("../?*", "linnet"), ("Unité 3: l’été", "unité-3-l-été"), ("動物", "動物")],
)
def test_a_file_is_named_after_the_title(title, name):
    assert file_name(editor_with().draft.with_option("title", title), ".html") == name + ".html"
