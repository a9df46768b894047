"""What every panel has."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game_py.web.maker.frame import Frame


class Panel:
    """An element's `data-do="table.undo"` calls that panel's method with the event."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.editor = frame.editor
        self.kit = frame.kit

    def speak(self) -> None:
        """Draws all of it afresh: it is new, or the language or the draft is another."""
