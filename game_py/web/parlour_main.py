"""Starts the parlour, and wires the events that only it has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import document, window

from game_py.parlour.presenter import ParlourPresenter
from game_py.parlour.sheet import Sheet
from game_py.web.events import is_plain, on_press, run
from game_py.web.parlour_screen import ParlourPage
from game_py.web.storage import BrowserStorage
from game_py.web.world import BrowserClock, BrowserHost, bridge, read_config

if TYPE_CHECKING:
    from typing import Any

screen = ParlourPage()
presenter = ParlourPresenter(read_config(), screen, BrowserClock(), BrowserHost(), BrowserStorage())
sheet = Sheet(presenter, screen)


def key_pressed(event: Any) -> None:
    if not is_plain(event) or event.repeat:
        return
    if event.key in ("n", "N", "r", "R"):
        presenter.shortcut()
    elif event.key == "Enter" and event.target.tagName == "BODY" and not sheet.is_open:
        event.preventDefault()  # Focus is about to move to a card, which must not take this key too.
        presenter.tap_felt()


def key_pressed_in_sheet(event: Any) -> None:
    if not event.repeat or event.key != "Enter":
        event.stopPropagation()  # Arrows belong to the sheet's own controls.
    if event.key == "Enter" and event.target.getAttribute("id") == "deal-number":
        event.preventDefault()
        deal_typed()


def open_sheet() -> None:
    screen.show("copy-link", bridge.hosted)
    sheet.opened()
    screen.dialog.showModal()


def sheet_clicked(event: Any) -> None:
    # The dialog's content covers it, so only the backdrop is the dialog itself.
    if event.target.tagName == "DIALOG" and event.detail < 2:
        screen.close()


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
window.addEventListener("pageshow", visibility_changed)
screen.dialog.addEventListener("keydown", key_pressed_in_sheet)
screen.dialog.addEventListener("click", sheet_clicked)
screen.dialog.addEventListener("change", setting_changed)
screen.dialog.addEventListener("close", lambda event: sheet.closed())
on_press("felt", presenter.tap_felt)
on_press("gear", open_sheet)
on_press("close", screen.close)
on_press("clear", sheet.ask_to_clear)
on_press("clear-yes", lambda: sheet.answer(True))
on_press("clear-no", lambda: sheet.answer(False))
on_press("deal-typed", deal_typed)
on_press("copy-link", sheet.copy_link)
run(presenter, screen)
if document.hidden:
    visibility_changed()
