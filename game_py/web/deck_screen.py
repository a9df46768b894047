"""A board with an author's own cards on it. A `side` is 0 for a pair's first and 1 for its second."""

from collections.abc import Callable
from typing import Any

from browser import document

from game_py.cards.art import side_tree, text_tree
from game_py.cards.fit import LEGIBLE_PX, SMALL_PX, fit, largest_size
from game_py.cards.sides import has_picture
from game_py.ports import Places
from game_py.schema import Document
from game_py.view import CardView
from game_py.web.parlour_screen import ParlourPage
from game_py.web.parlour_world import read_side
from game_py.web.screen import CardElement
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


class DeckPage(ParlourPage):
    def __init__(self, game: Document) -> None:
        ParlourPage.__init__(self, game)
        self.can_hear: Callable[[int, int], bool] = lambda face, side: False
        self._words = game["words"]
        self._language, self._languages = game["options"]["language"], game["options"]["deck_languages"]
        self._loupe = document.getElementById("loupe")
        self._attended: list[int] = []
        self._is_magnified = False
        bridge.whenFontsLoad(self.fit_all)

    def attend(self, cards: list[int]) -> None:
        self._attended = cards[:]
        self._draw_loupe()

    def is_hard_to_read(self, index: int) -> bool:
        return 0 < self.cards[index].text_px < LEGIBLE_PX

    def draw_face(self, card: CardElement, face: int) -> None:
        self.draw_side(card.front, face, card.side)
        card.text_px = fit_text(card.front)

    def draw_side(self, holder: Any, face: int, side: int) -> None:
        """In place of what the element holds."""
        holder.replaceChildren(bridge.build(side_tree(read_side(face))))
        self.mark_language(holder, side)

    def fit_all(self) -> None:
        for card in self.cards:
            if card.face is not None:
                card.text_px = fit_text(card.front)
        self._draw_loupe()

    def lay_out(self, grid: Places) -> None:
        ParlourPage.lay_out(self, grid)
        self.fit_all()

    def show_card(self, index: int, view: CardView) -> None:
        ParlourPage.show_card(self, index, view)
        self.mark_language(self.cards[index].button, None if view.face is None else view.side)

    def announce(self, text: str) -> None:
        bridge.announce(text)
        card = self.cards[self._attended[-1]] if self._attended and self._languages else None
        if card is not None and card.face is not None:
            self.mark_announced(card.face, card.side)

    def list_pairs(self, pairs: list[tuple[int, int, bool]], mark: str = "") -> None:
        """A deck of identical pairs shows each once."""
        listing, backs = document.getElementById("pair-list"), bridge.deck.backs
        listing.replaceChildren()
        if not pairs:
            return
        listing.classList.toggle("twins", backs == 1)
        listing.classList.toggle("marked", any(row[2] for row in pairs))
        blank_row = document.getElementById("pair-row").content.firstElementChild
        blank_row.lastElementChild.textContent = self._words[mark]
        for one, other, marked in pairs:
            row = blank_row.cloneNode(True)
            row.classList.toggle("slipped", marked)
            for side, face in enumerate([one, other][:backs]):
                holder = row.children.item(side)
                self.draw_side(holder, face, side)
                self._add_speaker(holder, face, side)
                holder.classList.toggle("pictured", has_picture(read_side(face)))
            row.classList.toggle("side-by-side", bool(row.querySelector(".pictured + .pictured")))
            listing.appendChild(row)
        listing.classList.toggle("tiles", bool(listing.querySelector(".pictured")))

    def mark_language(self, element: Any, side: int | None) -> None:
        """With no side, it is the game's own."""
        if self._languages:
            element.setAttribute("lang", self._language if side is None else self._languages[side])

    def mark_announced(self, face: int, side: int) -> None:
        """So that a screen reader says the card's name, in what was just announced, in the card's language."""
        if self._languages:
            bridge.markLanguage(document.getElementById("live"), bridge.deck.labels[face], self._languages[side])

    def _add_speaker(self, holder: Any, face: int, side: int) -> None:
        if self.can_hear(face, side):
            button = document.getElementById("speaker").content.firstElementChild.cloneNode(True)
            button.setAttribute("data-face", face)
            button.setAttribute("data-side", side)
            holder.prepend(button)

    def _draw_loupe(self) -> None:
        """Shows again, on the rail, the text of each card in hand that is too small."""
        small = [self.cards[index] for index in self._attended if self.is_hard_to_read(index)]
        if not (small or self._is_magnified):
            return
        self._is_magnified, loupe = bool(small), self._loupe
        loupe.hidden = not small
        loupe.replaceChildren(*[bridge.build(["div", {}, text_tree(read_side(card.face or 0))]) for card in small])
        for place, card in enumerate(small):
            line = loupe.children.item(place)
            self.mark_language(line, card.side)
            if fit_text(line, LOUPE_PX) < SMALL_PX:  # A little smaller is better than a broken word.
                bridge.fits(line.firstElementChild, "anywhere", LEGIBLE_PX)  # It scrolls.
