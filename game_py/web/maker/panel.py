"""What every panel has."""

from typing import Any, TypeAlias

from game_py.web.maker.desk import Desk

Event: TypeAlias = dict[str, Any]  # As events.js describes it.


class Panel:
    """An element's `data-do="table.undo"` calls that panel's method with the event."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.editor = desk.editor
        self.resources = desk.resources

    def redraw(self) -> None:
        """All of it: it is new, or the language or the draft is another."""

    def changed(self, place: int | None) -> None:
        """The draft has been edited: in the row at `place` alone, if there is one."""

    def turned(self) -> None:
        """Another tab may be showing."""

    def is_busy(self) -> bool:
        """Whether closing the page now would lose something that it is working on."""
        return False
