"""Puts files that have been read into the draft: pictures and sounds, a list or a game."""

from typing import Any

from game_py.lists.encodings import CODE_PAGES, UTF_8
from game_py.lists.rows import Note
from game_py.maker.album import Album
from game_py.maker.editor import SHEETS
from game_py.maker.intake import ReadFiles, suffix_of
from game_py.maker.ports import GivenFile
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.drafts import DraftsPanel
from game_py.web.maker.list_box import ListPanel
from game_py.web.maker.pair_rows import PairRowsPanel
from game_py.web.maker.reading import ReadingPanel
from game_py.web.maker.world import fill_menu, language_names, page, show


class FilesPanel(Panel):
    def __init__(
        self,
        context: MakerContext,
        reading: ReadingPanel,
        table: PairRowsPanel,
        list_box: ListPanel,
        drafts: DraftsPanel,
    ) -> None:
        super().__init__(context)
        self._reading, self._table, self._list_box, self._drafts = reading, table, list_box, drafts
        self._album: Album | None = None
        self._list_file: GivenFile | None = None

    def changed(self, place: int | None) -> None:
        if place is None:
            self.redraw()

    def redraw(self) -> None:
        album = self._album if self._album and self._album.is_in_draft() else None
        show("album", album)
        if album:
            page.choose("way", album.way())
            show("way-sound", album.has_voices())

    def add(self, read: ReadFiles) -> None:
        for file, found in read.games:
            read.faults += self._drafts.open_game(file["name"], found)
        for file, package in read.packages:
            self._drafts.open_h5p(file["name"], package, read.media)
        for file, found in read.lists:
            self._offer_list(file, found)
        if read.media and not read.packages:
            read.faults += (
                self._list_box.add_with(read.media) if self._list_box.names_any(read.media) else self._add_album(read)
            )
        if not page.isOpen("card-dialog"):
            page.close("drafts-dialog")
            self.context.complain(read.faults)

    # Events

    def chosen(self, event: Event) -> None:
        self._reading.take(event["files"], self.add)

    def choose_game(self, event: Event) -> None:
        self._reading.choose("game", self.add)

    def pair_with(self, event: Event) -> None:
        if self._album:
            self._album.pair_with(event["value"])

    def close_album(self, event: Event) -> None:
        self._album = None
        self.redraw()
        page.focus("files")

    def read_again(self, event: Event) -> None:
        file = self._list_file
        if file:
            self._reading.reader.text(file, [event["value"]], lambda found: self._offer_list(file, found, True))

    def _add_album(self, read: ReadFiles) -> list[Note]:
        start = len(self.editor.draft.used_rows())
        album = self._album = Album(self.editor, read.media, self._album)
        self.redraw()
        count = len(self.editor.draft.used_rows()) - start
        if count:
            self._table.show_added(start, count)
            page.reveal("album")
        elif album.awaited_count:
            self.context.tell(self.context.words.say("filled", number=album.awaited_count), True)
        return [Note("sound_unpaired", name=name) for name in album.unpaired]

    def _offer_list(self, file: GivenFile, found: dict[str, Any], was_chosen: bool = False) -> None:
        if "fault" in found:
            return
        if "encoding" not in found:
            self._list_box.offer(found["text"], SHEETS)
            return
        self._list_file = file
        self._list_box.offer(found["text"], suffix_of(file) if suffix_of(file) in ("csv", "tsv") else "")
        menu = [
            [each.name, ", ".join([name for _, name in language_names(each.languages)]) + f" ({each.name})"]
            for each in CODE_PAGES
        ]
        fill_menu("encoding", [[UTF_8, "Unicode"], *menu], found["encoding"])
        show("encoding-field", was_chosen or not found["encoding"].startswith("utf"))
        if was_chosen:
            page.focus("encoding")
