"""Draws what the parlour adds to the page: its rail, word cards, the result and the sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import document

from game_py.web.fit import fit_word
from game_py.web.screen import PageScreen
from game_py.web.world import bridge

if TYPE_CHECKING:
    from collections.abc import Callable

    from game_py.grid import Grid
    from game_py.view import CardView


class ParlourPage(PageScreen):
    def __init__(self) -> None:
        super().__init__()
        self.dialog = document.getElementById("settings")
        self._attributes: dict[str, str | None] = {}

    def lay_out(self, grid: Grid) -> None:
        super().lay_out(grid)
        for card in self.cards:
            if card.face is not None:
                fit_word(card.front)

    def show_card(self, index: int, view: CardView) -> None:
        card = self.cards[index]
        drawn = card.face
        super().show_card(index, view)
        if card.face != drawn:
            fit_word(card.front)

    def set_attribute(self, element_id: str, name: str, value: str | None) -> None:
        key = element_id + " " + name
        if key not in self._attributes or self._attributes[key] != value:
            self._attributes[key] = value
            if value is None:
                document.getElementById(element_id).removeAttribute(name)
            else:
                document.getElementById(element_id).setAttribute(name, value)

    def set_sentences(self, element_id: str, text: str) -> None:
        element = document.getElementById(element_id)
        element.replaceChildren()
        for sentence in text.replace(". ", ".\n").splitlines():
            span = document.createElement("span")
            span.append(sentence)
            element.append(" " if element.hasChildNodes() else "", span)

    def list_pairs(self, pairs: list[tuple[int, int, bool]]) -> None:
        listing = document.getElementById("pair-list")
        listing.replaceChildren()
        blank_row = document.getElementById("pair-row").content.firstElementChild
        for one, other, slipped in pairs:
            row = blank_row.cloneNode(True)
            row.classList.toggle("slipped", slipped)
            row.classList.toggle("twins", one == other)
            row.children.item(0).appendChild(self.faces.item(one).cloneNode(True))
            if one != other:
                row.children.item(1).appendChild(self.faces.item(other).cloneNode(True))
            if not slipped:
                row.removeChild(row.lastElementChild)
            listing.appendChild(row)

    # The sheet

    def show(self, element_id: str, visible: bool) -> None:
        self.set_attribute(element_id, "hidden", None if visible else "")

    def show_setting(self, name: str, value: str) -> None:
        for control in self.dialog.querySelectorAll(f"input[name={name}]"):
            control.checked = control.getAttribute("value") == value

    def fill(self, element_id: str, text: str) -> None:
        document.getElementById(element_id).value = text

    def focus(self, element_id: str) -> None:
        document.getElementById(element_id).focus({"preventScroll": bridge.embedded})

    def copy_link(self, fragment: str, done: Callable[[bool], None]) -> None:
        link = bridge.addressWith(fragment)
        self.fill("link", link)
        bridge.copy(link, done)

    def open_sheet(self) -> None:
        self.dialog.showModal()

    def close_sheet(self) -> None:
        self.dialog.close()
