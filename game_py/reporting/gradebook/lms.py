"""One visit to an LMS, which may be absent or may refuse any call."""

from collections.abc import Callable
from typing import TypeAlias

# A function of the API, by name, with its arguments. It gives "false" where there is no API, or it throws.
Call: TypeAlias = Callable[..., str]


class Lms:
    def __init__(self, call: Call) -> None:
        self._call = call
        self.is_open = call("LMSInitialize", "") == "true"

    def get(self, element: str) -> str | None:
        """None if it cannot be read, which is not the same as empty."""
        if not self.is_open:
            return None
        value = self._call("LMSGetValue", element)
        return value if self._call("LMSGetLastError") == "0" else None

    def set(self, element: str, value: str) -> bool:
        return self.is_open and self._call("LMSSetValue", element, value) == "true"

    def commit(self) -> bool:
        return self.is_open and self._call("LMSCommit", "") == "true"

    def finish(self) -> None:
        if self.is_open:
            self.is_open = False
            self._call("LMSFinish", "")


def timespan(elapsed_ms: int) -> str:
    """HH:MM:SS."""
    seconds = elapsed_ms // 1000
    return ":".join([str(part).zfill(2) for part in (min(seconds // 3600, 9999), seconds // 60 % 60, seconds % 60)])
