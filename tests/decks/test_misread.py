"""Small files of each kind that a reader could get wrong in silence. `expected.json` says what each should give."""

import json

import pytest

from linnet_cli import LinnetError, ListOptions, read_deck
from tests.paths import ROOT

FOLDER = ROOT / "tests" / "decks" / "files" / "misread"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
REFUSED = {"index-columns.txt": "--columns 3,4", "loose-notes.md": "line 1: .* has no partner"}


@pytest.mark.parametrize("name", [name for name in EXPECTED if "pairs" in EXPECTED[name] and name not in REFUSED])
def test_each_gives_its_pairs(name):
    deck = read_deck(FOLDER / name)
    assert [[one.label, other.label] for one, other in deck.pairs] == EXPECTED[name]["pairs"]


@pytest.mark.parametrize("name", REFUSED)
def test_a_doubtful_one_is_refused_with_its_mend(name):
    with pytest.raises(LinnetError, match=REFUSED[name]):
        read_deck(FOLDER / name)


def labels(name, **options):
    return [face.label for pair in read_deck(FOLDER / name, ListOptions(**options)).pairs for face in pair]


def test_marks_gaps_and_readings_are_as_their_programs_show_them():
    assert labels("slashes.h5p")[1:4:2] == ["1/2", "km/h"]
    assert "1.234,50 €" in [label.replace("\xa0", " ") for label in labels("german-formats.xlsx", language="de")]
    assert not any(
        mark in label for name in ("cloze-two-numbers.txt", "furigana.apkg") for label in labels(name) for mark in "{["
    )
    assert "ruby" in str(read_deck(FOLDER / "furigana.apkg").pairs[0])
