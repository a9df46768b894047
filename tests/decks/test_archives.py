"""Games made elsewhere, zips, and files of other kinds."""

import json

import pytest

from linnet_cli.decks.readers import archive
from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import ListOptions
from linnet_cli.sources.own_deck import read_deck
from tests.decks.helpers import FARM, FILES, deck_of, labels, parts, png, read, units, zipped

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


def test_a_flashcards_answer_keeps_its_own_slashes_and_bars(tmp_path):
    answers = [r"1\/2", "colour/color", "grey|gray", r"\|x\|"]
    content = h5p({"cards": [{"text": f"q{at}", "answer": answer} for at, answer in enumerate(answers)]})
    assert [other for _, other in read(tmp_path, "a.h5p", content)[0]] == ["1/2", "colour/color", "grey / gray", "|x|"]


def test_a_books_activities_are_units(tmp_path):
    def chapter(title, pairs):
        return {"params": {"dialogs": [{"text": a, "answer": b} for a, b in pairs]}, "metadata": {"title": title}}

    deck = deck_of(
        tmp_path, "a.h5p", h5p({"chapters": [chapter("Pets", FARM[:2]), chapter("Farm", FARM[2:])]}), units=True
    )
    assert (deck.title, units(deck)) == ("Colours & co", {"Pets": ["cat", "dog"], "Farm": ["horse", "cow"]})


TERM = {
    "term/Unit 10/owl.png": png("black"),
    "term/Unit 10/more/ant.png": png("green"),
    "term/Unit 2/cat.png": png("red"),
    "term/Unit 2/dog.png": png("blue"),
    "term/voices/dog.mp3": TONE,
    "term/Calls/cow.mp3": TONE,
    "term/Calls/hen.m4a": (FILES / "tone.m4a").read_bytes(),
    "term/.git/x.png": png("red"),
}


def test_subfolders_are_units_in_a_folder_and_in_a_zip(tmp_path):
    for name, content in TERM.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    folder = read_deck(tmp_path / "term", ListOptions(units=True))
    assert list(units(folder).items()) == [
        ("Calls", ["cow", "hen"]),
        ("Unit 2", ["cat", "dog"]),
        ("Unit 10", ["ant", "owl"]),
    ]
    assert parts(folder)[3][0] == "dog.png + dog.mp3"
    deck = deck_of(tmp_path, "a.zip", zipped(TERM), units=True)
    assert (deck.pairs, deck.units) == (folder.pairs, folder.units)
    pairs, warnings = read(tmp_path, "a.zip", zipped(TERM))
    assert ([one for one, _ in pairs], "--units" in warnings) == (["ant", "cat", "dog", "owl"], True)
    with pytest.raises(LinnetError, match=r"empty of pairs.*\n  --units gives 6"):
        read_deck(tmp_path / "term")


def test_each_list_in_a_zip_is_a_unit(tmp_path):
    content = zipped({"Week 10.csv": "horse,cheval\ncow,vache", "Week 9.csv": "cat,chat\ndog,chien"})
    deck = deck_of(tmp_path, "a.zip", content, units=True)
    assert (labels(deck), list(units(deck))) == (FARM, ["Week 9", "Week 10"])
    with pytest.raises(LinnetError, match=r"no single list.*\n  --units gives 4"):
        read(tmp_path, "a.zip", content)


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
