"""Where someone has got to in recording a whole list, one word after another."""

from game_py.document.limits import MAX_SOUNDS
from game_py.maker.editor import Editor
from game_py.schema import Side


class RecordingRun:
    def __init__(self, editor: Editor, which: int) -> None:
        """It begins at the first card of that side which has no sound."""
        self._editor, self._which = editor, which
        self._places = [place for place, row in enumerate(editor.draft.rows) if row.pair()][:MAX_SOUNDS]
        self.count = len(self._places)
        self.at = self._silent_from(0) or 0

    def card(self) -> tuple[int, int]:
        """Its row's key and its side. The second of twins is only a copy of the first."""
        row = self._editor.draft.rows[self._places[self.at]]
        return row.key, 0 if row.mirrors() else self._which

    def side(self, at: int) -> Side:
        return self._editor.draft.rows[self._places[at]].pair()[self._which]

    def recorded(self) -> int:
        return len([at for at in range(self.count) if "sound" in self.side(at)])

    def is_done(self) -> bool:
        """Whether every later word has its sound."""
        return self._silent_from(self.at + 1) is None

    def go_on(self) -> bool:
        """To the next word that has no sound, so that no good take is recorded over. False if there is none."""
        found = self._silent_from(self.at + 1)
        self.at = found or self.at
        return found is not None

    def step(self, by: int) -> bool:
        """False at either end."""
        is_inside = 0 <= self.at + by < self.count
        self.at += by if is_inside else 0
        return is_inside

    def _silent_from(self, first: int) -> int | None:
        return next((at for at in range(first, self.count) if "sound" not in self.side(at)), None)
