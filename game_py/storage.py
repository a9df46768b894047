"""One versioned record in storage that may be blocked, full, damaged or from a later version."""

from typing import Any

from game_py.ports import Json, Storage

FORMAT = 1


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**50


def section(record: Json, name: str) -> dict[str, Any]:
    """The dictionary under `name`, made afresh if it is missing or damaged."""
    if not isinstance(record.get(name), dict):
        record[name] = {}
    found: dict[str, Any] = record[name]
    return found


def _format_of(stored: object) -> int:
    found = stored.get("format") if isinstance(stored, dict) else None
    return found if isinstance(found, int) else 0


class StoredRecord:
    """Callers read just before they write, so that another tab's changes are kept."""

    def __init__(self, storage: Storage, key: str) -> None:
        self._storage = storage
        self._key = "linnet:" + key
        # What the last write failed to store, which lasts as long as the page.
        self._unsaved: Json | None = None

    def read(self) -> Json:
        if self._unsaved is not None:
            return self._unsaved
        stored = self._storage.read(self._key)
        return stored if isinstance(stored, dict) and _format_of(stored) == FORMAT else {}

    def write(self, record: Json) -> bool:
        record["format"] = FORMAT
        is_saved = not self._is_newer() and self._storage.write(self._key, record)
        self._unsaved = None if is_saved else record
        return is_saved

    def clear(self) -> None:
        self._unsaved = None
        if not self._is_newer():
            self._storage.remove(self._key)

    def _is_newer(self) -> bool:
        return _format_of(self._storage.read(self._key)) > FORMAT
