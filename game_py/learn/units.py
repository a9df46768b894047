"""A deck's units, each of which plays as a deck of its own would."""

from game_py.schema import DeckConfig


def unit_deck(deck: DeckConfig, places: list[int]) -> DeckConfig:
    """The deck that a unit's boards are dealt from. Faces keep their numbers, and a card's pair indexes `places`."""
    pairs = [deck["pairs"][place] for place in places]
    return {"labels": deck["labels"], "pairs": pairs, "backs": deck["backs"], "partners": deck["partners"]}
