"""localStorage, which throws when it is blocked or full, and may hold anything."""

from __future__ import annotations

from typing import TYPE_CHECKING

from javascript import JSON

from game_py.web.world import bridge

if TYPE_CHECKING:
    from game_py.ports import Json


class BrowserStorage:
    def read(self, key: str) -> object:
        return JSON.parse(bridge.storage.read(key))

    def write(self, key: str, value: Json) -> bool:
        return bool(bridge.storage.write(key, JSON.stringify(value)))

    def remove(self, key: str) -> None:
        bridge.storage.remove(key)
