"""What a listener may know of the game that it follows. Types only: never packed."""

from collections.abc import Callable
from typing import Protocol

from game_py.grid import Grid
from game_py.listener import Listener
from game_py.ports import Host
from game_py.table import Table
from game_py.words import Words


class Play(Protocol):
    grid: Grid
    dealt_wide: bool | None
    lingering: bool
    listeners: list[Listener]
    name_face: Callable[[int], str]

    @property
    def table(self) -> Table: ...

    @property
    def words(self) -> Words: ...

    @property
    def host(self) -> Host: ...

    def announce(self, text: str) -> None: ...
