"""Draws frames on the page. It keeps no game state, only what it last drew."""

from typing import Any

from browser import document, window

from game_py.ports import Places
from game_py.view import CardView, drawing_tree
from game_py.web.world import bridge


class CardElement:
    def __init__(self, button: Any) -> None:
        self.button = button
        self.front = button.querySelector(".front")
        self.face: int | None = None
        self.side = 0
        self.text_px = 0


class PageScreen:
    def __init__(self) -> None:
        self.cards: list[CardElement] = []
        self.follows_keys = False  # While the player's own key is being acted on.
        self.board = document.querySelector(".grid")
        self._rows: list[list[int]] = []
        for row in self.board.querySelectorAll(".row"):
            self._rows.append([self._adopt(button) for button in row.querySelectorAll(".card")])
        # A page that opens with no board has one row and one card in a template.
        model = self.board if self.cards else document.getElementById("blank-row").content
        self._blank_row = model.querySelector(".row").cloneNode(False)
        self._blank_card = model.querySelector(".card").cloneNode(True)
        self._blank_card.setAttribute("tabindex", "-1")
        self.cursor = 0

    def draw_face(self, card: CardElement, face: int) -> None:
        bridge.draw(card.front, drawing_tree(bridge.deck.faces[face].drawing), face)

    def is_wide(self) -> bool | None:
        width, height = window.innerWidth, window.innerHeight
        return bool(width > height) if width and height else None

    def lay_out(self, grid: Places) -> None:
        self.board.style.setProperty("--across", grid.across)
        self.board.style.setProperty("--down", grid.down)
        rows = grid.rows()
        # Moving a button cancels a click that has begun on it, so leave them be if possible.
        if rows != self._rows:
            self._rows = rows
            self._rebuild_rows(grid)

    def show_card(self, index: int, view: CardView) -> None:
        card, face = self.cards[index], view.face
        # A card that turns down keeps its old art for the turn; the stylesheet then hides it.
        if face is not None and (face != card.face or view.side != card.side):
            card.face, card.side = face, view.side
            self.draw_face(card, face)
        bridge.dress(card.button, view.classes, view.name, face is not None)

    def place_cursor(self, index: int) -> None:
        if index != self.cursor:
            bridge.passTabStop(self.cards[self.cursor].button, self.cards[index].button)
            self.cursor = index

    def focus_card(self, index: int) -> None:
        self.place_cursor(index)
        bridge.focus(self.cards[index].button, self.follows_keys)

    def set_text(self, element_id: str, text: str) -> None:
        bridge.setText(element_id, text)

    def announce(self, text: str) -> None:
        bridge.announce(text)

    def _adopt(self, button: Any) -> int:
        index = len(self.cards)
        button.setAttribute("data-card", index)
        self.cards.append(CardElement(button))
        return index

    def _rebuild_rows(self, grid: Places) -> None:
        had_focus = document.hasFocus() and self.board.contains(document.activeElement)
        while len(self.cards) < len(grid.places):
            self._adopt(self._blank_card.cloneNode(True))
        if self.cards:
            self.cards[self.cursor].button.setAttribute("tabindex", "0")
        self.board.replaceChildren()
        for indexes in self._rows:
            row = self._blank_row.cloneNode(False)
            for index in indexes:
                button = self.cards[index].button
                button.setAttribute("aria-rowindex", grid.places[index][0] + 1)
                button.setAttribute("aria-colindex", grid.places[index][1] + 1)
                row.appendChild(button)
            self.board.appendChild(row)
        if had_focus and self.cursor < len(grid.places):
            self.focus_card(self.cursor)
