"""A few named texts in storage, shared by every game. Past a number of them, the oldest make way."""

from game_py.ports import Storage
from game_py.storage import StoredRecord


class Ledger:
    """A name begins with the key of a deck or a unit. Each change reads first, so that other tabs' are kept."""

    def __init__(self, storage: Storage, kind: str, most: int) -> None:
        self._stored = StoredRecord(storage, kind)
        self._most = most

    def under(self, start: str) -> list[list[str]]:
        """Each name that begins so, with its text. The latest is last."""
        return [entry.split("=", 1) for entry in self._entries() if entry.startswith(start) and "=" in entry]

    def get(self, name: str) -> str:
        found = self.under(name + "=")
        return found[-1][1] if found else ""

    def put(self, name: str, text: str) -> None:
        self._write([*self._without([name + "="]), name + "=" + text])

    def drop(self, starts: list[str]) -> None:
        """Every entry that begins in one of these ways."""
        self._write(self._without(starts))

    def _entries(self) -> list[str]:
        entries = self._stored.read().get("entries")
        return [entry for entry in entries if isinstance(entry, str)] if isinstance(entries, list) else []

    def _without(self, starts: list[str]) -> list[str]:
        unwanted = tuple(starts)
        return [entry for entry in self._entries() if not entry.startswith(unwanted)]

    def _write(self, entries: list[str]) -> None:
        if entries:
            self._stored.write({"entries": entries[-self._most :]})
        else:
            self._stored.clear()
