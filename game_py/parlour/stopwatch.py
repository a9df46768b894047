"""Time spent playing."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game_py.ports import Clock


class Stopwatch:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._banked_ms = 0
        self._running_since: int | None = None

    def read(self) -> int:
        if self._running_since is None:
            return self._banked_ms
        return self._banked_ms + self._clock.now() - self._running_since

    def reset(self, elapsed_ms: int) -> None:
        self._banked_ms = elapsed_ms
        self._running_since = None

    def run(self, running: bool) -> None:
        if not running:
            self.reset(self.read())
        elif self._running_since is None:
            self._running_since = self._clock.now()


def minutes_and_seconds(elapsed_ms: int) -> str:
    seconds = elapsed_ms // 1000
    return f"{seconds // 60}:{seconds % 60 // 10}{seconds % 10}"
