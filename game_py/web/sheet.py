"""The settings sheet in the page. It is loaded when the gear is first pressed."""

from collections.abc import Callable
from typing import Any

from browser import document

from game_py.runner.runner import Runner
from game_py.runner.sheet import SettingsSheet
from game_py.web.events import is_plain
from game_py.web.parlour_screen import ParlourPage
from game_py.web.world import bridge

FOCUS_RING_PX = 6


class SheetPage:
    def __init__(self, runner: Runner, page: ParlourPage) -> None:
        self._runner, self._page, self._sheet = runner, page, SettingsSheet(runner, self)
        self._dialog = dialog = document.getElementById("settings")
        self._number = document.getElementById("deal-number")
        self._is_number_typed = self._is_backdrop_pressed = False
        self._shown_number = ""
        dialog.addEventListener("pointerdown", self._pressed)
        dialog.addEventListener("click", self._clicked)
        dialog.addEventListener("change", self._setting_changed)
        dialog.addEventListener("cancel", lambda event: self._sheet.close())
        dialog.addEventListener("close", self._was_closed)
        self._number.addEventListener("input", self._number_typed)
        self._number.addEventListener("keydown", self._key_pressed_in_number)
        page.show("copy-link", bridge.hosted)

    def open(self) -> None:
        self._is_number_typed, self._shown_number = False, self._number.value
        self._sheet.open()

    # Events

    def _pressed(self, event: Any) -> None:
        """The dialog's content covers it, so only the backdrop is the dialog itself."""
        self._is_backdrop_pressed = event.target.tagName == "DIALOG"

    def _clicked(self, event: Any) -> None:
        """By where it began too: a drag that selects text may end on the backdrop."""
        if self._is_backdrop_pressed and event.target.tagName == "DIALOG":
            self._sheet.close()

    def _was_closed(self, event: Any) -> None:
        """The browser may close a dialog without asking. This event comes late, so look first."""
        if self._sheet.is_open and not self._dialog.open:
            self._sheet.close()

    def _setting_changed(self, event: Any) -> None:
        control = event.target
        if control.getAttribute("type") in ("radio", "checkbox"):
            self._sheet.choose(
                control.getAttribute("name"), control.getAttribute("value" if control.checked else "data-off")
            )

    def _number_typed(self, event: Any) -> None:
        """From now on the box is the player's, whatever else is changed."""
        self._is_number_typed = True

    def _key_pressed_in_number(self, event: Any) -> None:
        if event.key == "Enter" and is_plain(event):
            bridge.swallow(event)  # The sheet may close, and the table must not take this key too.
            if not event.repeat:
                self._runner.press("deal-typed")

    # Drawing

    def show_status(self, text: str) -> None:
        self._page.set_text("share-status", text)
        if text:  # It takes its room from the part that scrolls.
            body, focused = self._dialog.querySelector(".sheet-body"), document.activeElement
            hidden = focused.getBoundingClientRect().bottom - body.getBoundingClientRect().bottom + FOCUS_RING_PX
            if hidden > 0 and body.contains(focused):
                body.scrollBy(0, hidden)

    def show_setting(self, name: str, value: str) -> None:
        for control in self._dialog.querySelectorAll(f"input[name={name}]"):
            control.checked = control.getAttribute("value") == value

    def offer_sizes(self, sizes: list[str]) -> None:
        for element in self._dialog.querySelectorAll("[data-size]"):
            element.hidden = element.getAttribute("data-size") not in sizes

    def typed_number(self) -> str | None:
        return self._number.value if self._is_number_typed or self._number.value != self._shown_number else None

    def show_number(self, text: str) -> None:
        self._number.value = self._shown_number = text

    def copy_link(self, fragment: str, done: Callable[[bool], None]) -> None:
        link = document.getElementById("link").value = bridge.addressWith(fragment)
        bridge.copy(link, done)

    def open_sheet(self) -> None:
        self._dialog.showModal()

    def close_sheet(self) -> None:
        self._dialog.close()
