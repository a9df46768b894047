"""Every workbook and document among the fixtures, and what the command makes of each."""

from linnet_cli.options.keywords import ListOptions
from linnet_cli.sources.own_deck import read_deck
from tests.decks.helpers import FILES

SAMPLES = sorted([*FILES.rglob("*.xlsx"), *FILES.rglob("*.docx")])
SEPARATORS = {"bare-words.docx": "words"}  # Where both ask for a choice.


def summary(pairs, units, options):
    """Pictures go by their names, since a browser encodes them in its own way."""
    sides = [[{**side, "picture": side.get("picture", {}).get("name")} for side in pair] for pair in pairs]
    return sides, [(unit["title"], unit["pairs"]) for unit in units], options["deck_languages"], options["headings"]


def as_the_command_reads(path):
    deck = read_deck(path, ListOptions(units=True, separator=SEPARATORS.get(path.name)))
    options = {"deck_languages": list(deck.languages or ()), "headings": deck.headings}
    return summary([[face.as_side() for face in pair] for pair in deck.pairs], deck.units, options)
