"""What only the parlour asks of the browser: storage, the page's address, and the deck's sides."""

from typing import Any

from javascript import JSON

from game_py.cards.sides import side_of
from game_py.ports import Json
from game_py.schema import Side
from game_py.web.world import BrowserHost, bridge


class BrowserStorage:
    def __init__(self, native: Any = bridge.storage) -> None:
        self._native = native

    def read(self, key: str) -> object:
        return JSON.parse(self._native.read(key))

    def write(self, key: str, value: Json) -> bool:
        return bool(self._native.write(key, JSON.stringify(value)))

    def remove(self, key: str) -> None:
        self._native.remove(key)

    def names(self) -> list[str]:
        return list(JSON.parse(self._native.names()))


class ParlourBrowserHost(BrowserHost):
    def frame_names(self) -> list[str]:
        return list(JSON.parse(bridge.frameNames()))

    def rewrite_address(self, fragment: str, is_step: bool) -> None:
        bridge.rewriteAddress(fragment, is_step)


class _Items:
    """One of the deck's lists, which stays JavaScript's own, made Python's an item at a time."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getitem__(self, index: int) -> Any:
        return JSON.parse(bridge.deckItem(self._name, index))


STORED_DECK: Any = {name: _Items(name) for name in ("labels", "faces", "media")}


def read_side(face: int) -> Side:
    return (
        side_of(STORED_DECK, face)
        if bridge.deck.faces[face]
        else {"label": bridge.deck.labels[face], "shows_label": True}
    )
