"""Time spent playing, less any pause."""

from game_py.alarm import Alarm
from game_py.ports import Clock, Screen
from game_py.words import Words


class Stopwatch:
    def __init__(self, clock: Clock, screen: Screen, words: Words) -> None:
        self._clock = clock
        self._screen = screen
        self._words = words
        self._second_hand = Alarm(clock, self._tick)
        self._banked_ms = 0
        self._running_since: int | None = None
        self._is_started = self._is_paused = False

    def read(self) -> int:
        since = self._running_since
        return self._banked_ms + (0 if since is None else self._clock.now() - since)

    def reset(self, elapsed_ms: int) -> None:
        self._banked_ms, self._running_since, self._is_started = elapsed_ms, None, False
        self._tick()

    def run(self, is_started: bool) -> None:
        if is_started != self._is_started:
            self._is_started = is_started
            self._follow()

    def pause(self, paused: bool) -> None:
        self._is_paused = paused
        self._follow()

    def _follow(self) -> None:
        self._banked_ms = self.read()
        self._running_since = self._clock.now() if self._is_started and not self._is_paused else None
        self._tick()

    def _tick(self) -> None:
        elapsed_ms = self.read()
        self._screen.set_text("clock", time_text(self._words, elapsed_ms))
        if self._running_since is None:
            self._second_hand.cancel()
        else:
            self._second_hand.set(1000 - elapsed_ms % 1000)


def time_text(words: Words, elapsed_ms: int) -> str:
    seconds = elapsed_ms // 1000
    return words.in_digits(f"{seconds // 60}:{seconds % 60 // 10}{seconds % 10}")
