"""Games made elsewhere, zips, and files of other kinds."""

import json

import pytest

from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.read import read_deck
from linnet_cli.decks.readers import archive
from linnet_cli.errors import LinnetError
from tests.decks.helpers import FARM, FILES, deck_of, labels, parts, png, read, zipped

TONE = (FILES / "tone.mp3").read_bytes()
RIGHTS = {
    "title": "Red",
    "author": "Ada &amp; Bo",
    "license": "CC BY",
    "version": "4.0",
    "source": "https://example.org",
}
RED, BLUE = {"path": "images/r.png", "copyright": RIGHTS}, {"path": "images/b.png#tmp", "copyright": {"license": "U"}}
VOICE = [{"path": "audios/t.mp3"}]


def h5p(content):
    package = {"title": "Colours &amp; co", "language": "de", "mainLibrary": "H5P.Anything", "license": "U"}
    media = {"content/images/r.png": png("red"), "content/images/b.png": png("blue"), "content/audios/t.mp3": TONE}
    return zipped({"h5p.json": json.dumps(package), "content/content.json": json.dumps(content), **media})


def test_h5p_pairs_come_with_their_pictures_sounds_look_and_credits(tmp_path):
    cards = [
        {"image": RED, "imageAlt": "A cat&#039;s ball"},
        {"image": BLUE, "imageAlt": "Sky", "audio": VOICE, "match": RED, "matchAlt": "Fire"},
        {"audio": VOICE, "imageAlt": "A tone"},
    ]
    deck = deck_of(tmp_path, "a.h5p", h5p({"cards": cards, "lookNFeel": {"themeColor": "#1A73D9", "cardBack": BLUE}}))
    assert labels(deck) == [("A cat's ball",) * 2, ("Sky", "Fire"), ("A tone",) * 2]
    assert parts(deck)[1] == ("images/b.png + audios/t.mp3", "images/r.png")
    assert (deck.title, deck.language, deck.accent, deck.card_back.name) == (
        "Colours & co",
        "de",
        "#1a73d9",
        "images/b.png",
    )
    assert deck.credits == ["Red, Ada & Bo, CC BY 4.0, https://example.org"]


@pytest.mark.parametrize("key", ["dialogs", "cards"])
@pytest.mark.parametrize("is_nested", [False, True])
def test_h5p_questions_and_answers_are_pairs(tmp_path, key, is_nested):
    cards = [{"text": f'<p style="a">{one}</p>\n', "answer": other} for one, other in FARM]
    cards[0]["image"] = RED
    content = {"content": [{"content": {"params": {key: cards}, "metadata": {}}}]} if is_nested else {key: cards}
    assert parts(deck_of(tmp_path, "a.h5p", h5p(content))) == [("cat + images/r.png", "chat"), *FARM[1:]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"questions": ["a"]}, 'an H5P activity of another kind, "H5P.Anything"'),
        ({"cards": [{"image": RED}, {"image": {"path": "../h5p.json"}}]}, "card 2: .* is not in the package"),
        ({"cards": [{"image": RED}, {"image": BLUE}], "lookNFeel": 7}, "is damaged"),
    ],
)
def test_an_h5p_that_is_no_deck_says_why(tmp_path, content, message):
    with pytest.raises(LinnetError, match=message):
        read(tmp_path, "a.h5p", h5p(content))


@pytest.mark.parametrize("name", ["anki-old.apkg", "anki-new.apkg"])
@pytest.mark.parametrize(
    ("options", "pairs"),
    [
        ({}, [("cat.png", "chat + tone.mp3"), *FARM[1:]]),
        ({"sheet": "Field"}, FARM[2:]),
        (
            {"sheet": "farm::field", "columns": "French+Audio,English"},
            [("cheval + tone.mp3", "horse"), ("vache", "cow")],
        ),
        ({"sheet": "Gaps"}, [("… make honey.", "Bees"), ("Bees make ….", "honey")]),
    ],
)
def test_anki_packages_have_fields_as_columns_and_decks_as_sheets(name, options, pairs):
    assert parts(read_deck(FILES / name, ListOptions(**options))) == pairs


def test_a_cloze_note_makes_a_pair_for_each_number(tmp_path):
    text = "#html:true\n{{c1::a}} and {{c1::b::hint}} {{c2::x {{c3::y}}}}\textra"
    assert read(tmp_path, "a.txt", text)[0] == [("… and … x y", "a, b"), ("a and b …", "x y"), ("a and b x …", "y")]


def test_a_zip_of_pictures_is_the_same_deck_as_their_folder(tmp_path):
    pictures = {"bär.png": png("red"), "Cat.png": png("blue")}
    for name, content in pictures.items():
        (tmp_path / name).write_bytes(content)
    folder = read_deck(tmp_path)
    strays = {"__MACOSX/zoo/._Cat.png": b"x", "zoo/.DS_Store": b"x", "zoo/README.txt": b"x"}
    deck = deck_of(tmp_path, "a.zip", zipped({f"zoo/{name}": content for name, content in pictures.items()} | strays))
    assert (deck.pairs, deck.inputs) == (folder.pairs, [tmp_path / "a.zip"])


def test_a_list_in_a_zip_names_the_files_beside_it_and_nothing_is_unpacked(tmp_path):
    content = zipped({"z/list.csv": "cat,p/cat.png\ndog,dog.png", "z/p/CAT.png": png("red"), "z/dog.png": png("blue")})
    assert parts(deck_of(tmp_path, "a.zip", content)) == [("cat", "p/cat.png"), ("dog", "dog.png")]
    assert [path.name for path in tmp_path.iterdir()] == ["a.zip"]


@pytest.mark.parametrize(
    ("limit", "message"), [("MAX_ARCHIVE_ENTRIES", "more than 1 entries"), ("MAX_ARCHIVE_BYTES", "inflates to over")]
)
def test_an_archive_past_a_limit_is_refused(tmp_path, monkeypatch, limit, message):
    monkeypatch.setattr(archive, limit, 1)
    with pytest.raises(LinnetError, match=message):
        read(tmp_path, "a.zip", zipped({"a.png": png("red"), "b.png": png("blue")}))


KINDS = [
    ("a.pptx", zipped({"ppt/presentation.xml": "", "ppt/media/a.png": ""}), "is a PowerPoint presentation"),
    ("a.txt", zipped({"word/document.xml": ""}), "is a Word document"),
    ("a.odt", zipped({"mimetype": "text", "content.xml": ""}), "is an OpenDocument text"),
    ("a.zip", zipped({"a.py": ""}), "is a zip with no pictures"),
    ("a.zip", zipped({"a.png": "", "b.png": ""}), r"a\.png is damaged"),
    ("a.apkg", zipped({"collection.anki2": "no database"}), "is damaged"),
    ("a.apkg", b"text", "is damaged"),
    ("a.csv", b"%PDF-1.7\n", "is a PDF document"),
    ("a.txt", rb"{\rtf1\ansi cat - chat}", "is a rich text document"),
    ("a.tgz", b"\x1f\x8b\x08\0", "is an archive, but not a zip"),
    ("a", png("red"), "is a picture"),
    ("a.mp3", TONE, "is one sound"),
]


@pytest.mark.parametrize(("name", "content", "message"), KINDS, ids=[kind[2] for kind in KINDS])
def test_another_kind_of_file_is_named_for_what_it_is(tmp_path, name, content, message):
    with pytest.raises(LinnetError, match=message) as error:
        read(tmp_path, name, content)
    assert error.value.file == tmp_path / name
