"""The maker's root. It passes each event to the panel that the element names, and keeps the page up to date."""

from __future__ import annotations

from typing import TYPE_CHECKING

from javascript import JSON

from game_py.alarm import Alarm
from game_py.maker.draft import new_draft
from game_py.maker.editor import Editor
from game_py.maker.keeper import Keeper
from game_py.maker.wording import Wording, first_known
from game_py.taps import Taps
from game_py.web.maker.table import PairTable
from game_py.web.maker.world import BrowserStore, CarriedKit, bridge, fill_notes, page, show
from game_py.web.world import BrowserClock

if TYPE_CHECKING:
    from typing import Any

    from game_py.lists.rows import Note

    Event = dict[str, Any]  # As events.js describes it.

LANGUAGE_KEY = "linnet:maker-language"
TABS = ["pairs", "look", "preview"]
ONCE_A_DOUBLE_TAP = ["table.delete", "drafts.delete"]
SOON_MS = 30
SAVE_MS = 300
TOAST_MS = 6000
PREVIEW_MS = 350
PREVIEW_MS_A_ROW = 3  # A long deck is slow to pack, so it waits for a longer pause.
LONGEST_PREVIEW_MS = 8000


class Frame:
    def __init__(self) -> None:
        self.kit, self.clock, self._store = CarriedKit(), BrowserClock(), BrowserStore()
        self.words = self._wording(self._first_language())
        self.editor = Editor(new_draft(self.words.code))
        self.keeper = Keeper(self.editor, self._store, self._show_saving)
        self.table = PairTable(self)
        self.downloaded: object = None  # The draft that is safe in a file, whatever storage does.
        self._panels: dict[str, Any] = {"frame": self, "table": self.table}
        self._tab = TABS[0]
        self._taps = Taps()
        self._had_failed = self.keeper.has_failed()
        self._saving = Alarm(self.clock, self.save)
        self._is_save_due = False
        self._previewing = Alarm(self.clock, self._preview)
        self._toast = Alarm(self.clock, lambda: self.tell(""))

    def start(self) -> None:
        def begin(notes: list[Note]) -> None:
            self.editor.listeners.append(self._changed)
            self._speak()
            self.turn_to({"value": self._tab})
            self.complain(notes)
            show("no-start", False)
            bridge.listen(self._handle)
            bridge.ready()
            self._previewing.set(SOON_MS)
            self.clock.after(SOON_MS * 2, lambda: self.panel("list"))  # Most people begin by pasting.

        self.keeper.resume(begin)

    def panel(self, name: str) -> Any:
        """Most are not needed at first, and are loaded when they are."""
        if name not in self._panels:
            from game_py.web.maker.panels import new_panel

            self._panels[name] = new_panel(name, self)
            self._panels[name].speak()
        return self._panels[name]

    def tell(self, sentence: str, can_undo: bool = False) -> None:
        page.text("said", sentence)
        show("toast-undo", can_undo)
        if sentence:
            self._toast.set(TOAST_MS)

    def complain(self, notes: list[Note]) -> None:
        show("faults", notes)
        fill_notes("fault-list", [self.words.note(note) for note in notes], "li")
        if notes:
            self.turn_to({"value": "look" if self._tab == "look" else "pairs"})
            page.reveal("faults")

    def show_draft(self, notes: list[Note]) -> None:
        """Another has taken the place of the one that was being edited."""
        self._speak()
        self.turn_to({"value": "pairs"})
        self.complain(notes)
        page.toTop()
        self._previewing.set(PREVIEW_MS)

    def save_soon(self) -> None:
        self.keeper.note_change()
        if not self._is_save_due:
            self._is_save_due = True
            self._saving.set(SAVE_MS)

    # Events

    def turn_to(self, event: Event) -> None:
        if event["value"] != self._tab:
            self._tab = event["value"]
            self.tell("")
            page.toTop()
        page.attribute("desk", "data-tab", self._tab)
        for tab in TABS:
            page.attribute("tab-" + tab, "aria-pressed", "true" if tab == self._tab else "false")
        if self._tab == "look":
            self.panel("look").draw()
        elif "files" in self._panels:
            self._panels["files"].draw()

    def choose_language(self, event: Event) -> None:
        draft, before = self.editor.draft, self.words.code
        self.words = self._wording(event["value"])
        self._store.write(LANGUAGE_KEY, self.words.code)
        self.tell("")
        self._speak()
        if draft.is_blank() and draft.options["language"] == before:
            self.editor.choose("language", self.words.code)

    def size_preview(self, event: Event) -> None:
        page.attribute("screen", "data-size", event["value"])

    def stage_shown(self, event: Event) -> None:
        self._previewing.set(0)

    def dismiss(self, event: Event) -> None:
        self.complain([])
        page.focus("tab-pairs")

    def press(self, event: Event) -> bool:
        """With Control or Command. Other fields keep the browser's own undo."""
        key = event["key"].lower()
        if key == "s" and not (event["alt"] or event["shift"] or event["in_dialog"]):
            self.panel("share").download(event)
            return True
        if key not in ("z", "y") or event["alt"] or event["in_dialog"] or event["id"] in ("list", "own-separator"):
            return False
        (self.table.redo if key == "y" or event["shift"] else self.table.undo)(event)
        return True

    def save(self, event: Event | None = None) -> None:
        self._is_save_due = False
        self.keeper.save()

    def stored_elsewhere(self, event: Event) -> None:
        self.keeper.note_other_tab(event["value"])

    def leaving(self, event: Event) -> bool:
        """Whether to ask first."""
        self.save()
        is_reading = "files" in self._panels and self._panels["files"].intake.is_busy()
        return is_reading or self.would_lose_work()

    def would_lose_work(self) -> bool:
        draft = self.editor.draft
        is_all_in_file = self.downloaded is draft and not (self.editor.pasted.strip() or draft.unfinished())
        return not (self.keeper.is_safe() or is_all_in_file)

    def _handle(self, described: str) -> bool:
        event = JSON.parse(described)
        if event["action"] in ONCE_A_DOUBLE_TAP:
            time, x, y, count = event["tap"]
            if self._taps.is_doubled(time, x, y, min(count, 1)):  # By time alone, so that row after row can go.
                return False
            self._taps.count(time, x, y)
        name, method = event["action"].split(".")
        return getattr(self.panel(name), method)(event) is True

    def _changed(self, place: int | None) -> None:
        self.save_soon()
        show("toast-undo", False)
        self.table.draw(place)
        if self._tab == "look":
            self.panel("look").draw()
        elif place is None and "files" in self._panels:
            self._panels["files"].draw()
        self._previewing.set(min(LONGEST_PREVIEW_MS, PREVIEW_MS + PREVIEW_MS_A_ROW * len(self.editor.draft.rows)))

    def _preview(self) -> None:
        """A phone shows it in a tab of its own, and should not start games behind its user's typing."""
        if page.isShown("screen") or "preview" not in self._panels:
            self.panel("preview").draw_game()

    def _speak(self) -> None:
        words = self.words
        page.speak(JSON.stringify(words.all), words.code, words.locale["direction"])
        page.setValue("maker-language", words.code)
        page.text("speaking", words.code.upper())
        page.setValue("list", self.editor.pasted)
        page.text("add-list", words.plain("add_list"))
        self._show_saving()
        for name in list(self._panels):
            if name != "frame":
                self._panels[name].speak()
        if self.editor.pasted:
            self.panel("list")

    def _show_saving(self) -> None:
        has_failed = self.keeper.has_failed()
        if has_failed and not self._had_failed:
            self.tell(self.words.plain("not_saved"))  # Its banner may have scrolled out of sight.
        self._had_failed = has_failed
        show("not-saved", has_failed)
        show("saved", not has_failed and not self.editor.draft.is_blank())

    def _first_language(self) -> str:
        chosen = [self.kit.piece("start")["language"] or "", self._store.read(LANGUAGE_KEY)]
        return first_known([*chosen, *bridge.browserLanguages().split(",")], self.kit.languages)

    def _wording(self, code: str) -> Wording:
        return Wording(code, self.kit.language(code), self.kit.piece(f"languages/{code}/maker"))
