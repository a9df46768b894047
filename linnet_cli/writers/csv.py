"""A deck's words and units, as a spreadsheet."""

from game_py.lists.spreadsheet import deck_csv
from game_py.schema import Unit
from linnet_cli.decks.model import Deck
from linnet_cli.recipe import Recipe, checked_recipe


def build_csv(recipe: Recipe) -> bytes:
    """The pairs and their units, for Linnet, a spreadsheet, Anki or Quizlet to read."""
    deck = checked_recipe(recipe).deck
    pairs = [[face.as_side() for face in pair] for pair in deck.pairs]
    return deck_csv(pairs, _units(deck), list(deck.languages or ()), recipe.title or "", deck.headings).encode()


def csv_summary(recipe: Recipe) -> str:
    deck = recipe.deck
    return f"{len(deck.pairs):,} pairs" + (f" in {len(_units(deck))} units" if _units(deck) else "")


def csv_notes(recipe: Recipe) -> list[str]:
    faces, notes = recipe.deck.faces, []
    if any(face.picture or face.sound or face.drawing for face in faces):
        notes.append("A spreadsheet holds only the names of pictures and sounds. `linnet deck --json` keeps the files.")
    if any(face.math for face in faces):
        notes.append("Formulas are written as LaTeX. Read them back with --math.")
    return notes


def _units(deck: Deck) -> list[Unit]:
    """A unit that is too small to play keeps its name here, since a list is exported to be added to."""
    return deck.listed_units if len(deck.listed_units) > max(1, len(deck.units)) else deck.units
