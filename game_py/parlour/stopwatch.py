"""Time spent playing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.alarm import Alarm

if TYPE_CHECKING:
    from collections.abc import Callable

    from game_py.ports import Clock


class Stopwatch:
    """Calls `show` with its reading whenever that changes."""

    def __init__(self, clock: Clock, show: Callable[[str], None]) -> None:
        self._clock = clock
        self._show = show
        self._second_hand = Alarm(clock, self._tick)
        self._banked_ms = 0
        self._running_since: int | None = None

    def read(self) -> int:
        if self._running_since is None:
            return self._banked_ms
        return self._banked_ms + self._clock.now() - self._running_since

    def stop_at(self, elapsed_ms: int) -> None:
        self._banked_ms = elapsed_ms
        self._running_since = None
        self._second_hand.cancel()
        self._show(minutes_and_seconds(elapsed_ms))

    def run(self, running: bool) -> None:
        if running and self._running_since is None:
            self._running_since = self._clock.now()
            self._tick()
        elif not running and self._running_since is not None:
            self.stop_at(self.read())

    def _tick(self) -> None:
        elapsed_ms = self.read()
        self._show(minutes_and_seconds(elapsed_ms))
        self._second_hand.set(1000 - elapsed_ms % 1000)


def minutes_and_seconds(elapsed_ms: int) -> str:
    seconds = elapsed_ms // 1000
    return f"{seconds // 60}:{seconds % 60 // 10}{seconds % 10}"
