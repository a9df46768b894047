"""The events that only the parlour has."""

from typing import Any

from browser import document, window

from game_py.plumbing import imported
from game_py.runner.runner import HIDDEN, Runner
from game_py.web.events import Controls, is_plain
from game_py.web.parlour_screen import ParlourPage
from game_py.web.world import bridge


class ParlourControls(Controls):
    _screen: ParlourPage

    def __init__(self, runner: Runner, screen: ParlourPage) -> None:
        Controls.__init__(self, runner, screen)
        self._runner = runner
        self._sheet: Any = None

    def start(self) -> None:
        document.addEventListener("keydown", self._other_key_pressed)
        document.addEventListener("visibilitychange", self._visibility_changed)
        window.addEventListener("pageshow", self._visibility_changed)
        window.addEventListener("pagehide", lambda event: self._runner.pause(HIDDEN, True))
        Controls.start(self)
        if document.hidden:
            self._visibility_changed()

    def ready(self) -> None:
        self._screen.is_blind = True
        Controls.ready(self)
        self._screen.is_blind = False

    def press(self, control: str) -> None:
        if control == "gear":
            self._sheet = self._sheet or imported("game_py.web.sheet:SheetPage")(self._runner, self._screen)
            self._sheet.open()
        elif control == "felt":
            self._runner.activity.tap_felt()
        else:
            self._runner.press(control)

    def _other_key_pressed(self, event: Any) -> None:
        if bridge.hasOwnKeys(event) or event.repeat or not is_plain(event):
            return
        self._screen.follows_keys = True
        self._runner.activity.key(event.key)
        if event.key == "Enter" and event.target.tagName not in ("BUTTON", "SUMMARY"):
            event.preventDefault()  # Focus may move to a card, which must not take this key too.
            self._runner.activity.tap_felt()
        self._screen.follows_keys = False

    def _visibility_changed(self, event: Any = None) -> None:
        self._runner.pause(HIDDEN, bool(document.hidden))
