"""A board that grows with its player: each win makes the next deal a pair larger."""

from collections.abc import Callable

from game_py.grid import GROWN_PAIRS
from game_py.listener import Listener
from game_py.parlour.play import ParlourPlay


class Growth(Listener):
    def __init__(self, play: ParlourPlay, keep: Callable[[str, str], None]) -> None:
        """`keep` changes a setting, and deals nothing."""
        self._play = play
        self._keep = keep

    def on_win(self) -> None:
        game, boards = self._play.table, self._play.boards
        sizes = sorted([(boards[size]["pairs"], size) for size in boards])
        larger = [size for pairs, size in sizes if game.pair_count < pairs <= GROWN_PAIRS]
        if larger and not game.is_lost:
            self._keep("size", larger[0])
