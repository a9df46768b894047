"""Small files of each kind that a reader could get wrong in silence. `expected.json` says what each should give."""

import json

import pytest

from linnet_cli import read_deck
from tests.paths import ROOT

FOLDER = ROOT / "tests" / "decks" / "files" / "misread"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", [name for name in EXPECTED if "pairs" in EXPECTED[name]])
def test_each_gives_its_pairs(name):
    deck = read_deck(FOLDER / name)
    assert [[one.label, other.label] for one, other in deck.pairs] == EXPECTED[name]["pairs"]
