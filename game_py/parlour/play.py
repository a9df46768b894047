"""A game of pairs as its helpers see it: the commentary, the computer, the voice and the sheet."""

from typing import Protocol

from game_py.grid import Grid
from game_py.parlour.game import Game
from game_py.parlour.records import Records
from game_py.parlour.settings import Settings
from game_py.runner.runner import Runner
from game_py.table import Reveal


class Play(Protocol):
    runner: Runner
    table: Game
    grid: Grid
    settings: Settings
    records: Records
    lingering: bool
    has_kept_game: bool

    @property
    def awaits_tap(self) -> bool: ...
    def name_face(self, face: int) -> str: ...
    def turn(self, index: int) -> None: ...
    def linger(self, lingering: bool) -> None: ...


class Follower:
    """What a helper that follows the game is told."""

    def on_table(self) -> None:
        """A board has been dealt or resumed."""

    def on_turn(self, reveal: Reveal) -> None: ...

    def on_second_tap(self, index: int) -> None: ...

    def on_change(self) -> None:
        """A miss or a sound has ended, or play has paused or gone on."""
