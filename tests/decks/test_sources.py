"""Decks that are no file of a list: pairs from a program, standard input, JSON and packed games."""

import io
import json
import sys
from dataclasses import replace

import pytest

from linnet_cli.decks.listing import deck_json, deck_table
from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import ListOptions
from linnet_cli.sources.own_deck import read_deck
from tests.decks.helpers import FARM, FILES, deck_of, joined, labels, png, read


def pipe(monkeypatch, content):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))


@pytest.fixture
def rich(tmp_path):
    (tmp_path / "cat.png").write_bytes(png("red"))
    (tmp_path / "cat.mp3").write_bytes((FILES / "tone.mp3").read_bytes())
    text = "Picture,English,Sound,French\ncat.png,cat,cat.mp3,\ncat.png,,,$\\frac12$\n,1/2,cat.mp3,chat"
    deck = deck_of(tmp_path, "a.csv", text, columns="Picture+English,Sound+French", math=True)
    picture = deck.pairs[0][0].picture
    return replace(
        deck,
        title="T",
        language="fr",
        accent="#112233",
        card_back=picture,
        credits=["Ada"],
        kept_key="a" * 12,
        warnings=[],
    )


def test_given_pairs_are_tidied_and_advised_on_and_never_have_a_header():
    deck = read_deck(iter([(" front\x1b[1m ", "back"), [7, 0.5], (7, 0.5)]))
    assert (labels(deck)[:2], deck.inputs, deck.remarks) == ([("front", "back"), ("7", "0.5")], [], [])
    assert deck.warnings == ['pair 3 is a duplicate of pair 2 ("7"). Both are dealt.']


def test_given_pairs_have_the_key_of_the_same_list_in_a_file(tmp_path):
    assert read_deck(dict(FARM)).key == deck_of(tmp_path, "a.csv", joined(FARM, ",")).key == "f52d8e893b2c"


@pytest.mark.parametrize(
    ("pairs", "message"),
    [
        (7, "must be a path, or pairs"),
        (b"a.csv", "must be a path, or pairs"),
        (["ab", "cd"], "pair 1: .* is not two strings or numbers"),
        ([("a", "b"), ("a", None)], "pair 2: .* is not two"),
        ([("a", "b", "c")], "pair 1: .* is not two"),
        ([("a", ""), ("b", " ")], "pair 1: .* has no partner"),
        ([("a", "b")], "only one pair"),
        (iter(lambda: ("a", "b"), None), "more than 20,000 rows"),
    ],
)
def test_anything_else_is_refused(pairs, message):
    with pytest.raises(LinnetError, match=message):
        read_deck(pairs)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("text", [joined(FARM, "\t"), json.dumps(FARM), json.dumps(dict(FARM), indent=1)])
def test_standard_input_is_any_list(monkeypatch, text, encoding):
    pipe(monkeypatch, text.encode(encoding))
    assert labels(read_deck("-")) == FARM


def test_a_list_of_objects_has_its_keys_as_columns(tmp_path):
    entries = [{"id": 7, "front": one, "back": other} for one, other in FARM]
    assert read(tmp_path, "a.json", json.dumps({"cards": entries, "name": "Farm"}))[0] == FARM


def test_a_listing_of_words_has_only_its_released_fields():
    assert json.loads(deck_json(read_deck(FARM[:2]))) == {
        "pairs": [[{"text": "cat"}, {"text": "chat"}], [{"text": "dog"}, {"text": "chien"}]],
        "warnings": [],
    }


def test_a_listing_is_the_same_deck_from_any_folder(monkeypatch, rich):
    listing = deck_json(rich)
    assert json.loads(listing)["pairs"][0] == [
        {"text": "cat", "picture": "cat.png"},
        {"text": "cat", "sound": "cat.mp3"},
    ]
    pipe(monkeypatch, listing.encode())
    again = read_deck("-")
    assert (replace(again, warnings=rich.warnings), again.key) == (rich, "a" * 12)
    assert again.pairs[1][1].math.runs == rich.pairs[1][1].math.runs


def test_words_in_a_listing_stay_words_whatever_they_look_like(tmp_path):
    sides = [[{"text": "cat.png"}, {"text": "https://example.org"}], [{"text": "a"}, {"text": "b"}]]
    assert read(tmp_path, "a.json", json.dumps({"pairs": sides}))[0][0] == ("cat.png", "https://example.org")


@pytest.mark.parametrize(
    "change",
    [
        {"pictures": {"cat.png": {"digest": "a", "url": "https://example.org/a.png"}}},
        {"sounds": []},
        {"maths": {"$\\frac12$": [["script", {}, "x"]]}},
        {"captioned": [1, 2]},
        {"languages": ["en", "<b>"]},
        {"accent": "red;"},
        {"credits": [None]},
        {"card_back": "absent.png"},
        {"built_in": "../x"},
        {"pairs": [[{"text": "a"}, None], []]},
    ],
)
def test_a_damaged_listing_is_refused(tmp_path, rich, change):
    with pytest.raises(LinnetError, match="Print it again") as error:
        read(tmp_path, "a.json", json.dumps(json.loads(deck_json(rich)) | change))
    assert error.value.file == tmp_path / "a.json"


def test_broken_json_names_its_line(tmp_path):
    with pytest.raises(LinnetError, match="line 2: this is not JSON"):
        read(tmp_path, "a.json", '{"pairs":\n[,')


def test_a_packed_game_is_a_deck_and_so_is_its_listing(tmp_path, packed):
    deck = read_deck(packed())
    again = deck_of(tmp_path, "a.json", deck_json(deck))
    assert (again.pairs, again.key) == (deck.pairs, deck.built_in_name)


def test_a_loop_of_links_is_an_error_that_names_the_file(tmp_path):
    (tmp_path / "a.csv").symlink_to(tmp_path / "a.csv")
    with pytest.raises(LinnetError, match=r"a\.csv cannot be read") as error:
        read_deck(tmp_path / "a.csv")
    assert error.value.file == tmp_path / "a.csv"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such names")
def test_control_codes_never_reach_the_terminal(tmp_path):
    code = "\x1b]0;x\x07\x9b"
    for name, colour in ((f"a{code}.png", "red"), ("b.png", "blue"), (f"c{code}.txt", "green")):
        (tmp_path / name).write_bytes(png(colour))
    deck = read_deck(tmp_path)
    shown = [deck_table(deck), *deck.warnings]
    for path, options in ((f"no{code}", None), (f"c{code}.txt", None), (".", ListOptions(rows=code))):
        with pytest.raises(LinnetError) as error:
            read_deck(tmp_path / path, options)
        shown.append(str(error.value))
    assert set("".join(shown)) & set("\x1b\x07\x9b") == set()
