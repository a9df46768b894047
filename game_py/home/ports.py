"""What home asks of the browser. Types only: never packed."""

from collections.abc import Callable
from typing import Protocol

from game_py.ports import Json
from game_py.schema import Document


class Site(Protocol):
    def go(self, fragment: str) -> None:
        """To the game at that address, or with "" to home."""

    def keep_files(self, files: list[list[str]], done: Callable[[bool], None]) -> None:
        """Each is a game's id and its document's text. `done` is told whether all were kept."""

    def read_files(self, ids: list[str], done: Callable[[list[list[str]]], None]) -> None:
        """Any that cannot be read is left out."""

    def download(self, name: str, text: str) -> None: ...

    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...

    def overlaps_with(self, sets: list[str]) -> Callable[[str], list[int]]:
        """For some keys: how many differ, and how many of those are in each set. Commas part the keys."""

    def ask_to_keep(self, done: Callable[[bool], None]) -> None:
        """Whether the browser promises not to clear the site's storage."""


class Opener(Protocol):
    """Checks what comes from outside. `refuse` is told the fault."""

    def link(self, link: str, use: Callable[[Document], None], refuse: Callable[[str], None]) -> None: ...

    def page(self, found: Json, use: Callable[[Document], None], refuse: Callable[[str], None]) -> None:
        """`found` has the fields of a `StoredPage`."""

    def play(self, document: Document) -> None:
        """In place of home, with no address to come back to."""
