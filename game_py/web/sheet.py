"""The settings sheet in the page. It is loaded when the gear is first pressed."""

from collections.abc import Callable
from typing import Any

from browser import document

from game_py.parlour.presenter import ParlourPresenter
from game_py.parlour.sheet import SettingsSheet
from game_py.ports import SheetRules
from game_py.web.events import is_plain
from game_py.web.parlour_screen import ParlourPage
from game_py.web.world import bridge

FOCUS_RING_PX = 6


class SheetPage:
    rules: SheetRules

    def __init__(self, page: ParlourPage, presses: dict[str, Callable[[], None]]) -> None:
        self._page = page
        self._dialog = dialog = document.getElementById("settings")
        self._presses = presses
        presses["close"] = self._close
        dialog.addEventListener("pointerdown", self._pressed)
        dialog.addEventListener("change", self._setting_changed)
        dialog.addEventListener("cancel", lambda event: self._close())
        dialog.addEventListener("close", self._was_closed)

    def serve(self, presenter: ParlourPresenter) -> SettingsSheet:
        """Brings to life the settings of the game of pairs."""
        sheet, presses, number = SettingsSheet(presenter, self), self._presses, document.getElementById("deal-number")

        def key_pressed_in_number(event: Any) -> None:
            if event.key == "Enter" and is_plain(event):
                bridge.swallow(event)  # The sheet may close, and the table must not take this key too.
                if not event.repeat:
                    sheet.deal_typed(number.value)

        presses["clear"] = sheet.ask_to_clear
        presses["clear-yes"] = lambda: sheet.answer(True)
        presses["clear-no"] = lambda: sheet.answer(False)
        presses["deal-typed"] = lambda: sheet.deal_typed(number.value)
        presses["copy-link"] = sheet.copy_link
        number.addEventListener("input", lambda event: sheet.type_number())
        number.addEventListener("keydown", key_pressed_in_number)
        self.show("copy-link", bridge.hosted)
        return sheet

    def _close(self) -> None:
        self.rules.close()

    # Events

    def _pressed(self, event: Any) -> None:
        """The dialog's content covers it, so only the backdrop is the dialog itself."""
        self._presses.pop("settings", None)
        if event.target.tagName == "DIALOG":  # By where it began: a drag that selects text may end there too.
            self._presses["settings"] = self._close

    def _was_closed(self, event: Any) -> None:
        """The browser may close a dialog without asking. This event comes late, so look first."""
        if self.rules.is_open and not self._dialog.open:
            self.rules.close()

    def _setting_changed(self, event: Any) -> None:
        control = event.target
        if control.getAttribute("type") in ("radio", "checkbox"):
            value = control.getAttribute("value" if control.checked else "data-off")
            self.rules.choose(control.getAttribute("name"), value)

    # Drawing

    def set_text(self, element_id: str, text: str) -> None:
        self._page.set_text(element_id, text)

    def show_status(self, text: str) -> None:
        self._page.set_text("share-status", text)
        if text:  # It takes its room from the part that scrolls.
            body, focused = self._dialog.querySelector(".sheet-body"), document.activeElement
            hidden = focused.getBoundingClientRect().bottom - body.getBoundingClientRect().bottom + FOCUS_RING_PX
            if hidden > 0 and body.contains(focused):
                body.scrollBy(0, hidden)

    def show(self, element_id: str, visible: bool) -> None:
        self._page.set_attribute(element_id, "hidden", None if visible else "")

    def show_setting(self, name: str, value: str) -> None:
        for control in self._dialog.querySelectorAll(f"input[name={name}]"):
            control.checked = control.getAttribute("value") == value

    def offer_sizes(self, sizes: list[str]) -> None:
        for element in self._dialog.querySelectorAll("[data-size]"):
            element.hidden = element.getAttribute("data-size") not in sizes

    def fill(self, element_id: str, text: str) -> None:
        document.getElementById(element_id).value = text

    def focus(self, element_id: str) -> None:
        document.getElementById(element_id).focus({"preventScroll": bridge.embedded})

    def copy_link(self, fragment: str, done: Callable[[bool], None]) -> None:
        link = bridge.addressWith(fragment)
        self.fill("link", link)
        bridge.copy(link, done)

    def open_sheet(self) -> None:
        self._page.is_covered = True
        self._dialog.showModal()

    def close_sheet(self) -> None:
        self._page.is_covered = False
        self._dialog.close()
