"""The sheet that gives a whole list a voice: the device's, or its author's own, word by word."""

from typing import Any

from javascript import JSON

from game_py.maker.recording import RecordingRun
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.sides import fill_sides, side_names
from game_py.web.maker.suggest import SuggestPanel
from game_py.web.maker.world import SOUND_LIMITS, bridge, fill, page, show

DIALOG = "voice-dialog"


class VoicePanel(Panel):
    def __init__(self, context: MakerContext, look: Panel, suggest: SuggestPanel) -> None:
        """`look` draws the languages, which this sheet shows too."""
        super().__init__(context)
        self._look, self._suggest = look, suggest
        self._run = RecordingRun(self.editor, 0)
        self._is_recording = False
        self._goes_on = False  # To the next word, once this one is kept.

    def redraw(self) -> None:
        page.close(DIALOG)

    def changed(self, place: int | None) -> None:
        if place is None and page.isOpen(DIALOG):
            fill_sides("voice-side", side_names(self.context))

    def is_busy(self) -> bool:
        return self._is_recording

    # Events

    def show(self, event: Event) -> None:
        page.close("card-dialog")
        self._suggest.use_languages()
        fill_sides("voice-side", side_names(self.context))
        self.choose_side(event)
        page.open(DIALOG)
        self._look.turned()

    def choose_side(self, event: Event) -> None:
        self.stop(event)
        self._run = RecordingRun(self.editor, int(page.value("voice-side")))
        self._draw()

    def go(self, event: Event) -> None:
        """The one key: it starts, and after that keeps this word and starts the next that has no sound."""
        if self._is_recording:
            self._goes_on = True
            bridge.recorder.stop()
        else:
            self._record()

    def stop(self, event: Event) -> None:
        self._goes_on = False
        bridge.sound.stop()
        bridge.recorder.stop()

    def step(self, event: Event) -> None:
        self.stop(event)
        self._run.step(int(event["value"]))
        self._draw()

    def listen(self, event: Event) -> None:
        self.stop(event)
        bridge.sound.play(self._run.side(self._run.at)["sound"]["url"], lambda heard: None)

    def closed(self, event: Event) -> None:
        self.stop(event)
        bridge.recorder.release()

    def _record(self) -> None:
        (key, which), name = self._run.card(), self.context.in_game_language("sound") + ".wav"

        def started() -> None:
            self._is_recording = True
            self._draw("recording")

        def ended(described: str) -> None:
            found = JSON.parse(described)
            if found.get("fault") == "cancelled":
                return
            goes_on, self._is_recording, self._goes_on = self._goes_on, False, False
            if "fault" not in found:
                self.editor.attach_recording(key, which, {"name": name, "digest": found["digest"], "url": found["url"]})
                self.context.save()
            if goes_on and "fault" not in found and self._run.go_on():
                self._record()
            self._draw(found.get("fault", ""))

        bridge.sound.stop()
        bridge.recorder.start(JSON.stringify(SOUND_LIMITS), started, ended, "voice-level")

    def _draw(self, note: str = "") -> None:
        run, words = self._run, self.context.words
        show("takes", run.count)
        if not run.count:
            return
        side, is_last = run.side(run.at), run.at == run.count - 1
        picture: list[Any] = [["img", {"src": side["picture"]["url"], "alt": ""}]] if "picture" in side else []
        fill("voice-word", [*picture, ["bdi", {}, (side.get("emoji", "") + " " + side["label"]).strip()]])
        page.text("voice-place", words.say("voice_place", number=run.at + 1, total=run.count, done=run.recorded()))
        idle = "record_again" if "sound" in side else "record"
        busy = "done" if run.is_done() else "next_word"
        page.text("voice-go-text", words.plain(busy if self._is_recording else idle))
        page.flag("voice-go", "data-recording", self._is_recording)
        show("voice-stop", self._is_recording)
        show("voice-listen", "sound" in side and not self._is_recording)
        page.attribute("voice-back", "aria-disabled", "" if run.at else "true")
        page.attribute("voice-skip", "aria-disabled", "true" if is_last else "")
        page.text("voice-note", words.plain(note) if note else "")
