"""A timer that holds at most one pending call."""

from collections.abc import Callable

from game_py.ports import Clock


class Alarm:
    def __init__(self, clock: Clock, action: Callable[[], None]) -> None:
        self._clock = clock
        self._action = action
        self._pending: int | None = None
        self._due = 0
        self._is_paused = False
        self._waiting_ms: int | None = None  # What is left of the delay, while it is paused.

    def set(self, delay_ms: int) -> None:
        self.cancel()
        if self._is_paused:
            self._waiting_ms = delay_ms
        else:
            self._due = self._clock.now() + delay_ms
            self._pending = self._clock.after(delay_ms, self._ring)

    def cancel(self) -> None:
        self._waiting_ms = None
        if self._pending is not None:
            self._clock.cancel(self._pending)
            self._pending = None

    def pause(self, paused: bool) -> None:
        self._is_paused = paused
        if self._pending is not None:
            self.set(max(0, self._due - self._clock.now()))
        elif self._waiting_ms is not None:
            self.set(self._waiting_ms)

    def _ring(self) -> None:
        self._pending = None
        self._action()
