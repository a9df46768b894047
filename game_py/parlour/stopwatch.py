"""Time spent playing: from the first card to the last pair, less any pause."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.alarm import Alarm
from game_py.listener import Listener

if TYPE_CHECKING:
    from game_py.parlour.presenter import ParlourPresenter
    from game_py.ports import Json
    from game_py.table import Reveal


class Stopwatch(Listener):
    def __init__(self, presenter: ParlourPresenter) -> None:
        self._presenter = presenter
        self._clock = presenter.clock
        self._second_hand = Alarm(presenter.clock, self._tick)
        self._banked_ms = 0
        self._running_since: int | None = None

    def read(self) -> int:
        if self._running_since is None:
            return self._banked_ms
        return self._banked_ms + self._clock.now() - self._running_since

    def on_table(self, first: bool) -> None:
        self._stop_at(self._presenter.table.resumed_at_ms)
        self.on_change()

    def on_win(self) -> None:
        self.on_change()

    def on_turn(self, reveal: Reveal) -> None:
        if self._running_since is None:
            self.on_change()

    def on_change(self) -> None:
        game = self._presenter.table
        running = bool(game.turned) and not game.cleared and not self._presenter.pauses
        if running and self._running_since is None:
            self._running_since = self._clock.now()
            self._tick()
        elif not running and self._running_since is not None:
            self._stop_at(self.read())

    def add_result(self, result: Json) -> None:
        if self._presenter.table.solo:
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
        self._presenter.screen.set_text("clock", self._presenter.words.in_digits(minutes_and_seconds(elapsed_ms)))


def minutes_and_seconds(elapsed_ms: int) -> str:
    seconds = elapsed_ms // 1000
    return f"{seconds // 60}:{seconds % 60 // 10}{seconds % 10}"
