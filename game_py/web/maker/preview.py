"""The real game, in a sandboxed frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.maker.publish import board_of, boards, game_page, pair_count
from game_py.web.maker.panel import Panel
from game_py.web.maker.world import page

if TYPE_CHECKING:
    from game_py.maker.draft import Draft


class Preview(Panel):
    _draft: Draft | None = None
    _html = ""

    def speak(self) -> None:
        draft, words = self.editor.draft, self.frame.words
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
        self.speak()
        self.html()
