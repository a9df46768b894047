"""Starts the parlour, and wires the events that only it has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import document, window

from game_py.parlour.presenter import ParlourPresenter
from game_py.parlour.sheet import Sheet
from game_py.web.events import is_doubled, is_plain, on_press, run
from game_py.web.parlour_screen import ParlourPage
from game_py.web.parlour_world import BrowserStorage, ParlourBrowserHost
from game_py.web.world import BrowserClock, bridge, read_config

if TYPE_CHECKING:
    from typing import Any

screen = ParlourPage()
presenter = ParlourPresenter(read_config(), screen, BrowserClock(), ParlourBrowserHost(), BrowserStorage())
sheet = Sheet(presenter, screen)


def key_pressed(event: Any) -> None:
    if sheet.is_open:
        key_pressed_in_sheet(event)
    elif is_plain(event) and not event.repeat:
        if event.key in ("n", "N", "r", "R"):
            presenter.shortcut()
        elif event.key == "Enter" and event.target.tagName != "BUTTON":
            event.preventDefault()  # Focus may move to a card, which must not take this key too.
            presenter.tap_felt()


def key_pressed_in_sheet(event: Any) -> None:
    event.stopImmediatePropagation()  # Arrows belong to the sheet's own controls.
    if event.key == "Enter" and event.repeat:
        event.preventDefault()
    elif event.key == "Enter" and event.target.getAttribute("id") == "deal-number":
        event.preventDefault()
        deal_typed()


def open_sheet() -> None:
    screen.show("copy-link", bridge.hosted)
    sheet.open()


def close_on_backdrop_tap() -> None:
    """The dialog's content covers it, so only the backdrop is the dialog itself."""
    began_outside = False  # A drag that selects text may end there too.

    def pressed(event: Any) -> None:
        nonlocal began_outside
        began_outside = event.target.tagName == "DIALOG"

    def clicked(event: Any) -> None:
        if began_outside and event.target.tagName == "DIALOG" and not is_doubled(event):
            sheet.close()

    screen.dialog.addEventListener("pointerdown", pressed)
    screen.dialog.addEventListener("click", clicked)


def sheet_was_closed(event: Any) -> None:
    """The browser may close a dialog without asking. This event comes late, so look first."""
    if sheet.is_open and not screen.dialog.open:
        sheet.close()


def setting_changed(event: Any) -> None:
    control = event.target
    if control.getAttribute("type") in ("radio", "checkbox"):
        sheet.choose(control.getAttribute("name"), control.getAttribute("value" if control.checked else "data-off"))


def deal_typed() -> None:
    sheet.deal_typed(document.getElementById("deal-number").value)


def visibility_changed(event: Any = None) -> None:
    presenter.pause("hidden", bool(document.hidden))


document.addEventListener("keydown", key_pressed)
document.addEventListener("visibilitychange", visibility_changed)
window.addEventListener("pagehide", lambda event: presenter.pause("hidden", True))
document.fonts.addEventListener("loadingdone", lambda event: presenter.resize())  # Words are fitted again.
window.addEventListener("pageshow", visibility_changed)
close_on_backdrop_tap()
screen.dialog.addEventListener("change", setting_changed)
screen.dialog.addEventListener("cancel", lambda event: sheet.close())
screen.dialog.addEventListener("close", sheet_was_closed)
on_press("felt", presenter.tap_felt)
on_press("gear", open_sheet)
on_press("close", sheet.close)
on_press("clear", sheet.ask_to_clear)
on_press("clear-yes", lambda: sheet.answer(True))
on_press("clear-no", lambda: sheet.answer(False))
on_press("deal-typed", deal_typed)
on_press("copy-link", sheet.copy_link)
run(presenter, screen)
if document.hidden:
    visibility_changed()
