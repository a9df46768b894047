"""A timer that holds at most one pending call."""

from collections.abc import Callable

from game_py.ports import Clock


class Alarm:
    def __init__(self, clock: Clock, action: Callable[[], None]) -> None:
        self._clock = clock
        self._action = action
        self._pending: int | None = None
        self._due = 0
        self._paused_with_ms: int | None = None

    def set(self, delay_ms: int) -> None:
        self.cancel()
        self._due = self._clock.now() + delay_ms
        self._pending = self._clock.after(delay_ms, self._ring)

    def cancel(self) -> None:
        self._paused_with_ms = None
        if self._pending is not None:
            self._clock.cancel(self._pending)
            self._pending = None

    def pause(self, paused: bool) -> None:
        if paused and self._pending is not None:
            self.cancel()
            self._paused_with_ms = max(0, self._due - self._clock.now())
        elif not paused and self._paused_with_ms is not None:
            self.set(self._paused_with_ms)

    def _ring(self) -> None:
        self._pending = None
        self._action()
