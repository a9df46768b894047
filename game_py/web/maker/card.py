"""The sheet for one card: its picture, its sound, and its name."""

from collections.abc import Callable
from typing import Any

from javascript import JSON

from game_py.lists.rows import Note
from game_py.maker.intake import ReadFiles
from game_py.maker.side_edits import can_hide_name, with_caption, without_file
from game_py.schema import Side
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.files import FilesPanel
from game_py.web.maker.reading import ReadingPanel
from game_py.web.maker.world import SOUND_LIMITS, bridge, fill, page, show

DIALOG = "card-dialog"


class CardPanel(Panel):
    def __init__(self, context: MakerContext, reading: ReadingPanel, files: FilesPanel) -> None:
        super().__init__(context)
        self._reading, self._files = reading, files
        self._place, self._which = 0, 0  # No row can move while the sheet is open.
        self._is_recording = False

    def redraw(self) -> None:
        page.close(DIALOG)  # Its row may be another by now.

    def open_card(self) -> tuple[int, int] | None:
        return (self._place, self._which) if page.isOpen(DIALOG) else None

    def for_card(self, place: int, side: int) -> Callable[[ReadFiles], None]:
        """By the row's key, since it may move while its file is read."""
        key = self.editor.draft.rows[place].key

        def give(read: ReadFiles) -> None:
            read.media = [entry for entry in read.media if not self.editor.attach(key, side, entry[0], entry[1])]
            self._files.add(read)
            self.draw(read.faults)

        return give

    def draw(self, notes: list[Note]) -> None:
        if not page.isOpen(DIALOG):
            return
        side, words = self._side(), self.context.words
        page.text("card-heading", words.say("pair_number", number=self.editor.draft.number_at(self._place)))
        face: list[Any] = [["img", {"src": side["picture"]["url"], "alt": ""}]] if "picture" in side else []
        face += [["span", {"class": "emoji"}, side["emoji"]]] if "emoji" in side else []
        fill("card-face", face + ([["span", {"dir": "auto"}, side["label"]]] if side["shows_label"] else []))
        show("card-speaker", "sound" in side and not face)
        show("remove-picture", face)
        show("remove-sound", "sound" in side)
        show("listen", "sound" in side)
        show("card-naming", can_hide_name(side))
        page.setValue("card-name", side["label"])
        page.check("card-caption", side["shows_label"])
        page.flag("record", "data-recording", self._is_recording)
        page.text("record-text", words.plain("stop" if self._is_recording else "record"))
        page.text("card-note", " ".join([words.note(note) for note in notes]))

    # Events

    def picture(self, event: Event) -> None:
        self._place, self._which = event["place"], event["side"]
        if "picture" in self._side() or "emoji" in self._side():
            self._open("choose-picture")
        else:
            self.choose({"value": "picture"})

    def sound(self, event: Event) -> None:
        self._place, self._which = event["place"], event["side"]
        self._open("listen" if "sound" in self._side() else "record")
        self.listen(event)

    def choose(self, event: Event) -> None:
        self._reading.choose(event["value"], self.for_card(self._place, self._which))

    def remove(self, event: Event) -> None:
        bridge.sound.stop()
        self._change(without_file(self._side(), event["value"]))
        page.focus("choose-" + event["value"])

    def name(self, event: Event) -> None:
        self.editor.write(self._place, self._which, event["value"])
        self.draw([])

    def caption(self, event: Event) -> None:
        self._change(with_caption(self._side(), event["checked"]))

    def listen(self, event: Event) -> None:
        side = self._side()
        bridge.sound.stop()
        if "sound" in side:
            bridge.sound.play(side["sound"]["url"], lambda heard: None)

    def record(self, event: Event) -> None:
        key, which = self.editor.draft.rows[self._place].key, self._which

        def started() -> None:
            self._is_recording = True
            self.draw([Note("recording")])

        def ended(described: str) -> None:
            found = JSON.parse(described)
            if found.get("fault") == "cancelled":
                return
            self._is_recording = False
            if "fault" not in found:
                found["name"] = self.context.in_game_language("sound") + ".wav"
                self.editor.attach_recording(key, which, found)
                self.context.save()
                if page.isOpen(DIALOG):
                    self.listen(event)
            self.draw([Note(found["fault"])] if "fault" in found else [])

        bridge.sound.stop()
        bridge.recorder.stop()
        if not self._is_recording:
            bridge.recorder.start(JSON.stringify(SOUND_LIMITS), started, ended, "")

    def closed(self, event: Event) -> None:
        """A recording that is under way is kept."""
        bridge.sound.stop()
        bridge.recorder.stop()

    def _open(self, focus: str) -> None:
        page.open(DIALOG)
        self.draw([])
        page.focus(focus)

    def _side(self) -> Side:
        return self.editor.draft.rows[self._place].sides[self._which]

    def _change(self, side: Side) -> None:
        self.editor.set_side(self._place, self._which, side)
        self.draw([])
