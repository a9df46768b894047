"""The maker's root. It passes each event to the panel that the element names, and tells the panels what has changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from javascript import JSON

from game_py.taps import Taps
from game_py.web.maker.desk import Desk
from game_py.web.maker.panels import new_panel
from game_py.web.maker.world import bridge, page, show

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game_py.lists.rows import Note
    from game_py.web.maker.panel import Event

ONCE_A_DOUBLE_TAP = ["table.delete", "drafts.delete"]
SOON_MS = 30


class MakerRoot:
    def __init__(self) -> None:
        self._panels: dict[str, Any] = {}
        self._awaited: dict[str, list[Callable[[Any], None]]] = {}  # What to do with each panel once it is unpacked.
        self._desk = Desk(self._turned, self._redraw, self._with_panel)
        self._taps = Taps()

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
        desk = self._desk
        draft, before = desk.editor.draft, desk.words.code
        desk.use_language(event["value"])
        if draft.is_blank() and draft.options["language"] == before:
            desk.editor.choose("language", desk.words.code)

    def dismiss(self, event: Event) -> None:
        self._desk.complain([])
        page.focus("tab-pairs")

    def press(self, event: Event) -> bool:
        """With Control or Command. Other fields keep the browser's own undo."""
        key, table = event["key"].lower(), self._panel("table")
        if key == "s" and not (event["alt"] or event["shift"] or event["in_dialog"]):
            self._panel("finish").download(event)
            return True
        if key not in ("z", "y") or event["alt"] or event["in_dialog"] or event["id"] in ("list", "own-separator"):
            return False
        (table.redo if key == "y" or event["shift"] else table.undo)(event)
        return True

    def save(self, event: Event) -> None:
        self._desk.save()

    def stored_elsewhere(self, event: Event) -> None:
        self._desk.keeper.note_other_tab(event["value"])

    def leaving(self, event: Event) -> bool:
        """Whether to ask first."""
        self._desk.save()
        return any(panel.is_busy() for panel in self._panels.values()) or self._desk.would_lose_work()

    def _panel(self, name: str) -> Any:
        if name not in self._panels:
            self._panels[name] = new_panel(name, self._desk, self._panel)
            self._panels[name].redraw()
        return self._panels[name]

    def _is_packed(self, name: str) -> bool:
        return name not in self._panels and bool(page.hasPanel(name))

    def _with_panel(self, name: str, use: Callable[[Any], None]) -> None:
        def unpacked() -> None:
            panel = self._panel(name)
            for waiting in self._awaited.pop(name):
                waiting(panel)

        if not self._is_packed(name):
            use(self._panel(name))
        elif name in self._awaited:
            self._awaited[name].append(use)
        else:
            self._awaited[name] = [use]
            page.unpackPanel(name, unpacked)

    def _handle(self, described: str) -> bool:
        event = JSON.parse(described)
        if event["action"] in ONCE_A_DOUBLE_TAP:
            time, x, y, count = event["tap"]
            if self._taps.is_doubled(time, x, y, min(count, 1)):  # By time alone, so that row after row can go.
                return False
            self._taps.count(time, x, y)
        name, method = event["action"].split(".")
        if self._is_packed(name):
            self._with_panel(name, lambda panel: getattr(panel, method)(event))
            return False
        return getattr(self if name == "root" else self._panel(name), method)(event) is True

    def _changed(self, place: int | None) -> None:
        self._desk.save_soon()
        show("toast-undo", False)
        for panel in list(self._panels.values()):
            panel.changed(place)

    def _turned(self) -> None:
        if self._desk.tab == "look":
            self._panel("look")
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
        self._panel("table")
        if desk.editor.pasted:
            self._panel("list")
