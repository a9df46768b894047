"""Files that are chosen, dropped or pasted: for the whole game, for one card, or for the cards' backs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.lists.rows import Note
from game_py.maker.album import Album
from game_py.maker.encodings import UTF_8, encodings_for, every_encoding
from game_py.maker.intake import Intake, is_copied_text, is_list, kind_of, suffix_of
from game_py.maker.side_edits import FILE_KINDS, is_blank
from game_py.web.maker.panel import Panel
from game_py.web.maker.world import BrowserReader, bridge, fill_menu, language_names, page, show

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game_py.maker.intake import Haul
    from game_py.maker.ports import File
    from game_py.web.maker.frame import Event, Frame

MOST_LINES_ON_CARD = 4
ACCEPTS = {"picture": "image/*", "sound": "audio/*,.mp3,.m4a,.wav,.ogg,.flac", "game": ".html,.htm"}


class Files(Panel):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._reader = BrowserReader()
        self.intake = Intake(self._reader, self._show_progress)
        self._album: Album | None = None
        self._list_file: File | None = None
        self._target: Callable[[Haul], None] = self._add  # For the file that is being chosen.

    def speak(self) -> None:
        self.draw()

    def draw(self) -> None:
        album = self._album if self._album and self._album.is_in_draft() else None
        show("album", album)
        if album:
            page.choose("way", album.way())
            show("way-sound", album.has_voices())

    def choose(self, kind: str, target: Callable[[Haul], None]) -> None:
        self._target = target
        bridge.files.choose(ACCEPTS[kind])

    def for_card(self, place: int, side: int) -> Callable[[Haul], None]:
        """By the row's key, since it may move while its file is read."""
        key = self.editor.draft.rows[place].key

        def give(haul: Haul) -> None:
            haul.media = [entry for entry in haul.media if not self.editor.attach(key, side, entry[0], entry[1])]
            self._add(haul)
            self.frame.panel("card").draw(haul.faults)

        return give

    # Events

    def chosen(self, event: Event) -> None:
        self._take(event["files"], self._add)

    def chosen_for_target(self, event: Event) -> None:
        self._take(event["files"], self._target)

    def choose_back(self, event: Event) -> None:
        self.choose("picture", self._use_as_back)

    def choose_game(self, event: Event) -> None:
        self.choose("game", self._add)

    def dropped(self, event: Event) -> None:
        """One picture or sound is for the card that it lands on. More are new pairs."""
        files, card = event["files"], (event["place"], event["side"])
        if page.isOpen("card-dialog"):
            card = self.frame.panel("card").card()
        is_for_card = min(card) >= 0 and len(files) == 1 and kind_of(files[0]) in FILE_KINDS
        self._take(files, self.for_card(card[0], card[1]) if is_for_card else self._add)

    def pasted(self, event: Event) -> bool:
        text, is_in_card = event["text"], event["place"] >= 0 and event["in_field"]
        if event["files"] and not is_copied_text(text, event["has_markup"]):
            self.dropped(event)
        elif is_in_card and is_list(text) and "\t" not in text:
            self._paste_column(event["place"], event["side"], text)
        elif is_list(text) and not event["in_dialog"] and (is_in_card or not event["in_field"]):
            self.frame.panel("list").offer(text)
        elif is_in_card and text.endswith("\n"):
            page.type(text.rstrip("\r\n"))  # One cell of a spreadsheet ends so.
        else:
            return False
        return True

    def pair_with(self, event: Event) -> None:
        if self._album:
            self._album.pair_with(event["value"])

    def close_album(self, event: Event) -> None:
        self._album = None
        self.draw()
        page.focus("files")

    def read_again(self, event: Event) -> None:
        file = self._list_file
        if file:
            self._reader.text(file, [event["value"]], lambda found: self._offer_list(file, found, True))

    def _paste_column(self, place: int, side: int, text: str) -> None:
        """Lines with no tab are the other sides of the rows below, one card's text, or a list."""
        lines = text.rstrip().split("\n")
        if self.editor.fill_down(place, side, lines):
            self.frame.tell(self.frame.words.say("added", number=len(lines)), True)
        elif len(lines) <= MOST_LINES_ON_CARD and not is_blank(self.editor.draft.rows[place].sides[1 - side]):
            page.type(text.rstrip())
        else:
            self.frame.panel("list").offer(text)

    def _take(self, files: list[File], done: Callable[[Haul], None]) -> None:
        def use(haul: Haul) -> None:
            done(haul)
            self.frame.save()  # At once: pictures take a moment to store, which a closing page does not have.

        draft = self.editor.draft
        languages = [draft.options["language"], self.frame.words.code, bridge.browserLanguages().split(",")[0]]
        self.intake.take(files, draft, encodings_for(languages, self.kit.piece("code_pages")), use)

    def _add(self, haul: Haul) -> None:
        for file, found in haul.games:
            haul.faults += self.frame.panel("drafts").open_game(file["name"], found)
        if haul.media:
            start = len(self.editor.draft.used_rows())
            self._album = Album(self.editor, haul.media, self._album)
            self.draw()
            count = len(self.editor.draft.used_rows()) - start
            if count:
                self.frame.table.show_added(start, count)
                page.reveal("album")
        for file, found in haul.lists:
            self._offer_list(file, found)
        if not page.isOpen("card-dialog"):
            page.close("drafts-dialog")
            self.frame.complain(haul.faults)

    def _use_as_back(self, haul: Haul) -> None:
        for kind, file in haul.media:
            if kind == "picture":
                self.editor.choose("card_back", file)
        others = [file for kind, file in haul.media if kind != "picture"]
        names = [file["name"] for file in others] + [file["name"] for file, _ in haul.lists + haul.games]
        self.frame.complain(haul.faults + [Note("picture_damaged", name=name) for name in names])

    def _offer_list(self, file: File, found: dict[str, Any], was_chosen: bool = False) -> None:
        if "fault" in found:
            return
        self._list_file = file
        self.frame.panel("list").offer(found["text"], suffix_of(file) if suffix_of(file) in ("csv", "tsv") else "")
        pages = every_encoding(self.kit.piece("code_pages"))
        menu = [[name, ", ".join([each for _, each in language_names(pages[name])]) + f" ({name})"] for name in pages]
        fill_menu("encoding", [[UTF_8, "Unicode"], *menu], found["encoding"])
        show("encoding-field", was_chosen or found["encoding"] in pages)
        if was_chosen:
            page.focus("encoding")

    def _show_progress(self, done: int, total: int) -> None:
        show("progress", total)
        if total:
            self.frame.tell("")
            page.text("progress-text", self.frame.words.say("reading", number=done + 1, total=total))
            page.attribute("progress-bar", "value", str(done / total) if total > 1 else "")
