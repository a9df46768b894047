"""Draws an author's own cards, in any activity. A `side` is 0 for a pair's first and 1 for its second."""

from collections.abc import Callable
from typing import Any

from browser import document

from game_py.cards.art import side_tree, text_tree
from game_py.cards.fit import LEGIBLE_PX, fit, largest_size
from game_py.cards.sides import has_picture
from game_py.schema import Document
from game_py.web.stored_deck import read_side
from game_py.web.world import bridge

LOUPE_PX = 20


def fit_text(holder: Any, largest: int | None = None) -> int:
    """Sets the text in an element, by measuring it in the player's own fonts. Its size, or 0 if it is not shown."""
    word = holder.querySelector(".word")
    box = word and word.parentElement
    if not box or not box.clientHeight:
        return 0
    largest = largest or largest_size(bridge.countLetters(word.textContent), holder.clientWidth, holder.clientHeight)
    return fit(lambda way, size: bool(bridge.fits(word, way, size)), largest, word.matches(".sum, .formula"))


def is_too_small(size: int) -> bool:
    return 0 < size < LEGIBLE_PX


class FacePainter:
    def __init__(self, game: Document) -> None:
        self._languages = game["options"]["deck_languages"]
        self._loupe = document.getElementById("loupe")
        self.can_hear: Callable[[int, int], bool] = lambda face, side: False

    def draw(self, holder: Any, face: int, side: int) -> None:
        """In place of what the element holds. On a card, `fit_text` comes next."""
        holder.replaceChildren(bridge.build(side_tree(read_side(face))))
        self.mark_language(holder, side)

    def add_speaker(self, holder: Any, face: int, side: int) -> None:
        """A button that plays the face, if it can be heard."""
        if self.can_hear(face, side):
            button = document.getElementById("speaker").content.firstElementChild.cloneNode(True)
            button.setAttribute("data-face", face)
            button.setAttribute("data-side", side)
            holder.prepend(button)

    def mark_language(self, element: Any, side: int | None) -> None:
        """With no side, it is the game's own."""
        if self._languages:
            element.setAttribute("lang", document.documentElement.lang if side is None else self._languages[side])

    def mark_announced(self, face: int, side: int) -> None:
        """So that a screen reader says the card's name, in what was just announced, in the card's language."""
        if self._languages:
            bridge.markLanguage(document.getElementById("live"), bridge.deck.labels[face], self._languages[side])

    def magnify(self, face: int | None, side: int = 0) -> None:
        """Shows a card's text again on the rail, or for None takes it away."""
        loupe = self._loupe
        loupe.hidden = face is None
        if face is None:
            loupe.replaceChildren()
            return
        loupe.replaceChildren(bridge.build(text_tree(read_side(face))))
        self.mark_language(loupe, side)
        if fit_text(loupe, LOUPE_PX) < LEGIBLE_PX - 2:  # A little smaller is better than a broken word.
            bridge.fits(loupe.firstElementChild, "anywhere", LEGIBLE_PX)  # It scrolls.

    def list_pairs(self, listing: Any, pairs: list[tuple[int, int, bool]]) -> None:
        """Two faces a row, and whether to mark it. A deck of identical pairs shows each once."""
        backs = bridge.deck.backs
        listing.replaceChildren()
        listing.classList.toggle("twins", backs == 1)
        listing.classList.toggle("marked", any(row[2] for row in pairs))
        blank_row = document.getElementById("pair-row").content.firstElementChild
        for one, other, marked in pairs:
            row = blank_row.cloneNode(True)
            row.classList.toggle("slipped", marked)
            for side, face in enumerate([one, other][:backs]):
                holder = row.children.item(side)
                self.draw(holder, face, side)
                self.add_speaker(holder, face, side)
                holder.classList.toggle("pictured", has_picture(read_side(face)))
            row.classList.toggle("side-by-side", bool(row.querySelector(".pictured + .pictured")))
            listing.appendChild(row)
        listing.classList.toggle("tiles", bool(listing.querySelector(".pictured")))
