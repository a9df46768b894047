"""The player's choices, over the packed defaults."""

from game_py.ports import Storage
from game_py.runner.sitting import Selection
from game_py.schema import Document
from game_py.storage import StoredRecord

CHOICES = {
    "mode": ["solo", "two", "computer"],
    "first": ["1", "2", "alternate"],
    "strength": ["gentle", "steady", "perfect"],
    "miss": ["timed", "held"],
    "shortcuts": ["on", "off"],
    "numbers": ["on", "off"],
    "review": ["on", "off"],  # Only in a game that is packed with it off.
}


class Settings:
    def __init__(self, storage: Storage, document: Document, selection: Selection) -> None:
        self._stored = StoredRecord(storage, f"settings:{selection.key}:{document['options_key']}")
        self._choices = dict(CHOICES, size=list(selection.boards), mode=document["modes"])
        self.packed = dict(document["settings"], size=selection.size)
        self.restore()

    def restore(self) -> None:
        """Back to the player's own, from any that were only for this visit."""
        self.values = dict(self.packed)
        stored = self._stored.read()
        for name in self.packed:
            self.use(name, stored.get(name))
        self.last_starter = 0 if stored.get("last_starter") == 0 else 1

    def allows(self, name: str, value: object) -> bool:
        return isinstance(value, str) and value in self._choices.get(name, [])

    def use(self, name: str, value: object) -> None:
        """For this visit only. A value that is not on offer changes nothing."""
        if self.allows(name, value):
            self.values[name] = str(value)

    def choose(self, name: str, value: str) -> None:
        self.use(name, value)
        self._store(name, self.values[name])

    def next_starter(self) -> int:
        if self.values["mode"] == "solo":
            return 0
        return 1 - self.last_starter if self.values["first"] == "alternate" else int(self.values["first"]) - 1

    def store_last_starter(self) -> None:
        """So that taking turns outlasts a reload, even of a finished game."""
        if self.values["first"] == "alternate":
            self._store("last_starter", self.last_starter)

    def _store(self, name: str, value: object) -> None:
        record = self._stored.read()
        record[name] = value
        self._stored.write(record)
