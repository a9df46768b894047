"""Long work, done a slice at a time so that the page can answer in between."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from game_py.alarm import Alarm
from game_py.ports import Clock

Steps: TypeAlias = Iterator[float]  # After each step, how much of the work is done, from 0 to 1.

SLICE_MS = 40
QUIET_MS = 200  # Work that takes no longer needs no progress.
FINISHED = -1.0


class SlicedWork:
    def __init__(self, clock: Clock, show_progress: Callable[[float], None]) -> None:
        """`show_progress` is given FINISHED in the end, if it was given anything."""
        self._clock, self._show_progress = clock, show_progress
        self._going_on = Alarm(clock, self._go_on)
        self._steps: Steps | None = None
        self._began = 0
        self._is_shown = False

    def start(self, steps: Steps) -> None:
        """In place of any that is under way. Short work is done before this returns."""
        self.stop()
        self._steps, self._began = steps, self._clock.now()
        self._go_on()

    def stop(self) -> None:
        self._going_on.cancel()
        self._steps = None
        if self._is_shown:
            self._is_shown = False
            self._show_progress(FINISHED)

    def finish(self) -> None:
        """At one go."""
        for _ in self._steps or []:
            pass
        self.stop()

    def is_busy(self) -> bool:
        return self._steps is not None

    def _go_on(self) -> None:
        steps, until = self._steps, self._clock.now() + SLICE_MS
        while steps is not None and steps is self._steps:
            share = next(steps, FINISHED)
            if share == FINISHED:
                if steps is self._steps:
                    self.stop()
            elif self._clock.now() >= until:
                if self._clock.now() - self._began >= QUIET_MS:
                    self._is_shown = True
                    self._show_progress(share)
                self._going_on.set(0)
                return
