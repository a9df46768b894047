"""What is dropped or pasted, sent to the panel that it was meant for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.maker.intake import is_copied_text, is_list, kind_of
from game_py.maker.side_edits import FILE_KINDS, is_blank
from game_py.web.maker.panel import Panel
from game_py.web.maker.world import page

if TYPE_CHECKING:
    from game_py.web.maker.card import CardPanel
    from game_py.web.maker.desk import Desk
    from game_py.web.maker.files import FilesPanel
    from game_py.web.maker.list_box import ListPanel
    from game_py.web.maker.panel import Event
    from game_py.web.maker.reading import ReadingPanel

MOST_LINES_ON_CARD = 4


class DropsPanel(Panel):
    def __init__(
        self, desk: Desk, reading: ReadingPanel, list_box: ListPanel, files: FilesPanel, card: CardPanel
    ) -> None:
        super().__init__(desk)
        self._reading, self._list_box, self._files, self._card = reading, list_box, files, card

    # Events

    def dropped(self, event: Event) -> None:
        """One picture or sound is for the card that it lands on. More are new pairs."""
        files, (place, side) = event["files"], self._card.open_card() or (event["place"], event["side"])
        is_for_card = min(place, side) >= 0 and len(files) == 1 and kind_of(files[0]) in FILE_KINDS
        self._reading.take(files, self._card.for_card(place, side) if is_for_card else self._files.add)

    def pasted(self, event: Event) -> bool:
        text, is_in_card = event["text"], event["place"] >= 0 and event["in_field"]
        if event["files"] and not is_copied_text(text, event["has_markup"]):
            self.dropped(event)
        elif is_in_card and is_list(text) and "\t" not in text:
            self._paste_column(event["place"], event["side"], text)
        elif is_list(text) and not event["in_dialog"] and (is_in_card or not event["in_field"]):
            self._list_box.offer(text)
        elif is_in_card and text.endswith("\n"):
            page.type(text.rstrip("\r\n"))  # One cell of a spreadsheet ends so.
        else:
            return False
        return True

    def _paste_column(self, place: int, side: int, text: str) -> None:
        """Lines with no tab are the other sides of the rows below, one card's text, or a list."""
        lines = text.rstrip().split("\n")
        if self.editor.fill_down(place, side, lines):
            self.desk.tell(self.desk.words.say("added", number=len(lines)), True)
        elif len(lines) <= MOST_LINES_ON_CARD and not is_blank(self.editor.draft.rows[place].sides[1 - side]):
            page.type(text.rstrip())
        else:
            self._list_box.offer(text)
