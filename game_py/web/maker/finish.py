"""Download, and what comes before every way out: a game that is whole."""

from collections.abc import Callable

from game_py.maker.composing import composing, file_name
from game_py.maker.draft_units import identified
from game_py.maker.row_notes import has_latex
from game_py.plumbing import short_digest
from game_py.publish.page import assemble, inline_json
from game_py.schema import Document
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.list_box import ListPanel
from game_py.web.maker.pair_rows import PairRowsPanel
from game_py.web.maker.reading import ReadingPanel
from game_py.web.maker.world import bridge, page
from game_py.words import sentences


class FinishPanel(Panel):
    def __init__(self, context: MakerContext, reading: ReadingPanel, table: PairRowsPanel, list_box: ListPanel) -> None:
        super().__init__(context)
        self._reading, self._table, self._list_box = reading, table, list_box
        self._work = context.new_work()

    def is_busy(self) -> bool:
        return self._work.is_busy()

    def when_playable(self, action: Callable[[], None]) -> None:
        """Once every file has been read. If there is then no game, its author is shown why instead."""

        def go_on() -> None:
            if self.context.autosave.is_waiting:
                self.context.autosave.catch_up()
                self.context.tell(self.context.words.plain("not_read"))
            elif self._is_playable():
                action()

        self._reading.afterwards(go_on)

    def when_whole(self, action: Callable[[], None]) -> None:
        """For an action by which the game leaves the maker, so that gradebooks and codes may come to name its parts."""

        def go_on() -> None:
            self.editor.fix_unit_ids(identified(self.editor.draft))
            action()
            self.context.remember_edition(self.editor.draft, self.context.autosave.key)

        self.when_playable(go_on)

    def hand_over(self, send: Callable[[str, str, str], None], then: Callable[[str], None]) -> None:
        """`send` saves or shares the game's file. `then` gets its name."""

        def use(document: Document) -> None:
            name = file_name(draft, ".html")
            send(name, assemble(self.resources.player(), document), "text/html")
            self.context.clock.after(0, lambda: sent(name, document))

        def sent(name: str, document: Document) -> None:
            then(name)
            if self.editor.draft is draft:
                self.context.autosave.note_file(short_digest(inline_json(document)))

        draft = self.editor.draft
        self._work.start(composing(draft, self.resources, use))

    def save_game(self, say: Callable[[str], None]) -> None:
        def saved(name: str) -> None:
            self.context.downloaded = draft
            say(self.with_left_out(self.context.words.about("downloaded", name=name)))

        draft = self.editor.draft
        self.hand_over(bridge.files.save, saved)

    def with_left_out(self, sentence: str) -> str:
        """And what is in the draft but not in the game."""
        count, words = len(self.editor.draft.unfinished()), self.context.words
        rows = words.say("left_out", number=count) if count else ""
        latex = words.plain("latex") if has_latex(self.editor.draft) else ""
        return sentences(sentence, rows, words.plain("list_left_out") if self.editor.pasted.strip() else "", latex)

    # Events

    def download(self, event: Event) -> None:
        self.when_whole(lambda: self.save_game(self.context.tell))

    def _is_playable(self) -> bool:
        """Someone who pastes a list and goes straight to Download means that list."""
        if not self.editor.draft.is_playable() and self.editor.pasted.strip():
            if self._list_box.is_doubtful():
                self.context.turn_to("pairs")
                page.focus("add-list")
                self.context.tell(self.context.words.plain("doubtful"))
                return False
            self._list_box.add({})
        if self.editor.draft.is_playable():
            return True
        self.context.turn_to("pairs")
        self._table.go_to(len(self.editor.draft.pairs()), "text-0")
        self.context.tell(self.context.words.plain("need_pairs"))
        return False
