"""What the parlour adds to the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.web.screen import PageScreen

if TYPE_CHECKING:
    from game_py.parlour.play import ParlourPlay


class ParlourPage(PageScreen):
    def serve(self, play: ParlourPlay) -> None:
        """For a page that needs to follow the game."""

    def list_pairs(self, pairs: list[tuple[int, int, bool]]) -> None:
        """Only an author's own cards are listed."""
