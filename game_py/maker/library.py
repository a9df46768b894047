"""The drafts that a device holds, known by their headings."""

from typing import Any

from game_py.maker.ports import DraftStore
from game_py.maker.record import FORMATS

PREFIX = "linnet:draft:"
CLASS_PREFIX = "linnet:class:"
HEADING = {"revision": str, "edited": int, "name": str, "pairs": int}


class Library:
    def __init__(self, store: DraftStore) -> None:
        self._store = store

    def new_key(self) -> str:
        return PREFIX + self._store.unique()

    def heading(self, key: str) -> dict[str, Any]:
        """Empty for a draft that is missing, damaged or from a later version."""
        stored = self._store.read_heading(key)
        heading = stored.get("heading") if isinstance(stored, dict) and stored.get("format") in FORMATS else None
        if isinstance(heading, dict) and all(isinstance(heading.get(name), HEADING[name]) for name in HEADING):
            return heading
        return {}

    def headings(self) -> list[dict[str, Any]]:
        """Of every draft that this version can read, the latest first."""
        keys = [key for key in self._store.keys() if key.startswith(PREFIX)]  # noqa: SIM118
        found = [{**heading, "key": key} for key, heading in [(key, self.heading(key)) for key in keys] if heading]
        return sorted(found, key=lambda heading: -heading["edited"])

    def key_of_file(self, digest: str) -> str:
        """Of a draft that was opened from that game's file, or downloaded as it, and has not changed since."""
        return next((str(heading["key"]) for heading in self.headings() if heading.get("file") == digest), "")

    def delete(self, key: str) -> None:
        self._store.remove(key)
        self._store.remove(class_key(key))
        self._store.remove_media(key)


def class_key(draft_key: str) -> str:
    """Where the codes that were read for a draft are kept."""
    return CLASS_PREFIX + draft_key[len(PREFIX) :]
