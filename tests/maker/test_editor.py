import pytest
from hypothesis import given
from hypothesis import strategies as st

from game_py.document.check import open_document
from game_py.maker.draft_reader import ReadRecord
from game_py.maker.editor import MOST_UNDOS, Editor
from game_py.maker.side_edits import with_caption, without_file
from game_py.maker.stored_drafts import write_record
from game_py.plumbing import from_json, to_json
from tests.maker.fakes import FakeResources, advise, editor_with, game_document, media, shown

THREE = "a\t1\nb\t2\nc\t3"
PLACES, SIDES = st.integers(0, 50), st.integers(0, 1)
EDITS = st.one_of(
    st.tuples(st.just("write"), PLACES, SIDES, st.text(st.characters(codec="utf-8"), max_size=5)),
    st.tuples(st.just("attach"), PLACES, SIDES, st.sampled_from(["cat.jpg", "dog.jpg", "cat.mp3"])),
    st.tuples(st.sampled_from(["swap", "make_twin", "insert", "delete"]), PLACES),
    st.tuples(st.just("move"), PLACES, PLACES),
)


def edited(edits):
    editor = editor_with(THREE)
    for name, place, *values in edits:
        place %= len(editor.draft.rows)
        if name == "attach":
            editor.attach(editor.draft.rows[place].key, values[0], *media(values[1]))
        else:
            getattr(editor, name)(place, *values)
    return editor


def contents(draft):
    return [(row.sides, row.twin) for row in draft.used_rows()], draft.options


@given(st.lists(EDITS, max_size=25))
def test_any_edits_can_be_undone_and_redone(edits):
    editor = edited(edits)
    last = editor.draft
    assert last.rows[-1].is_blank()
    assert len({row.key for row in last.rows}) == len(last.rows)
    while editor.undo():
        pass
    assert editor.draft.is_blank()
    while editor.redo():
        pass
    assert editor.draft is last


@given(st.lists(EDITS, max_size=25))
def test_any_draft_is_stored_whole_and_makes_a_game_that_opens(edits):
    draft = edited(edits).draft
    text, urls = write_record(Editor(draft), {})
    read = ReadRecord(text, urls, True)
    list(read.steps())
    again, lost = read.draft, read.missing
    assert (contents(again), lost) == (contents(draft.with_option("activities", draft.activities())), [])
    opened = open_document(from_json(to_json(game_document(draft, FakeResources()))))
    assert len(opened.pairs) == (len(draft.pairs()) if draft.is_playable() else 16)


def test_a_run_of_typing_is_one_step_and_history_has_an_end():
    editor = editor_with(THREE)
    for text in ("ap", "app", "apple"):
        editor.write(0, 0, text)
    editor.write(0, 1, "Apfel")
    editor.undo()
    assert shown(editor)[0] == ["apple", "1"]
    editor.undo()
    assert shown(editor)[0] == ["a", "1"]
    for _ in range(MOST_UNDOS + 5):
        editor.swap(0)
    assert (len(editor.past), editor.redo()) == (MOST_UNDOS, False)


def test_enter_finishes_a_pair_before_it_goes_to_the_next():
    editor = editor_with(THREE)
    editor.write(3, 0, "d")
    assert [editor.next_field(*field) for field in [(0, 0), (3, 0), (3, 1), (4, 1)]] == [(1, 0), (3, 1), (4, 0), (4, 0)]


def test_a_row_never_moves_among_the_blank_ones():
    editor = editor_with(THREE)
    assert [editor.move(0, 9), editor.move(3, 0), editor.move(0, -1)] == [2, 3, 0]
    assert shown(editor) == [["b", "2"], ["c", "3"], ["a", "1"]]


def test_swapping_every_pair_swaps_the_sides_languages():
    editor = editor_with("English\tFrench\ndog\tchien\ncat\tchat")
    editor.swap_all()
    assert (shown(editor)[0], editor.draft.options["deck_languages"]) == (["chien", "dog"], ["fr", "en"])


def test_a_file_names_a_blank_card_and_joins_a_typed_one():
    editor = editor_with()
    key = editor.draft.rows[0].key
    editor.write(0, 1, "le renard")
    for which, name in [(0, "owl.jpg"), (0, "red-fox.jpg"), (1, "renard.mp3")]:
        editor.attach(key, which, *media(name))
    assert shown(editor) == [["red-fox.jpg (red fox)", "renard.mp3 le renard"]]
    picture, voice = editor.draft.rows[0].sides
    assert with_caption(picture, True)["shows_label"]
    assert [without_file(picture, "picture")["label"], without_file(voice, "sound")["label"]] == ["", "le renard"]
    editor.delete(0)
    assert not editor.attach(key, 0, *media("late.jpg"))


def test_renaming_a_picture_renames_the_card_that_shows_its_name():
    editor = editor_with()
    editor.attach(editor.draft.rows[0].key, 0, *media("IMG_1.jpg"))
    editor.write(0, 1, "IMG 1")
    for text in ("", "o", "owl"):
        editor.write(0, 0, text)
    assert shown(editor) == [["IMG_1.jpg (owl)", "owl"]]
    editor.write(0, 1, "la chouette")
    editor.write(0, 0, "an owl")
    assert shown(editor) == [["IMG_1.jpg (an owl)", "la chouette"]]


@pytest.mark.parametrize(
    ("one", "other", "kinds"),
    [
        ("d", "4", []),
        ("d", " ", ["no_partner"]),
        ("2", "b", ["duplicate"]),
        ("a", "4", ["shared"]),
        ("d", "so many words that no phone could show them all", ["long_text"]),
        ("Geschwindigkeitsbegrenzung", "4", ["long_word"]),
        ("dog.jpg", "4", ["names_file"]),
    ],
)
def test_advice_is_for_the_row_that_it_concerns(one, other, kinds):
    editor = editor_with(THREE)
    editor.insert(0)
    editor.write(4, 0, one)
    editor.write(4, 1, other)
    key, advice = editor.draft.rows[4].key, advise(editor.draft)
    assert {key: [note.kind for note in notes] for key, notes in advice.items()} == ({key: kinds} if kinds else {})
    if kinds == ["duplicate"]:
        assert advice[key][0].values == {"number": 3}, "blank rows count, as they do on the screen"
    assert bool(advise(editor.draft, typing_in=key)) == (kinds not in ([], ["no_partner"]))
