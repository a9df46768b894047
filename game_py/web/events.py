"""Turns the page's events into the presenter's intents."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import document, window
from javascript import JSON

from game_py.cursor import ARROWS
from game_py.web.world import bridge

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game_py.presenter import Presenter
    from game_py.web.screen import PageScreen


def is_doubled(click: Any) -> bool:
    return bool(click.detail > 1)


def is_plain(key_press: Any) -> bool:
    """Keys with Ctrl, Meta or Alt belong to the browser."""
    return not (key_press.ctrlKey or key_press.metaKey or key_press.altKey)


def on_press(element_id: str, action: Callable[[], None]) -> None:
    """A double tap on the button counts once."""

    def clicked(event: Any) -> None:
        event.stopPropagation()
        if not is_doubled(event):
            action()

    document.getElementById(element_id).addEventListener("click", clicked)


def run(presenter: Presenter, screen: PageScreen) -> None:
    def key_pressed(event: Any) -> None:
        key = event.key
        if not is_plain(event) or (key not in ARROWS and key != "Enter"):
            return
        # Left alone, a held Enter would click again and again.
        if key in ARROWS or event.repeat:
            event.preventDefault()
        if key in ARROWS and not event.repeat:
            focused = document.activeElement.getAttribute("data-card")
            presenter.arrow(key, int(focused) if focused else screen.cursor)

    screen.on_tap(lambda index, event: presenter.tap(index, event.detail == 2))
    on_press("restart", presenter.restart)
    document.addEventListener("keydown", key_pressed)
    window.addEventListener("resize", lambda event: presenter.resize())
    window.addEventListener("hashchange", lambda event: presenter.follow_address(window.location.hash))
    bridge.onMessage(lambda text: presenter.receive(JSON.parse(text)))
    presenter.start(window.location.hash)
    bridge.ready()
