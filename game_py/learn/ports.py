"""What a lesson asks of the page, beyond what the parlour does. Types only: never packed."""

from typing import Protocol

from game_py.ports import Marks, ParlourScreen
from game_py.schema import Side, Tree


class LessonScreen(ParlourScreen, Marks, Protocol):
    def show_activity(self, name: str, place: str) -> None:
        """`place` is what stands under the game's title."""

    def side(self, face: int) -> Side: ...

    def fill(self, element_id: str, trees: list[Tree], start: int = 0) -> None:
        """In place of the element's children from `start` on."""

    def scroll_to(self, element_id: str, child: int) -> None: ...

    def show_asked(self, face: int, side: int) -> None: ...

    def announce_asked(self, text: str) -> None:
        """With the asked card's name in its own language."""

    def attend(self, index: int | None) -> None: ...

    def is_hard_to_read(self, index: int) -> bool:
        """Until it is attended to."""

    def focus(self, element_id: str) -> None: ...

    def is_in_use(self) -> bool:
        """Whether the player has touched the game and has not left it since. Until then it takes no focus."""
