"""Turns the page's events into the presenter's intents."""

from typing import Any

from browser import document, window
from javascript import JSON

from game_py.ports import Intents
from game_py.taps import Taps
from game_py.web.screen import PageScreen
from game_py.web.world import bridge

CLICKING_KEYS = ("Enter", " ")
SAME_PRESS_MS = 100


def is_plain(key_press: Any) -> bool:
    """Keys with Ctrl, Meta or Alt belong to the browser."""
    return not (key_press.ctrlKey or key_press.metaKey or key_press.altKey)


class Controls:
    def __init__(self, presenter: Intents, screen: PageScreen) -> None:
        self._presenter = presenter
        self._screen = screen
        self._taps = Taps()
        self._last_tap_pressed = False
        self._browsers_key = ""  # Held down with a modifier. A button would still make a click of it.
        self._browsers_click_until = 0

    def start(self) -> None:
        presenter = self._presenter
        window.addEventListener("click", self._clicked, True)
        document.addEventListener("keydown", self._key_pressed)
        document.addEventListener("keyup", self._key_released)
        window.addEventListener("resize", lambda event: presenter.resize())
        window.addEventListener("hashchange", lambda event: presenter.follow_address(window.location.hash))
        bridge.onMessage(lambda text: presenter.receive(JSON.parse(text)))
        presenter.start(window.location.hash)
        self.ready()

    def ready(self) -> None:
        """Plays the taps and keys that came early."""
        bridge.ready()

    def press(self, control: str) -> None:
        """A button, or the felt, by its id."""
        if control == "restart":
            self._presenter.restart()

    def _clicked(self, event: Any) -> None:
        click = bridge.describe(event)
        count = click.count
        if count == 0 and self._browsers_click_until > bridge.now():
            self._browsers_click_until = 0
            bridge.swallow(event)
            return
        doubled = self._taps.is_doubled(click.time, click.x, click.y, count)
        card, press = click.card, click.control
        if doubled and (self._last_tap_pressed or press):
            # Whatever the first tap brought under the finger, such as the sheet, must not take the second.
            bridge.swallow(event)
            return
        if count and not doubled and (press or card >= 0):
            self._taps.count(click.time, click.x, click.y)
            self._last_tap_pressed = card < 0
        self._screen.follows_keys = count == 0 and event.isTrusted
        if card >= 0:
            self._presenter.tap(card, doubled)
        elif press:
            self.press(press)
        self._screen.follows_keys = False

    def _key_pressed(self, event: Any) -> None:
        key = event.key
        self._browsers_key, self._browsers_click_until = "", 0
        if not is_plain(event):
            if key in CLICKING_KEYS:
                self._browsers_key = key
                self._browsers_click_until = bridge.now() + SAME_PRESS_MS
        elif key == "Enter" and event.repeat:
            event.preventDefault()  # Left alone, it would click again and again.
        elif key.startswith("Arrow") and not bridge.hasOwnKeys(event):
            event.preventDefault()
            if not event.repeat:
                focused = document.activeElement.getAttribute("data-card")
                self._screen.follows_keys = True
                self._presenter.arrow(key, int(focused) if focused else self._screen.cursor)
                self._screen.follows_keys = False

    def _key_released(self, event: Any) -> None:
        """Space clicks as it comes up, and Enter has by then."""
        clicks_now = event.key == " " and (self._browsers_key == " " or not is_plain(event))
        self._browsers_click_until = bridge.now() + SAME_PRESS_MS if clicks_now else 0
