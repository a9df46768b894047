"""The real game, in a sandboxed frame."""

from game_py.alarm import Alarm
from game_py.maker.composing import composing, face_up, pair_count, pairs_dealt, shortened
from game_py.maker.draft import Draft
from game_py.maker.sliced_work import SlicedWork
from game_py.publish.page import assemble
from game_py.schema import Document
from game_py.web.maker.context import Event, MakerContext, Panel
from game_py.web.maker.world import page, show

PAUSE_MS = 350
PAUSE_MS_A_ROW = 3  # A long deck is slow to pack, so it waits for a longer pause.
MOST_ROWS = 200


class PreviewPanel(Panel):
    def __init__(self, context: MakerContext) -> None:
        super().__init__(context)
        self._draft: Draft | None = None
        self._html = ""
        self._is_whole = False  # While it is played, and is more than a preview.
        self._work = SlicedWork(context.clock, lambda share: None)
        self._drawing = Alarm(context.clock, self._draw_if_shown)

    def changed(self, place: int | None) -> None:
        self._drawing.set(PAUSE_MS + PAUSE_MS_A_ROW * min(MOST_ROWS, len(self.editor.draft.rows)))

    def redraw(self) -> None:
        self.changed(None)

    def show_whole(self, is_whole: bool) -> None:
        self._is_whole, self._draft = is_whole, None
        self._draw_if_shown()

    def draw_game(self) -> None:
        """The page that is downloaded, or for a long deck that of its first pairs."""
        draft = self.editor.draft
        has_list = "look" in draft.activities()
        is_face_up = page.isChecked("face-up") and draft.is_playable() and not (has_list or self._is_whole)
        show("face-up-switch", not has_list)
        page.text("preview-note", self._caption(is_face_up))
        if self._draft is not draft:
            self._draft, short = draft, draft if self._is_whole else shortened(draft, MOST_ROWS)
            self._work.start(composing(face_up(short) if is_face_up else short, self.resources, self._show))

    def _caption(self, is_face_up: bool) -> str:
        draft, words = self.editor.draft, self.context.words
        dealt, total = pairs_dealt(draft, self.resources), pair_count(draft, self.resources)
        if not draft.is_playable():
            return words.plain("sample")
        if len(draft.rows) > MOST_ROWS:
            return words.say("preview_short", shown=len(shortened(draft, MOST_ROWS).pairs()), total=total)
        if is_face_up:
            return words.plain("face_up_note")
        is_one_board = draft.activities() in ([], ["pairs"]) and not draft.has_units()
        return (
            words.say("dealt_from", shown=dealt, total=total)
            if is_one_board and dealt < total
            else words.plain("try_it")
        )

    def _show(self, document: Document) -> None:
        html = assemble(self.resources.player(), document)
        if html != self._html:
            self._html = html
            page.preview("preview", html)

    # Events

    def turn_cards(self, event: Event) -> None:
        self._draft = None
        self.draw_game()

    def size_preview(self, event: Event) -> None:
        page.attribute("screen", "data-size", event["value"])

    def stage_shown(self, event: Event) -> None:
        self._drawing.set(0)

    def _draw_if_shown(self) -> None:
        """A phone shows it in a tab of its own, and should not start games behind its user's typing."""
        if page.isShown("screen"):
            self.draw_game()
