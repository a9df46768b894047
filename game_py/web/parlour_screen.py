"""Draws what the parlour adds to the page: its rail and its result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import document

from game_py.web.screen import PageScreen
from game_py.web.world import bridge

if TYPE_CHECKING:
    from game_py.parlour.presenter import ParlourPresenter


class ParlourPage(PageScreen):
    def __init__(self) -> None:
        super().__init__()
        self._attributes: dict[str, str | None] = {}

    def serve(self, presenter: ParlourPresenter) -> None:
        """For a page that needs to know its presenter."""

    def set_attribute(self, element_id: str, name: str, value: str | None) -> None:
        key = element_id + " " + name
        if key not in self._attributes or self._attributes[key] != value:
            self._attributes[key] = value
            if value is None:
                document.getElementById(element_id).removeAttribute(name)
            else:
                document.getElementById(element_id).setAttribute(name, value)

    def set_sentences(self, element_id: str, text: str) -> None:
        bridge.setSentences(document.getElementById(element_id), text)

    def list_pairs(self, pairs: list[tuple[int, int, bool]]) -> None:
        """Only an author's own cards are listed."""
