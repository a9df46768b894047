"""A deck's units."""

from typing import TypedDict


class Unit(TypedDict):
    title: str
    pairs: list[int]  # Places in the deck.
