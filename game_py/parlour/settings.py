"""The player's choices, over the packed defaults."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.parlour.shelf import Shelf

if TYPE_CHECKING:
    from game_py.config import ParlourConfig
    from game_py.ports import Storage

CHOICES = {
    "mode": ["solo", "two", "computer"],
    "first": ["1", "2", "alternate"],
    "strength": ["gentle", "steady", "perfect"],
    "miss": ["timed", "held"],
    "shortcuts": ["on", "off"],
}


class Settings:
    def __init__(self, storage: Storage, config: ParlourConfig) -> None:
        self._shelf = Shelf(storage, f"settings:{config['deck_key']}:{config['options_key']}")
        self._choices = dict(CHOICES, size=list(config["boards"]))
        self.values = dict(config["settings"])
        stored = self._shelf.read()
        for name in self._choices:
            self.use(name, stored.get(name))

    def allows(self, name: str, value: object) -> bool:
        return isinstance(value, str) and value in self._choices[name]

    def use(self, name: str, value: object) -> None:
        """For this visit only. A value that is not on offer changes nothing."""
        if self.allows(name, value):
            self.values[name] = str(value)

    def choose(self, name: str, value: str) -> None:
        self.use(name, value)
        record = self._shelf.read()
        record[name] = self.values[name]
        self._shelf.write(record)
