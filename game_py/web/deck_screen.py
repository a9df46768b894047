"""Draws an author's own cards: their words and pictures, the loupe for small text, and the list after a win."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import document

from game_py.cards.art import side_tree, text_tree
from game_py.cards.fit import LEGIBLE_PX, fit, largest_size
from game_py.cards.stored import side_of
from game_py.listener import Listener
from game_py.plumbing import from_json
from game_py.web.parlour_screen import ParlourPage
from game_py.web.world import bridge

if TYPE_CHECKING:
    from typing import Any

    from game_py.document.schema import Document, Side
    from game_py.grid import Grid
    from game_py.parlour.presenter import ParlourPresenter
    from game_py.table import Reveal
    from game_py.view import CardView

LOUPE_PX = 20


class _Items:
    """One of the deck's lists, made Python's own an item at a time."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getitem__(self, index: int) -> Any:
        return from_json(bridge.deckItem(self._name, index))


STORED_DECK: Any = {name: _Items(name) for name in ("labels", "faces", "media")}


def read_side(face: int) -> Side:
    return side_of(STORED_DECK, face)


def fit_text(holder: Any, largest: int | None = None) -> int:
    """Sets the text in an element, by measuring it in the player's own fonts. Its size, or 0 if it is not shown."""
    word = holder.querySelector(".word")
    box = word and word.parentElement
    if not box or not box.clientHeight:
        return 0
    largest = largest or largest_size(bridge.countLetters(word.textContent), holder.clientWidth, holder.clientHeight)
    return fit(lambda way, size: bool(bridge.fits(word, way, size)), largest, word.matches(".sum, .formula"))


class DeckPage(ParlourPage, Listener):
    _presenter: ParlourPresenter

    def __init__(self, game: Document) -> None:
        super().__init__()
        self._languages = game["options"]["deck_languages"]
        self._loupe = document.getElementById("loupe")
        self._sizes: dict[int, int] = {}  # Of each card's text.
        self._last_turned: int | None = None

    def serve(self, presenter: ParlourPresenter) -> None:
        self._presenter = presenter
        presenter.listeners.append(self)
        bridge.whenFontsLoad(self._fit_all)

    # Cards

    def art(self, face: int) -> Any:
        return bridge.build(side_tree(read_side(face)))

    def lay_out(self, grid: Grid) -> None:
        super().lay_out(grid)
        self._fit_all()

    def show_card(self, index: int, view: CardView) -> None:
        card = self.cards[index]
        drawn = card.face
        super().show_card(index, view)
        if self._languages:
            language = self._language_of(index)
            card.front.setAttribute("lang", language)
            card.button.setAttribute("lang", document.documentElement.lang if view.face is None else language)
        if card.face != drawn:
            self._sizes[index] = fit_text(card.front)

    def set_attribute(self, element_id: str, name: str, value: str | None) -> None:
        changes_silence = name == "data-silent" and self._attributes.get("table data-silent") != value
        super().set_attribute(element_id, name, value)
        if changes_silence:
            self._fit_all()  # Sounds' names have come or gone.

    def announce(self, text: str) -> None:
        super().announce(text)
        if self._languages and self._last_turned is not None:
            name = self._presenter.deck.labels[self._presenter.table.cards[self._last_turned].face]
            bridge.markLanguage(self.live, name, self._language_of(self._last_turned))

    def _language_of(self, index: int) -> str:
        return self._languages[self._presenter.table.cards[index].back]

    def _fit_all(self) -> None:
        for index, card in enumerate(self.cards):
            if card.face is not None:
                self._sizes[index] = fit_text(card.front)
        self._draw_loupe()

    # The loupe

    def on_table(self, first: bool) -> None:
        showing = self._presenter.table.showing  # A resumed game may have an open card.
        self._last_turned = showing[-1] if showing else None
        self._draw_loupe()

    def on_turn(self, reveal: Reveal) -> None:
        self._last_turned = reveal.index
        self._draw_loupe()

    def on_change(self) -> None:
        if self._last_turned is not None and not self._presenter.table.is_up(self._last_turned):
            self._last_turned = None
            self._draw_loupe()

    def _draw_loupe(self) -> None:
        index = self._last_turned
        wanted = index is not None and 0 < self._sizes.get(index, 0) < LEGIBLE_PX and not self._presenter.table.cleared
        self.set_attribute("loupe", "hidden", None if wanted else "")
        if wanted and index is not None:
            self._loupe.replaceChildren(bridge.build(text_tree(read_side(self._presenter.table.cards[index].face))))
            if self._languages:
                self._loupe.setAttribute("lang", self._language_of(index))
            if fit_text(self._loupe, LOUPE_PX) < LEGIBLE_PX:
                bridge.fits(self._loupe.firstElementChild, "anywhere", LEGIBLE_PX)  # It scrolls.
        else:
            self._loupe.replaceChildren()

    # The list

    def list_pairs(self, pairs: list[tuple[int, int, bool]]) -> None:
        listing = document.getElementById("pair-list")
        listing.replaceChildren()
        listing.classList.toggle("twins", self._presenter.deck.backs == 1)
        blank_row = document.getElementById("pair-row").content.firstElementChild
        for one, other, slipped in pairs:
            row = blank_row.cloneNode(True)
            row.classList.toggle("slipped", slipped)
            for side, face in enumerate([one, other][: self._presenter.deck.backs]):
                row.children.item(side).appendChild(self.art(face))
                if self._languages:
                    row.children.item(side).setAttribute("lang", self._languages[side])
            if not slipped:
                row.removeChild(row.lastElementChild)
            listing.appendChild(row)
