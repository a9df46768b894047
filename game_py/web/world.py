"""The browser's clock, the game's document, and the page around the game."""

from collections.abc import Callable
from typing import Any

from browser import window
from javascript import JSON

from game_py.document.version import format_fault
from game_py.ports import Json
from game_py.seeds import SEED_COUNT

# Made by the boot script, which alone handles other windows: Brython would probe their properties.
bridge = window.linnetBridge


def read_document() -> Any:
    """None, once the player has been told why, if it cannot be played."""
    document = JSON.parse(bridge.documentWithoutDeck())
    fault = format_fault(document.get("format"))
    if fault:
        bridge.fail(fault)
        return None
    # The deck's lists stay JavaScript's own: turning thousands of rows into Python's would take seconds.
    deck = bridge.deck
    document["deck"] = {"labels": deck.labels, "pairs": deck.pairs, "partners": deck.partners, "backs": deck.backs}
    document["deck"].update(shuffle=bridge.shuffled, faces=deck.faces, media=deck.media)
    if "learn" in document["parts"]:
        document["deck"].update(JSON.parse(bridge.activities.keysAndUnits()))
    return document


class BrowserClock:
    def now(self) -> int:
        return int(bridge.now())

    def today(self) -> int:
        date = window.Date.new()
        return int(date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate())

    def local_minutes(self) -> int:
        return int(bridge.localMinutes())

    def after(self, delay_ms: int, action: Callable[[], None]) -> int:
        return int(window.setTimeout(action, delay_ms))

    def cancel(self, pending: int) -> None:
        window.clearTimeout(pending)


class BrowserHost:
    def random_seed(self) -> int:
        return int(window.Math.random() * SEED_COUNT)

    def post(self, message: Json) -> None:
        bridge.post(JSON.stringify(message))
