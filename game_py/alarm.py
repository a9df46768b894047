"""A timer that holds at most one pending call."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from game_py.ports import Clock


class Alarm:
    def __init__(self, clock: Clock, action: Callable[[], None]) -> None:
        self._clock = clock
        self._action = action
        self._pending: int | None = None

    def set(self, delay_ms: int) -> None:
        self.cancel()
        self._pending = self._clock.after(delay_ms, self._ring)

    def cancel(self) -> None:
        if self._pending is not None:
            self._clock.cancel(self._pending)
            self._pending = None

    def _ring(self) -> None:
        self._pending = None
        self._action()
