"""Lists and files, on their way into the table."""

import pytest

from game_py.document.limits import MAX_PICTURES, MAX_ROWS
from game_py.lists.encodings import code_page_for
from game_py.maker.album import NAME, SAME, SOUND, Album
from game_py.maker.intake import Intake
from game_py.maker.pasted import PastedList
from tests.maker.fakes import advise, editor_with, media, shown


class SlowReader:
    """Each file is read when the test says so. One that is called bad cannot be."""

    def __init__(self):
        self.waiting = []

    def picture(self, file, done):
        found = {"fault": "damaged"} if "bad" in file["name"] else media(file["name"])[1]
        self.waiting.append(lambda: done(found))

    sound = page = picture

    zip = None

    def text(self, file, encodings, done):
        self.picture(file, done)

    def finish(self):
        while self.waiting:
            self.waiting.pop(0)()


def files(*names, size=10, media_type=""):
    return [{"handle": 0, "name": name, "type": media_type, "size": size} for name in names]


def test_a_list_can_be_divided_otherwise_and_keeps_that_through_a_correction():
    pasted = PastedList("a,b - c\nd,e - f")
    pasted.choose("separator", ",")
    pasted.choose_column(0, 1)
    pasted.choose_column(1, 0)
    pasted.edit("x,y\n" + pasted.text)
    pasted.choose("header", True)
    assert (pasted.lines, pasted.column_names()) == ([["b - c", "a"], ["e - f", "d"]], ["x", "y"])


def test_no_row_of_a_list_is_lost_without_a_word():
    pasted = PastedList("Unit 3 vocabulary:\n\ndog,chien\ncat,\nfox,renard\nowl,hibou,chouette\nhen,poule\nrat,rat")
    assert [note.values for note in pasted.notes(editor_with())] == []
    assert pasted.lines[1:4] == [["cat", ""], ["fox", "renard"], ["owl, hibou, chouette", ""]]


def test_one_column_makes_identical_pairs():
    assert shown(editor_with("sun\nmoon\nstar")) == [["sun", "sun"], ["moon", "moon"], ["star", "star"]]


def test_a_separator_with_an_english_name_is_offered_by_example():
    pasted = PastedList("dog -> chien\ncat -> chat")
    assert pasted.reading.separator in pasted.separators()
    assert pasted.example_of("arrow") == "dog │ chien"


def test_a_list_must_fit_the_game():
    editor = editor_with()
    assert PastedList("a\tb\n" * (MAX_ROWS + 1)).excess(editor).kind == "too_many_rows"
    editor.room = lambda: 1
    assert PastedList("a\tb\nc\td").excess(editor).kind == "too_many_rows"


def test_an_album_is_paired_in_any_way_and_back():
    editor = editor_with()
    album = Album(editor, [media(name) for name in ("dog.jpg", "Cat.mp3", "cat.jpg", "moo.mp3")])
    at_first = shown(editor)
    assert [pair[0] for pair in at_first] == ["cat.jpg Cat.mp3 (cat)", "dog.jpg (dog)"]
    album.pair_with(SOUND)
    assert (album.way(), shown(editor)[0][0]) == (SOUND, "cat.jpg (cat)")
    assert shown(editor)[0][1].startswith("Cat.mp3")
    album.pair_with(NAME)
    assert (album.way(), [pair[1] for pair in shown(editor)]) == (NAME, ["cat", "dog"])
    album.pair_with(SAME)
    assert shown(editor) == at_first


@pytest.mark.parametrize("list_first", [True, False])
def test_a_list_that_names_files_takes_them_in_either_order(list_first):
    editor = editor_with()
    steps = [
        lambda: PastedList("photos/Cat.jpg\tle chat\ndog.jpg\tle chien").add_to(editor),
        lambda: Album(editor, [media("cat.jpg"), media("dog.jpg"), media("owl.jpg")]),
    ]
    for step in steps if list_first else reversed(steps):
        step()
    wanted = [["cat.jpg (cat)", "le chat"], ["dog.jpg (dog)", "le chien"], ["owl.jpg (owl)", "owl.jpg (owl)"]]
    assert sorted(shown(editor)) == wanted


def test_each_file_that_cannot_be_used_is_named_and_the_rest_are_kept():
    reader, hauls, progress = SlowReader(), [], []
    intake, draft = Intake(reader, lambda *step: progress.append(step)), editor_with().draft
    first = files("a.jpg", "bad.png", ".DS_Store", "b.xls", "c.csv", "d.txt", "e.exe") + files("f.mp3", size=10**9)
    intake.take(first, draft, [], hauls.append)
    intake.take(files("pasted", media_type="image/png"), draft, [], hauls.append)
    assert (intake.is_busy(), hauls) == (True, [])
    reader.finish()
    assert [(note.values["name"], note.kind) for note in hauls[0].faults] == [
        ("bad.png", "picture_damaged"),
        ("b.xls", "file_workbook"),
        ("d.txt", "file_one_at_a_time"),
        ("e.exe", "file_unknown"),
        ("f.mp3", "file_large"),
    ]
    assert [[file["name"] for _, file in read.media] for read in hauls] == [["a.jpg"], ["pasted"]]
    assert progress == [*((step, 7) for step in range(7)), (0, 0), (0, 1), (0, 0)]


def test_a_game_holds_only_so_many_pictures():
    editor, reader, hauls = editor_with(), SlowReader(), []
    Album(editor, [media(f"{number}.jpg") for number in range(MAX_PICTURES - 1)])
    Intake(reader, lambda *step: None).take(files("a.jpg", "b.jpg", "c.mp3"), editor.draft, [], hauls.append)
    reader.finish()
    assert [(note.kind, note.values["name"]) for note in hauls[0].faults] == [("file_too_many", "b.jpg")]


@pytest.mark.parametrize(
    ("languages", "page"), [(["en", "de"], "windows-1252"), (["en", "cs-CZ"], "windows-1250"), (["ja"], "shift_jis")]
)
def test_a_file_that_is_not_unicode_follows_the_languages_in_use(languages, page):
    assert code_page_for(languages).name == page


def test_pairing_leaves_a_typed_answer_alone():
    editor = editor_with()
    album = Album(editor, [media("cat.jpg"), media("dog.jpg")])
    editor.write(0, 1, "die Katze")
    album.pair_with(NAME)
    assert [pair[1] for pair in shown(editor)] == ["die Katze", "dog"]


def test_a_later_drop_joins_the_earlier_one():
    editor = editor_with()
    album = Album(editor, [media("moo.mp3")], Album(editor, [media("cat.jpg")]))
    album.pair_with(NAME)
    album = Album(editor, [media("Cat.mp3"), media("moo.png"), media("owl.jpg")], album)
    assert shown(editor) == [
        ["cat.jpg Cat.mp3 (cat)", "cat"],
        ["moo.png moo.mp3 (moo)", "moo"],
        ["owl.jpg (owl)", "owl"],
    ]
    album.pair_with(SAME)
    assert all(one == other for one, other in shown(editor))


def test_undoing_an_added_list_puts_it_back_in_the_box_and_other_steps_leave_the_box_alone():
    editor = editor_with()
    editor.pasted = "a,b\nc,d"
    PastedList(editor.pasted).add_to(editor)
    editor.delete(0)
    editor.pasted = "typed since"
    states = [(step(), editor.pasted, len(shown(editor)))[1:] for step in (editor.undo, editor.undo, editor.redo)]
    assert states == [("typed since", 2), ("a,b\nc,d", 0), ("typed since", 2)]


@pytest.mark.parametrize(
    ("cell", "kinds"),
    [("<b>Hund</b>", ["markup"]), ("*chat*", ["markup"]), ("2 * 3 < 7", [])],
)
def test_markup_that_would_show_on_a_card_gets_advice(cell, kinds):
    advice = advise(editor_with(f"a\tb\n{cell}\tc\nd\te").draft)
    assert [note.kind for notes in advice.values() for note in notes] == kinds
