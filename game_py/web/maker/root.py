"""The maker's root. It passes each event to the panel that the element names, and tells the panels what has changed."""

from typing import Any

from javascript import JSON

from game_py.lists.rows import Note
from game_py.taps import Taps
from game_py.web.maker.desk import Desk
from game_py.web.maker.panel import Event
from game_py.web.maker.panels import new_panel
from game_py.web.maker.world import bridge, page, show

# A double tap counts once, or its second half would press whatever the first has put under the finger.
REPEATABLE = ["table.undo", "table.redo", "voice.step"]
BY_TIME_ALONE = ["table.delete", "drafts.delete", "class.clear", "voice.go"]  # So that one can follow another briskly.

SOON_MS = 30


class MakerRoot:
    def __init__(self) -> None:
        self._panels: dict[str, Any] = {}
        self._desk = Desk(self._turned, self._redraw)
        self._taps, self._tapped = Taps(), ""

    def start(self) -> None:
        desk = self._desk

        def begin(notes: list[Note]) -> None:
            desk.editor.listeners.append(self._changed)
            desk.show_draft(notes)
            show("no-start", False)
            bridge.listen(self._handle)
            bridge.ready()
            desk.clock.after(SOON_MS, lambda: self._panel("preview").draw_game())
            desk.clock.after(SOON_MS * 2, lambda: self._panel("list"))  # Most people begin by pasting.

        desk.keeper.resume(begin)

    # Events

    def turn_to(self, event: Event) -> None:
        self._desk.turn_to(event["value"])

    def choose_language(self, event: Event) -> None:
        self._desk.use_language(event["value"])

    def dismiss(self, event: Event) -> None:
        self._desk.complain([])
        page.focus("tab-pairs")

    def press(self, event: Event) -> bool:
        """With Control or Command. Other fields keep the browser's own undo."""
        key, table = event["key"].lower(), self._panel("table")
        if key == "s" and not (event["alt"] or event["shift"] or event["in_dialog"]):
            self._panel("finish").download(event)
            return True
        if (
            key not in ("z", "y")
            or event["alt"]
            or event["in_dialog"]
            or event["id"] in ("list", "own-separator", "codes")
        ):
            return False
        (table.redo if key == "y" or event["shift"] else table.undo)(event)
        return True

    def save(self, event: Event) -> None:
        self._desk.save()

    def catch_up(self, event: Event) -> None:
        self._desk.keeper.catch_up()
        self._turned()

    def leaving(self, event: Event) -> bool:
        """Whether to ask first."""
        self._desk.save()
        return any(panel.is_busy() for panel in self._panels.values()) or self._desk.would_lose_work()

    def _panel(self, name: str) -> Any:
        if name not in self._panels:
            self._panels[name] = new_panel(name, self._desk, self._panel)
            self._panels[name].redraw()
        return self._panels[name]

    def _handle(self, described: str) -> bool:
        event = JSON.parse(described)
        if "tap" in event and self._is_second_half(event):
            return False
        name, method = event["action"].split(".")
        return getattr(self if name == "root" else self._panel(name), method)(event) is True

    def _is_second_half(self, event: Event) -> bool:
        action, (time, x, y, count) = event["action"], event["tap"]
        is_again = action == self._tapped
        count = count if is_again and action not in BY_TIME_ALONE else min(count, 1)
        if self._taps.is_doubled(time, x, y, count) and not (is_again and action in REPEATABLE):
            return True
        self._taps.count(time, x, y)
        self._tapped = action
        return False

    def _changed(self, place: int | None) -> None:
        self._desk.save_soon()
        self._desk.show_ways_on()
        show("toast-undo", False)
        self._wake_tools()
        for panel in list(self._panels.values()):
            panel.changed(place)

    def _wake_tools(self) -> None:
        if self._desk.editor.draft.used_rows():
            self._panel("tools")

    def _turned(self) -> None:
        if self._desk.tab in ("look", "class"):
            self._panel(self._desk.tab)
        for panel in list(self._panels.values()):
            panel.turned()

    def _redraw(self) -> None:
        desk, words = self._desk, self._desk.words
        page.translate(JSON.stringify(words.all), words.code, words.locale["direction"])
        page.setValue("maker-language", words.code)
        page.text("speaking", words.code.upper())
        page.text("add-list", words.plain("add_list"))
        desk.show_saving()
        for panel in list(self._panels.values()):
            panel.redraw()
        desk.show_ways_on()
        self._panel("table")
        desk.clock.after(0, self._wake_tools)
        if desk.editor.pasted:
            self._panel("list")
