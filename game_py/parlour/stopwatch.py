"""Time spent playing: from the first card to the last pair, less any pause."""

from game_py.alarm import Alarm
from game_py.listener import Listener
from game_py.parlour.play import ParlourPlay
from game_py.ports import Clock, Json, Screen
from game_py.table import Reveal
from game_py.words import Words


class Stopwatch(Listener):
    def __init__(self, play: ParlourPlay, clock: Clock, screen: Screen, words: Words) -> None:
        self._play = play
        self._clock = clock
        self._screen = screen
        self._words = words
        self._second_hand = Alarm(clock, self._tick)
        self._banked_ms = 0
        self._running_since: int | None = None

    def read(self) -> int:
        if self._running_since is None:
            return self._banked_ms
        return self._banked_ms + self._clock.now() - self._running_since

    def on_table(self, first: bool) -> None:
        self._stop_at(self._play.table.resumed_at_ms)
        self.on_change()

    def on_win(self) -> None:
        self.on_change()

    def on_turn(self, reveal: Reveal) -> None:
        if self._running_since is None:
            self.on_change()

    def on_change(self) -> None:
        game = self._play.table
        running = bool(game.turned) and not game.cleared and not self._play.pauses
        if running and self._running_since is None:
            self._running_since = self._clock.now()
            self._tick()
        elif not running and self._running_since is not None:
            self._stop_at(self.read())

    def add_result(self, result: Json) -> None:
        if self._play.table.solo:
            result["seconds"] = self.read() // 1000

    def _stop_at(self, elapsed_ms: int) -> None:
        self._banked_ms = elapsed_ms
        self._running_since = None
        self._second_hand.cancel()
        self._show(elapsed_ms)

    def _tick(self) -> None:
        elapsed_ms = self.read()
        self._show(elapsed_ms)
        self._second_hand.set(1000 - elapsed_ms % 1000)

    def _show(self, elapsed_ms: int) -> None:
        self._screen.set_text("clock", self._words.in_digits(minutes_and_seconds(elapsed_ms)))


def minutes_and_seconds(elapsed_ms: int) -> str:
    seconds = elapsed_ms // 1000
    return f"{seconds // 60}:{seconds % 60 // 10}{seconds % 10}"
