"""The maker's root. It passes each event to the panel that the element names, and tells the panels what has changed."""

from collections.abc import Callable
from typing import Any

from javascript import JSON

from game_py.lists.rows import Note
from game_py.taps import Taps
from game_py.web.maker.context import MARKBOOK, Event, MakerContext
from game_py.web.maker.panels import MARKBOOK_PANELS, PACKAGE, PANELS
from game_py.web.maker.world import bridge, page, show

# A double tap counts once, or its second half would press whatever the first has put under the finger.
REPEATABLE = ["table.undo", "table.redo", "voice.step", "marks.undo"]
BY_TIME_ALONE = ["drafts.delete", "voice.go"]  # So that one can follow another briskly.
MOVING = ["table.delete"]  # They put some other button under the finger.

FILE_EVENTS = ["drops.dropped", "drops.pasted", "files.chosen", "reading.chosen"]

SOON_MS = 30


class MakerRoot:
    def __init__(self) -> None:
        self._panels: dict[str, Any] = {}
        self._context = MakerContext(self._turned, self._redraw)
        self._taps, self._tapped = Taps(), ""
        self._awaiting_markbook: list[Callable[[], object]] | None = []  # None, once its program has been read.

    def start(self) -> None:
        context = self._context

        def begin(notes: list[Note]) -> None:
            context.editor.listeners.append(self._changed)
            was_in_markbook = page.isPlace(MARKBOOK)
            context.show_draft(notes)
            if was_in_markbook:
                context.turn_to(MARKBOOK)
            show("no-start", False)
            page.attribute("give" if bridge.siteAddress() else "download", "class", "button primary")
            bridge.listen(self._handle)
            bridge.ready()
            context.clock.after(SOON_MS, self._first_preview)
            context.clock.after(SOON_MS * 2, lambda: self._panel("list"))  # Most people begin by pasting.

        context.autosave.resume(begin)

    # Events

    def turn_to(self, event: Event) -> None:
        self._context.turn_to(event["value"])

    def choose_language(self, event: Event) -> None:
        self._context.use_language(event["value"])

    def help(self, event: Event) -> None:
        page.open("help-dialog")

    def dismiss(self, event: Event) -> None:
        self._context.complain([])
        page.focus("tab-pairs")

    def press(self, event: Event) -> bool:
        """With Control or Command. Other fields keep the browser's own undo."""
        key, table = event["key"].lower(), self._panel("table")
        if self._context.tab == MARKBOOK:
            is_undo = key == "z" and not (event["alt"] or event["shift"] or event["in_dialog"] or event["in_field"])
            if is_undo and "marks" in self._panels:
                self._panels["marks"].undo(event)
            return is_undo
        if key == "s" and not (event["alt"] or event["shift"] or event["in_dialog"]):
            self._panel("finish").download(event)
            return True
        if key not in ("z", "y") or event["alt"] or event["in_dialog"] or event["id"] in ("list", "own-separator"):
            return False
        (table.redo if key == "y" or event["shift"] else table.undo)(event)
        return True

    def save(self, event: Event) -> None:
        self._context.save()

    def catch_up(self, event: Event) -> None:
        self._context.autosave.catch_up()
        self._turned()

    def leaving(self, event: Event) -> bool:
        """Whether to ask first."""
        self._context.save()
        return any(panel.is_busy() for panel in self._panels.values()) or self._context.would_lose_work()

    def _first_preview(self) -> None:
        if self._context.tab != MARKBOOK:
            self._panel("preview").draw_game()

    def _panel(self, name: str) -> Any:
        if name not in self._panels:
            module, class_name, needs = PANELS[name]
            make = getattr(bridge.run(PACKAGE + module), class_name)
            self._panels[name] = make(self._context, *[self._panel(each) for each in needs])
            self._panels[name].redraw()
        return self._panels[name]

    def _handle(self, described: str) -> bool:
        event = JSON.parse(described)
        if "tap" in event and self._is_second_half(event):
            return False
        if event["action"] in FILE_EVENTS and self._is_for_markbook(event):
            if not event["files"] or event.get("text"):
                return False
            event["action"] = "intake.take_files"
        name, method = event["action"].split(".")
        if name in MARKBOOK_PANELS and self._awaiting_markbook is not None:
            self._with_markbook(lambda: getattr(self._panel(name), method)(event))
            return True
        return getattr(self if name == "root" else self._panel(name), method)(event) is True

    def _is_for_markbook(self, event: Event) -> bool:
        """A backup is, wherever it is dropped."""
        is_there = self._context.tab == MARKBOOK and event["action"] != "reading.chosen"
        return is_there or {file["name"].lower().split(".")[-1] for file in event["files"]} == {"json"}

    def _with_markbook(self, action: Callable[[], object]) -> None:
        def loaded() -> None:
            waiting, self._awaiting_markbook = self._awaiting_markbook or [], None
            for each in waiting:
                each()

        if self._awaiting_markbook is None:
            action()
        else:
            self._awaiting_markbook.append(action)
            if len(self._awaiting_markbook) == 1:
                bridge.loadProgram(MARKBOOK, loaded)

    def _is_second_half(self, event: Event) -> bool:
        action, (time, x, y, count) = event["action"], event["tap"]
        is_again = action == self._tapped
        is_counted = (is_again and action not in BY_TIME_ALONE) or self._tapped in MOVING
        count = count if is_counted else min(count, 1)
        if self._taps.is_doubled(time, x, y, count) and not (is_again and action in REPEATABLE):
            return True
        self._taps.count(time, x, y)
        self._tapped = action
        return False

    def _changed(self, place: int | None) -> None:
        self._context.save_soon()
        self._context.show_ways_on()
        show("toast-undo", False)
        self._wake_tools()
        for panel in list(self._panels.values()):
            panel.changed(place)

    def _wake_tools(self) -> None:
        draft = self._context.editor.draft
        if draft.used_rows() or draft.before_little_ones:
            self._panel("tools")

    def _turned(self) -> None:
        if self._context.tab == "look":
            self._panel("look")
        elif self._context.tab == MARKBOOK:
            self._with_markbook(lambda: self._panel("marks"))
        for panel in list(self._panels.values()):
            panel.turned()

    def _redraw(self) -> None:
        context, words = self._context, self._context.words
        page.translate(JSON.stringify(words.all), words.code, words.locale["direction"])
        page.setValue("maker-language", words.code)
        page.text("speaking", words.code.upper())
        page.text("add-list", words.plain("add_list"))
        context.show_saving()
        for panel in list(self._panels.values()):
            panel.redraw()
        context.show_ways_on()
        self._panel("table")
        context.clock.after(0, self._wake_tools)
        if context.editor.pasted:
            self._panel("list")
