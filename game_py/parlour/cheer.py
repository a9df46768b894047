"""Marks each match and miss on its two cards, and celebrates a win."""

from game_py.listener import Listener
from game_py.parlour.play import ParlourPlay
from game_py.ports import Marks
from game_py.table import MATCH, MISS, Reveal


class Cheer(Listener):
    def __init__(self, play: ParlourPlay, marks: Marks) -> None:
        self._play = play
        self._marks = marks
        self._found = 0

    def on_table(self, first: bool) -> None:
        self._found = 0
        for reveal in self._play.table.reveals:
            if reveal.outcome == MATCH:
                self._seal(reveal)

    def on_turn(self, reveal: Reveal) -> None:
        if reveal.outcome == MATCH:
            self._seal(reveal)
        elif reveal.outcome == MISS:
            # Turning a card that nobody has seen is a guess, and no mistake.
            self._marks.cross([reveal.first, reveal.index], self._play.table.turned.count(reveal.index) > 1)

    def on_win(self) -> None:
        if not self._play.table.is_lost:
            self._marks.celebrate()

    def _seal(self, reveal: Reveal) -> None:
        self._found += 1
        self._marks.seal([reveal.first, reveal.index], self._found, self._play.words.in_digits(str(self._found)))
