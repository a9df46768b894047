"""What every panel is handed: the draft, the words, and the ways to speak to the author. It knows no panel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.alarm import Alarm
from game_py.maker.chore import FINISHED, Chore
from game_py.maker.draft import new_draft
from game_py.maker.editor import Editor
from game_py.maker.keeper import Keeper
from game_py.maker.wording import Wording, first_known
from game_py.web.maker.world import BrowserStore, CarriedKit, bridge, fill_notes, page, show
from game_py.web.world import BrowserClock

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game_py.lists.rows import Note

LANGUAGE_KEY = "linnet:maker-language"
TABS = ["pairs", "look", "preview"]
SAVE_MS = 300
TOAST_MS = 6000


class Desk:
    def __init__(
        self,
        on_turn: Callable[[], None],
        on_renewal: Callable[[], None],
        with_panel: Callable[[str, Callable[[Any], None]], None],
    ) -> None:
        """`on_renewal` is told when the language or the draft is another."""
        self._on_turn, self._on_renewal = on_turn, on_renewal
        self.with_panel = with_panel  # Hands the panel of that name to a function, once it is unpacked.
        self.kit, self.clock, self.store = CarriedKit(), BrowserClock(), BrowserStore()
        self.words = self._wording(self._first_language())
        self.editor = Editor(new_draft(self.words.code))
        self.keeper = Keeper(self.editor, self.store, self.show_saving)
        self.tab = TABS[0]
        self.downloaded: object = None  # The draft that is safe in a file, whatever storage does.
        self._had_failed = self.keeper.has_failed()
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
            self.turn_to("look" if self.tab == "look" else "pairs")
            page.reveal("faults")

    def show_progress(self, sentence: str, done: int = 0, total: int = 0) -> None:
        """Until it is given no sentence."""
        show("progress", sentence)
        if sentence:
            self.tell("")
            page.text("progress-text", sentence)
            page.attribute("progress-bar", "value", str(done / total) if total > 1 else "")

    def new_chore(self) -> Chore:
        """One that shows its progress."""

        def show_share(share: float) -> None:
            self.show_progress("" if share == FINISHED else self.words.plain("working"), int(share * 100), 100)

        return Chore(self.clock, show_share)

    def turn_to(self, tab: str) -> None:
        if tab != self.tab:
            self.tab = tab
            self.tell("")
            page.toTop()
        page.attribute("desk", "data-tab", tab)
        for name in TABS:
            page.attribute("tab-" + name, "aria-pressed", "true" if name == tab else "false")
        self._on_turn()

    def show_draft(self, notes: list[Note]) -> None:
        """Another has taken the place of the one that was being edited."""
        self._on_renewal()
        self.turn_to("pairs")
        self.complain(notes)
        page.toTop()

    def use_language(self, code: str) -> None:
        self.words = self._wording(code)
        self.store.write(LANGUAGE_KEY, code)
        self.tell("")
        self._on_renewal()

    def save_soon(self) -> None:
        self.keeper.note_change()
        if not self._is_save_due:
            self._is_save_due = True
            self._saving.set(SAVE_MS)

    def save(self) -> None:
        self._is_save_due = False
        self.keeper.save()

    def would_lose_work(self) -> bool:
        draft = self.editor.draft
        is_all_in_file = self.downloaded is draft and not (self.editor.pasted.strip() or draft.unfinished())
        return not (self.keeper.is_safe() or is_all_in_file)

    def show_saving(self) -> None:
        has_failed = self.keeper.has_failed()
        if has_failed and not self._had_failed:
            self.tell(self.words.plain("not_saved"))  # Its banner may have scrolled out of sight.
        self._had_failed = has_failed
        show("not-saved", has_failed)
        show("saved", not has_failed and not self.editor.draft.is_blank())

    def _first_language(self) -> str:
        chosen = [self.kit.piece("start")["language"] or "", self.store.read(LANGUAGE_KEY)]
        return first_known([*chosen, *bridge.browserLanguages().split(",")], self.kit.languages)

    def _wording(self, code: str) -> Wording:
        return Wording(code, self.kit.language(code), self.kit.piece(f"languages/{code}/maker"))
