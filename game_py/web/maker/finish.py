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

    def when_whole(self, action: Callable[[], None]) -> None:
        """Once every file has been read. If there is then no game, its author is shown why instead."""

        def go_on() -> None:
            if self.context.autosave.is_waiting:
                self.context.autosave.catch_up()
                self.context.tell(self.context.words.plain("not_read"))
            elif self._is_playable():
                self.editor.fix_unit_ids(identified(self.editor.draft))
                action()
                self.context.remember_edition(self.editor.draft, self.context.autosave.key)

        self._reading.afterwards(go_on)

    def with_left_out(self, sentence: str) -> str:
        """And what is in the draft but not in the game."""
        count, words = len(self.editor.draft.unfinished()), self.context.words
        rows = words.say("left_out", number=count) if count else ""
        latex = words.plain("latex") if has_latex(self.editor.draft) else ""
        return sentences(sentence, rows, words.plain("list_left_out") if self.editor.pasted.strip() else "", latex)

    # Events

    def download(self, event: Event) -> None:
        self.when_whole(self._download)

    def _download(self) -> None:
        def save(document: Document) -> None:
            name = file_name(draft, ".html")
            bridge.files.save(name, assemble(self.resources.player(), document), "text/html")
            self.context.downloaded = draft
            self.context.clock.after(0, lambda: saved(name, document))

        def saved(name: str, document: Document) -> None:
            self.context.tell(self.with_left_out(self.context.words.about("downloaded", name=name)))
            if self.editor.draft is draft:
                self.context.autosave.note_file(short_digest(inline_json(document)))

        draft = self.editor.draft
        self._work.start(composing(draft, self.resources, save))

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
