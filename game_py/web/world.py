"""The browser's clock, and the page around the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import document, window
from javascript import JSON

from game_py.seeds import SEED_COUNT

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game_py.ports import Json

# Made by the boot script, which alone handles other windows: Brython would probe their properties.
bridge = window.linnetBridge


def read_config() -> Any:
    return JSON.parse(document.getElementById("config").textContent)


class BrowserClock:
    def now(self) -> int:
        return int(window.performance.now())

    def today(self) -> int:
        date = window.Date.new()
        return int(date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate())

    def after(self, delay_ms: int, action: Callable[[], None]) -> int:
        return int(window.setTimeout(action, delay_ms))

    def cancel(self, pending: int) -> None:
        window.clearTimeout(pending)


class BrowserHost:
    def random_seed(self) -> int:
        return int(window.Math.random() * SEED_COUNT)

    def post(self, message: Json) -> None:
        bridge.post(JSON.stringify(message))
