"""What every panel is handed: the draft, the words, and the ways to speak to the author. It knows no panel."""

from collections.abc import Callable
from typing import Any, TypeAlias

from game_py.alarm import Alarm
from game_py.document.languages import first_known
from game_py.lists.rows import Note
from game_py.maker.autosave import Autosave
from game_py.maker.draft import Draft, new_draft
from game_py.maker.editor import Editor
from game_py.maker.sliced_work import FINISHED, SlicedWork, Steps
from game_py.maker.stored_drafts import class_key
from game_py.maker.wording import Wording
from game_py.web.maker.world import BrowserStore, bridge, fill_notes, page, show
from game_py.web.resources import CarriedResources
from game_py.web.world import BrowserClock

LANGUAGE_KEY = "linnet:maker-language"
TABS = ["pairs", "look", "preview"]
MARKBOOK = "markbook"  # A place of its own, which takes the place of them all.
REMEMBER_MS = 400
SAVE_MS = 300
TOAST_MS = 6000


class MakerContext:
    def __init__(self, on_turn: Callable[[], None], on_renewal: Callable[[], None]) -> None:
        """`on_renewal` is told when the language or the draft is another."""
        self._on_turn, self._on_renewal = on_turn, on_renewal
        bridge.dressPage()
        self.resources, self.clock, self.store = CarriedResources(), BrowserClock(), BrowserStore()
        self.words = self._wording(self._first_language())
        self.editor = Editor(new_draft(self.words.code))
        self.editor.language = self.words.code
        self.autosave = Autosave(self.editor, self.store, self)
        self.tab = TABS[0]
        self.downloaded: object = None  # The draft that is safe in a file, whatever storage does.
        self._had_failed = self.autosave.has_failed()
        self._saving = Alarm(self.clock, self.save)
        self._is_save_due = False
        self._toast = Alarm(self.clock, lambda: self.tell(""))

    def tell(self, sentence: str, can_undo: bool = False) -> None:
        """For a few seconds."""
        page.text("said", sentence)
        show("toast-undo", can_undo)
        if sentence:
            self._toast.set(TOAST_MS)

    def complain(self, notes: list[Note]) -> None:
        """Until it is dismissed."""
        show("faults", notes)
        fill_notes("fault-list", [self.words.note(note) for note in notes], "li")
        if notes:
            self.turn_to("pairs" if self.tab == "preview" else self.tab)
            page.reveal("faults")

    def show_progress(self, sentence: str, done: int = 0, total: int = 0) -> None:
        """Until it is given no sentence."""
        show("progress", sentence)
        if sentence:
            self.tell("")
            page.text("progress-text", sentence)
            page.attribute("progress-bar", "value", str(done / total) if total > 1 else "")

    def copy(self, field: str, note: str) -> None:
        """Says in the `note` how it went. Where the browser refuses, the field is selected instead."""

        def done(copied: bool) -> None:
            page.text(note, self.words.plain("code_copied" if copied else "copy_yourself"))
            if not copied:
                page.focus(field)
                page.select(field)

        page.copy(field, done)

    def new_work(self, bar: str = "") -> SlicedWork:
        """One that shows its progress, in a sheet's own `bar` if it has one."""

        def show_share(share: float) -> None:
            if bar:
                show(bar, share != FINISHED)
                page.attribute(bar, "value", str(share))
            else:
                self.show_progress("" if share == FINISHED else self.words.plain("working"), int(share * 100), 100)

        return SlicedWork(self.clock, show_share)

    def in_slices(self, steps: Steps) -> None:
        SlicedWork(self.clock, lambda share: None).start(steps)

    def turn_to(self, tab: str) -> None:
        if tab != self.tab:
            self.tab = tab
            self.tell("")
            page.toTop()
        page.attribute("maker", "data-tab", tab)
        for name in TABS:
            page.attribute("tab-" + name, "aria-pressed", "true" if name == tab else "false")
        page.attribute(MARKBOOK, "aria-current", "page" if tab == MARKBOOK else "")
        page.setPlace(MARKBOOK, tab == MARKBOOK)
        self._on_turn()

    def show_draft(self, notes: list[Note]) -> None:
        """Another has taken the place of the one that was being edited."""
        self._on_renewal()
        self.turn_to("pairs")
        self.complain(notes)
        page.toTop()
        draft, key = self.editor.draft, self.autosave.key
        if draft.options["hand_in"] or self.store.read(class_key(key)):  # It may be out with a class already.
            self.clock.after(REMEMBER_MS, lambda: self.remember_edition(draft, key))

    def renewed(self, notes: list[Note]) -> None:
        self._on_renewal()
        if notes:
            self.complain(notes)

    def name_of_copy(self, name: str) -> str:
        return self.words.say("copy_of", name=name or self.words.plain("untitled"))

    def in_game_language(self, key: str) -> str:
        """One of the maker's words, for a card or a file's name."""
        code = self.editor.draft.options["language"]
        return (self._wording(code) if code in self.resources.languages else self.words).plain(key)

    def show_ways_on(self) -> None:
        """What only a game that has got so far has a use for."""
        draft = self.editor.draft
        page.flag("maker", "data-empty", not draft.used_rows() and not draft.kept)

    def remember_edition(self, draft: Draft, key: str) -> None:
        """So that codes from it find their words, whatever becomes of the draft."""
        from game_py.maker.given_editions import remembering

        def done() -> None:
            if self.tab == MARKBOOK:
                self._on_turn()

        self.in_slices(remembering(draft, key, self.resources, self.store, done))

    def use_language(self, code: str) -> None:
        self.words = self._wording(code)
        self.store.write(LANGUAGE_KEY, code)
        self.editor.language = code
        self.editor.draft = self.editor.draft.following(code)
        self.tell("")
        self._on_renewal()

    def save_soon(self) -> None:
        self.autosave.note_change()
        if not self._is_save_due:
            self._is_save_due = True
            self._saving.set(SAVE_MS)

    def save(self) -> None:
        self._is_save_due = False
        self.autosave.save()

    def would_lose_work(self) -> bool:
        draft = self.editor.draft
        is_all_in_file = self.downloaded is draft and not (self.editor.pasted.strip() or draft.unfinished())
        return not (self.autosave.is_safe() or is_all_in_file)

    def show_saving(self) -> None:
        has_failed = self.autosave.has_failed()
        if has_failed and not self._had_failed:
            self.tell(self.words.plain("not_saved"))  # Its banner may have scrolled out of sight.
        self._had_failed = has_failed
        show("not-saved", has_failed)
        show("not-read", self.autosave.is_waiting)
        show("saved", not (has_failed or self.autosave.is_writing() or self.editor.draft.is_blank()))

    def _first_language(self) -> str:
        chosen = [self.resources.piece("start")["language"] or "", self.store.read(LANGUAGE_KEY)]
        return first_known([*chosen, *bridge.browserLanguages().split(",")], self.resources.languages)

    def _wording(self, code: str) -> Wording:
        return Wording(code, self.resources.language(code), self.resources.piece(f"languages/{code}/maker"))


Event: TypeAlias = dict[str, Any]  # As events.js describes it.


class Panel:
    """An element's `data-do="table.undo"` calls that panel's method with the event."""

    def __init__(self, context: MakerContext) -> None:
        self.context = context
        self.editor = context.editor
        self.resources = context.resources

    def redraw(self) -> None:
        """All of it: it is new, or the language or the draft is another."""

    def changed(self, place: int | None) -> None:
        """The draft has been edited: in the row at `place` alone, if there is one."""

    def turned(self) -> None:
        """Another tab may be showing."""

    def is_busy(self) -> bool:
        """Whether closing the page now would lose something that it is working on."""
        return False
