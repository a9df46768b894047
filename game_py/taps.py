"""Tells a double tap by time and place, since iOS counts every tap as a first one."""

DOUBLE_TAP_MS = 350
DOUBLE_TAP_PX = 20


class Taps:
    def __init__(self) -> None:
        self._last: tuple[int, int, int] | None = None

    def is_doubled(self, time_ms: int, x: int, y: int, browsers_count: int) -> bool:
        """A count of 0 is a key or a screen reader, which has no place."""
        if browsers_count == 0 or self._last is None:
            return False
        then_ms, then_x, then_y = self._last
        near = max(abs(x - then_x), abs(y - then_y)) <= DOUBLE_TAP_PX
        return near and (browsers_count > 1 or time_ms - then_ms <= DOUBLE_TAP_MS)

    def count(self, time_ms: int, x: int, y: int) -> None:
        """A first tap that did something."""
        self._last = (time_ms, x, y)
