"""The real game, in a sandboxed frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.alarm import Alarm
from game_py.maker.publish import board_of, boards, game_page, pair_count
from game_py.web.maker.panel import Panel
from game_py.web.maker.world import page

if TYPE_CHECKING:
    from game_py.maker.draft import Draft
    from game_py.web.maker.desk import Desk
    from game_py.web.maker.panel import Event

PAUSE_MS = 350
PAUSE_MS_A_ROW = 3  # A long deck is slow to pack, so it waits for a longer pause.
LONGEST_PAUSE_MS = 8000


class PreviewPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._draft: Draft | None = None
        self._html = ""
        self._drawing = Alarm(desk.clock, self._draw_if_shown)

    def changed(self, place: int | None) -> None:
        self._drawing.set(min(LONGEST_PAUSE_MS, PAUSE_MS + PAUSE_MS_A_ROW * len(self.editor.draft.rows)))

    def redraw(self) -> None:
        draft, words = self.editor.draft, self.desk.words
        shown, total = boards(draft, self.kit)[board_of(draft, self.kit)], pair_count(draft, self.kit)
        key = "sample" if not draft.is_playable() else "dealt_from" if shown < total else "try_it"
        page.text("preview-note", words.say(key, shown=shown, total=total))

    def html(self) -> str:
        """The page that is previewed is the page that is downloaded."""
        if self._draft is not self.editor.draft:
            self._draft, html = self.editor.draft, game_page(self.editor.draft, self.kit)
            if html != self._html:
                self._html = html
                page.preview(html)
        return self._html

    def draw_game(self) -> None:
        self.redraw()
        self.html()

    # Events

    def size_preview(self, event: Event) -> None:
        page.attribute("screen", "data-size", event["value"])

    def stage_shown(self, event: Event) -> None:
        self._drawing.set(0)

    def _draw_if_shown(self) -> None:
        """A phone shows it in a tab of its own, and should not start games behind its user's typing."""
        if page.isShown("screen"):
            self.draw_game()
