"""Reads a side from the deck, which stays JavaScript's own."""

from typing import Any

from javascript import JSON

from game_py.cards.sides import side_of
from game_py.schema import Side
from game_py.web.world import bridge


class _Items:
    """One of the deck's lists, made Python's own an item at a time."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getitem__(self, index: int) -> Any:
        return JSON.parse(bridge.deckItem(self._name, index))


STORED_DECK: Any = {name: _Items(name) for name in ("labels", "faces", "media")}


def read_side(face: int) -> Side:
    return side_of(STORED_DECK, face)
