"""What a listener may know of a parlour game. Types only: never packed."""

from typing import Protocol

from game_py.parlour.game import Game
from game_py.parlour.settings import Settings
from game_py.play import Play
from game_py.schema import Board


class ParlourPlay(Play, Protocol):
    boards: dict[str, Board]
    is_aside: bool
    pauses: list[str]
    settings: Settings

    @property
    def table(self) -> Game: ...

    @property
    def awaits_tap(self) -> bool: ...
