"""Cells pasted on the table, lists from other programs, and units."""

import json

import pytest

from game_py.maker import draft_edits as draft_edits
from game_py.maker.album import NAME, SOUND, Album
from game_py.maker.composing import file_name, game_of, shortened
from game_py.maker.draft_edits import captions_shown, with_captions
from game_py.maker.grid_paste import clipboard_cells, filled, is_list_of_pairs
from game_py.maker.intake import Unzipped
from game_py.maker.marked_cells import MarkedCells
from game_py.maker.pasted import PastedList
from game_py.maker.recording import RecordingRun
from linnet_cli import make_recipe
from linnet_cli.writers.document import document_for
from tests.maker.fakes import Device, FakeResources, Tab, advise, editor_with, game_document, media, shown

TERM = "Unit 1\na\t1\nb\t2\nUnit 2\nc\t3\nd\t4\ne\t5\nUnit 3\nf\t6\ng\t7"


def term():
    editor = editor_with()
    PastedList(TERM, {"units": True}).add_to(editor)
    return editor


def outline(draft):
    return " ".join(row.sides[0]["label"] or f"[{row.title[-1:]}]" for row in draft.used_rows())


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("x\r\ny\r\n", ["1", "x", "y"]),
        ("x\n\nz\nw", ["1", "x", "", "z", "w"]),
        ('"two\nlines"\n"say ""hi""\nnow"', ["1", "two\nlines", 'say "hi"\nnow']),
        ('"quoted" word\n5"', ["1", '"quoted" word', '5"']),
    ],
)
def test_a_column_fills_or_replaces_from_its_card_down(text, seconds):
    draft = filled(editor_with("a\t1\nb\t2\nc\t3").draft, 1, 1, clipboard_cells(text))
    assert [row.sides[1]["label"] for row in draft.used_rows()] == seconds


def test_cells_pass_over_headings_and_never_off_the_side():
    draft = term().draft
    assert outline(filled(draft, 2, 0, [["x", "8"], ["y", "9"]])) == "[1] a x [2] y d e [3] f g"
    assert filled(draft, 2, 1, [["x", "8"]]) is None


@pytest.mark.parametrize(
    ("place", "which", "text", "is_list"),
    [
        (1, 0, "a - b\nc - d", True),
        (0, 0, "a - b\nc - d", False),
        (1, 0, "ice-cream\nwell-known", False),
        (1, 1, "a, b\nc, d", False),
    ],
)
def test_only_pairs_below_the_table_are_a_list(place, which, text, is_list):
    assert is_list_of_pairs(editor_with("x\ty").draft, place, which, text) == is_list


def test_a_row_of_words_can_be_taken_as_words():
    assert [line[0] for line in PastedList("red\tblue\ngreen\tpink", {"separator": "words"}).lines] == [
        "red",
        "blue",
        "green",
        "pink",
    ]


def test_too_long_a_cell_is_kept_whole_and_told():
    editor = editor_with("a\t1\nb\t" + "x" * 1001)
    assert (len(editor.draft.rows[1].sides[1]["label"]), editor.draft.unfinished()) == (1001, [1])
    assert [note.kind for notes in advise(editor.draft).values() for note in notes] == ["cell_too_long"]


def test_ankis_export_comes_in_clean_with_the_files_that_are_given():
    editor = editor_with()
    text = '#separator:tab\n#html:true\n<b>cat</b>&nbsp;[sound:a.mp3]\t<img src="b%20c.jpg">\n'
    text += 'dog [sound:no.mp3]\t<img src="d.jpg">'
    lacking = PastedList(text).add_to(editor, [media("a.mp3"), media("b c.jpg")])
    assert (shown(editor), lacking) == ([["a.mp3 cat", "b c.jpg (b c)"], ["dog", "d.jpg"]], ["no.mp3", "d.jpg"])
    Album(editor, [media("d.jpg")])
    assert shown(editor)[1:] == [["dog", "d.jpg (d)"]]


def listed(*paths):
    return [{"handle": at, "name": path, "type": "", "size": 1} for at, path in enumerate(paths)]


def test_a_zip_gives_its_media_and_a_package_of_ours_only_its_game():
    inside = Unzipped(listed("z/cat.jpg", "z/README.txt", "__MACOSX/z/._cat.jpg"), {"z/README.txt": "cat.jpg"})
    assert [file["name"] for file in inside.files] == ["cat.jpg"]
    assert [file["name"] for file in Unzipped(listed("imsmanifest.xml", "index.html"), {}).files] == ["index.html"]
    assert (Unzipped(listed("a.exe"), {}).fault, Unzipped(listed("h5p.json"), {}).fault) == ("zip_empty", "zip_damaged")


def test_an_h5p_gives_its_cards():
    cards = [
        {"image": {"path": "images/x.jpg"}, "imageAlt": "Fox"},
        {"image": {"path": "images/y.jpg"}, "match": {"path": "images/x.jpg"}},
    ]
    texts = {"h5p.json": '{"title": "Woods"}', "content/content.json": json.dumps({"cards": cards})}
    inside = Unzipped(listed(*texts, "content/images/x.jpg", "content/images/y.jpg", "lib/icon.svg"), texts)
    editor = editor_with()
    editor.change(
        editor.draft.with_rows(MarkedCells([media(file["name"]) for file in inside.files]).rows_of(inside.package))
    )
    assert shown(editor) == [["x.jpg (Fox)"] * 2, ["y.jpg (y)", "x.jpg (x)"]]


def test_files_are_paired_as_the_command_pairs_them():
    editor = editor_with()
    album = Album(editor, [media(name) for name in ("cat.jpg", "dog.jpg", "owl.wav")])
    assert (len(shown(editor)), album.unpaired) == (2, ["owl.wav"])


def test_captions_are_for_all_and_give_no_answer_away():
    editor = editor_with()
    album = Album(editor, [media(name) for name in ("cat.jpg", "cat.mp3", "dog.jpg")])
    editor.change(with_captions(editor.draft, True))
    assert captions_shown(editor.draft) == [True, True]
    album.pair_with(SOUND)
    assert shown(editor)[0][1] == "cat.mp3 (cat)"


def test_a_replaced_picture_renames_its_partner():
    editor = editor_with()
    Album(editor, [media("cat.jpg")]).pair_with(NAME)
    editor.attach(editor.draft.rows[0].key, 0, *media("horse.jpg"))
    assert (shown(editor), captions_shown(editor.draft)) == ([["horse.jpg (horse)", "horse"]], [])


def test_a_language_that_nobody_chose_follows_the_makers():
    draft = editor_with("a\t1").draft
    assert draft.following("de").options["language"] == "de"
    assert draft.with_option("language", "en").following("de").options["language"] == "en"
    assert file_name(draft.with_option("title", "Tiere!"), ".html", "Karten") == "tiere-karten.html"


def test_units_give_the_packers_document(tmp_path):
    (tmp_path / "term.txt").write_text(TERM)
    assert (PastedList(TERM).has_units(), PastedList("a\t1\nb\t2").has_units()) == (True, False)
    wanted = document_for(make_recipe(deck=tmp_path / "term.txt", units=True, activities="all"))
    assert game_document(term().draft, FakeResources()) == wanted


@pytest.mark.parametrize(
    ("edit", "values", "after"),
    [
        (draft_edits.with_unit_moved, (3, -1), "[2] c d e [1] a b [3] f g"),
        (draft_edits.with_unit_moved, (3, 1), "[1] a b [3] f g [2] c d e"),
        (draft_edits.with_unit_moved, (7, 1), "[1] a b [2] c d e [3] f g"),
        (draft_edits.without_unit, (3,), "[1] a b [3] f g"),
        (draft_edits.with_unit_at, (5,), "[1] a b [2] c [] d e [3] f g"),
        (draft_edits.with_row_in_unit, (1, 3), "[1] b [2] c d e a [3] f g"),
        (draft_edits.with_row_in_unit, (8, 0), "[1] a b f [2] c d e [3] g"),
        (shortened, (6,), "[1] a b [2] c d [3] f g"),
    ],
)
def test_units_are_edited(edit, values, after):
    assert outline(edit(term().draft, *values)) == after


def test_a_game_added_as_a_unit_makes_the_first_one_too():
    draft = editor_with("a\t1\nb\t2").draft.with_option("title", "Week 1")
    joined = draft_edits.with_unit_added(draft, "Week 2", editor_with("c\t3\nd\t4").draft.used_rows())
    assert outline(joined) == "[1] a b [2] c d"


def test_doubtful_units_are_told_and_still_play():
    editor = term()
    editor.write(3, 0, "Unit 1")
    editor.write(4, 0, "a")
    editor.delete(9)
    told = [sorted(note.kind for note in advise(editor.draft).get(row.key, [])) for row in editor.draft.rows]
    assert [kinds for kinds in told if kinds] == [["same_title"], ["same_title"], ["in_two_units"], ["small_unit"]]
    assert [unit["title"] for unit in game_of(editor.draft, FakeResources()).units] == ["Unit 1", "Unit 1 (2)"]


def test_maths_gets_advice():
    editor = editor_with("1/2\t2/4\n4/8\t5/10\n$\\frac12$\thalf")
    assert [note.kind for notes in advise(editor.draft).values() for note in notes] == ["latex", "equal_value"]
    editor.choose("fractions", True)
    assert len(advise(editor.draft)) == 1


def test_recording_begins_at_the_first_silent_word_and_stops_at_the_ends():
    editor = term()
    editor.attach_recording(editor.draft.rows[1].key, 1, media("one.wav")[1])
    takes = RecordingRun(editor, 1)
    assert (takes.side(takes.at)["label"], takes.recorded(), takes.count) == ("2", 1, 7)
    assert [takes.step(-1), takes.step(-1), takes.card()] == [True, False, (editor.draft.rows[1].key, 1)]


def test_ankis_files_reach_their_cards_after_the_list_was_added_edited_and_stored():
    tab = Tab(Device())
    text = '#separator:tab\n#html:true\ncat [sound:a.mp3]\t<img src="b%20c.jpg">[sound:b.mp3]\ndog\tHund [sound:d.mp3]'
    PastedList(text).add_to(tab.editor)
    tab.editor.write(0, 0, "kitten")
    tab.editor.swap(1)
    editor = tab.reloaded().editor
    Album(editor, [media(name) for name in ("a.mp3", "b c.jpg", "b.mp3", "d.mp3", "of another deck.jpg")])
    assert shown(editor) == [["a.mp3 kitten", "b c.jpg b.mp3 (b c)"], ["d.mp3 Hund", "dog"]]
    assert not any(row.awaited for row in editor.draft.rows)


def test_later_pictures_show_their_names_if_the_others_do():
    editor = editor_with()
    Album(editor, [media("cat.jpg")])
    Album(editor, [media("cow.jpg")])
    assert captions_shown(editor.draft) == [False, False]
    editor.change(with_captions(editor.draft, True))
    Album(editor, [media("dog.jpg")])
    editor.attach(editor.draft.rows[3].key, 0, *media("hen.jpg"))
    assert captions_shown(editor.draft) == [True] * 4


def test_a_renamed_word_renames_its_picture():
    editor = editor_with()
    Album(editor, [media("image.jpg")]).pair_with(NAME)
    for text in ("", "c", "cat"):
        editor.write(0, 1, text)
    assert shown(editor) == [["image.jpg (cat)", "cat"]]


def test_headings_are_not_counted_among_the_pairs():
    assert [term().draft.number_at(place) for place in (1, 4, 8)] == [1, 3, 6]


def test_a_pictures_own_description_is_its_name():
    editor = editor_with()
    PastedList('#html:true\n#separator:tab\n<img src="no.jpg"><img src="1.jpg" alt="A cat">\tchat').add_to(
        editor, [media("1.jpg")]
    )
    assert shown(editor) == [["1.jpg (A cat)", "chat"]]
