"""What is dropped or pasted, sent to the panel that it was meant for."""

from game_py.maker.grid_paste import clipboard_cells, filled, is_list_of_pairs
from game_py.maker.intake import is_copied_text, is_list, kind_of
from game_py.maker.side_edits import FILE_KINDS
from game_py.publish.link.address import is_link
from game_py.web.maker.card import CardPanel
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.drafts import DraftsPanel
from game_py.web.maker.files import FilesPanel
from game_py.web.maker.list_box import ListPanel
from game_py.web.maker.reading import ReadingPanel
from game_py.web.maker.world import page

NAMELESS = "image.png"  # What a browser calls a pasted picture, in any language.


class DropsPanel(Panel):
    def __init__(
        self,
        context: MakerContext,
        reading: ReadingPanel,
        list_box: ListPanel,
        files: FilesPanel,
        card: CardPanel,
        drafts: DraftsPanel,
    ) -> None:
        super().__init__(context)
        self._reading, self._list_box, self._files, self._card, self._drafts = reading, list_box, files, card, drafts

    # Events

    def dropped(self, event: Event) -> None:
        """One picture or sound is for the card that it lands on. More are new pairs."""
        files, (place, side) = event["files"], self._card.open_card() or (event["place"], event["side"])
        is_for_card = min(place, side) >= 0 and len(files) == 1 and kind_of(files[0]) in FILE_KINDS
        self._reading.take(files, self._card.for_card(place, side) if is_for_card else self._files.add)

    def pasted(self, event: Event) -> bool:
        text, is_in_card = event["text"], min(event["place"], event["side"]) >= 0 and event["in_field"]
        is_unclaimed = not event["in_dialog"] and (event["id"] == "title" or not event["in_field"])
        if event["files"] and not is_copied_text(text, event["has_markup"]):
            for file in event["files"]:
                if file["name"] == NAMELESS:
                    file["name"] = self.context.in_game_language("picture") + ".png"
            self.dropped(event)
        elif (is_unclaimed or event["id"] == "list") and is_link(text):
            self._drafts.open_link(text)
        elif is_in_card and ("\n" in text or "\t" in text):
            self._paste_cells(event["place"], event["side"], text)
        elif is_unclaimed and is_list(text):
            self._list_box.offer(text)
        else:
            return False
        return True

    def _paste_cells(self, place: int, side: int, text: str) -> None:
        draft = self.editor.draft
        if is_list(text) and is_list_of_pairs(draft, place, side, text):
            self._list_box.offer(text)
            return
        grid = clipboard_cells(text)
        if len(grid) < 2 and not any(cells[1:] for cells in grid):
            page.type("".join([cells[0] for cells in grid]))
            return
        after = filled(draft, place, side, grid)
        if after is None:
            self._list_box.offer(text)
        else:
            self.editor.change(after)
            self.context.tell(self.context.words.say("filled", number=len(grid)), True)
