"""The events that only the parlour has."""

from typing import Any

from browser import document, window

from game_py.ports import ParlourIntents, SheetRules
from game_py.web.events import Controls, is_plain
from game_py.web.parlour_screen import ParlourPage
from game_py.web.sheet import SheetPage


class ParlourControls(Controls):
    _presenter: ParlourIntents
    _screen: ParlourPage

    def __init__(self, presenter: ParlourIntents, screen: ParlourPage) -> None:
        super().__init__(presenter, screen)
        self._sheet: SheetPage | None = None
        self.presses.update(felt=presenter.tap_felt, again=presenter.tap_felt)
        self.presses["gear"] = self._open_sheet

    def start(self) -> None:
        document.addEventListener("keydown", self._shortcut_pressed)
        document.addEventListener("visibilitychange", self._visibility_changed)
        window.addEventListener("pageshow", self._visibility_changed)
        window.addEventListener("pagehide", lambda event: self._presenter.pause("hidden", True))
        super().start()
        if document.hidden:
            self._visibility_changed()

    def rules_for(self, page: SheetPage) -> SheetRules:
        presenter: Any = self._presenter
        return page.serve(presenter)

    def use_key(self, key: str) -> None:
        if key in ("n", "N", "r", "R"):
            self._presenter.shortcut()

    def _open_sheet(self) -> None:
        if self._sheet is None:
            from game_py.web.sheet import SheetPage

            self._sheet = SheetPage(self._screen, self.presses)
            self._sheet.rules = self.rules_for(self._sheet)
        self._sheet.rules.open()

    def _shortcut_pressed(self, event: Any) -> None:
        if self._screen.is_covered or event.repeat or not is_plain(event):
            return
        self._screen.follows_keys = True
        self.use_key(event.key)
        if event.key == "Enter" and event.target.tagName not in ("BUTTON", "SUMMARY"):
            event.preventDefault()  # Focus may move to a card, which must not take this key too.
            self._presenter.tap_felt()
        self._screen.follows_keys = False

    def _visibility_changed(self, event: Any = None) -> None:
        self._presenter.pause("hidden", bool(document.hidden))
