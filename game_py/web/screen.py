"""Draws frames on the page. It keeps no game state, only what it last drew."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import document, window

from game_py.view import drawing_tree
from game_py.web.world import bridge

if TYPE_CHECKING:
    from typing import Any

    from game_py.grid import Grid
    from game_py.view import CardView

NO_BREAK_SPACE = "\u00a0"


class CardElement:
    def __init__(self, button: Any) -> None:
        self.button = button
        self.front = button.querySelector(".front")
        self.face: int | None = None
        self.classes = self.name = ""


class PageScreen:
    def __init__(self) -> None:
        self.cards: list[CardElement] = []
        self.follows_keys = False  # While the player's own key is being acted on.
        self.is_covered = False  # By something with keys of its own.
        self._grid = document.querySelector(".grid")
        self._rows: list[list[int]] = []
        for row in self._grid.querySelectorAll(".row"):
            self._rows.append([self._adopt(button) for button in row.querySelectorAll(".card")])
        self._blank_card = self.cards[0].button.cloneNode(True)
        self._blank_card.setAttribute("tabindex", "-1")
        self._marks_pressed = self._blank_card.hasAttribute("aria-pressed")
        self.cursor = 0
        self._texts: dict[str, str] = {}
        self.live = document.getElementById("live")
        self._announced = ""

    def art(self, face: int) -> Any:
        return bridge.build(drawing_tree(bridge.deck.faces[face].drawing))

    def is_wide(self) -> bool | None:
        width, height = window.innerWidth, window.innerHeight
        return bool(width > height) if width and height else None

    def lay_out(self, grid: Grid) -> None:
        self._grid.style.setProperty("--across", grid.across)
        self._grid.style.setProperty("--down", grid.down)
        rows = grid.rows()
        # Moving a button cancels a click that has begun on it, so leave them be if possible.
        if rows != self._rows:
            self._rows = rows
            self._rebuild_rows(grid)

    def show_card(self, index: int, view: CardView) -> None:
        card = self.cards[index]
        # A card that turns down keeps its old art for the turn; the stylesheet then hides it.
        if view.face is not None and view.face != card.face:
            card.face = view.face
            card.front.replaceChildren(self.art(view.face))
        if view.classes == card.classes and view.name == card.name:
            return
        card.classes, card.name = view.classes, view.name
        card.button.setAttribute("class", view.classes)
        card.button.setAttribute("aria-label", view.name)
        if self._marks_pressed:
            card.button.setAttribute("aria-pressed", "false" if view.face is None else "true")

    def place_cursor(self, index: int) -> None:
        if index != self.cursor:
            self.cards[self.cursor].button.setAttribute("tabindex", "-1")
            self.cards[index].button.setAttribute("tabindex", "0")
            self.cursor = index

    def focus_cursor(self) -> None:
        bridge.focus(self.cards[self.cursor].button, self.follows_keys)

    def set_text(self, element_id: str, text: str) -> None:
        if self._texts.get(element_id) != text:
            self._texts[element_id] = text
            document.getElementById(element_id).replaceChildren(text)

    def announce(self, text: str) -> None:
        # Some screen readers stay silent unless the text differs.
        self._announced = text + NO_BREAK_SPACE if text == self._announced else text
        self.live.replaceChildren(self._announced)

    def _adopt(self, button: Any) -> int:
        index = len(self.cards)
        button.setAttribute("data-card", index)
        self.cards.append(CardElement(button))
        return index

    def _rebuild_rows(self, grid: Grid) -> None:
        had_focus = document.hasFocus() and self._grid.contains(document.activeElement)
        while len(self.cards) < len(grid.places):
            self._adopt(self._blank_card.cloneNode(True))
        blank_row = self._grid.firstElementChild
        self._grid.replaceChildren()
        for indexes in self._rows:
            row = blank_row.cloneNode(False)
            for index in indexes:
                button = self.cards[index].button
                button.setAttribute("aria-rowindex", grid.places[index][0] + 1)
                button.setAttribute("aria-colindex", grid.places[index][1] + 1)
                row.appendChild(button)
            self._grid.appendChild(row)
        if had_focus:
            self.focus_cursor()
