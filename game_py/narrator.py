"""What the classic table says, on its rail and aloud."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.listener import Listener
from game_py.view import solo_status

if TYPE_CHECKING:
    from game_py.presenter import Presenter
    from game_py.table import Reveal


class Narrator(Listener):
    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self._words = presenter.words

    def on_table(self, first: bool) -> None:
        self._draw()
        if not first:
            self._presenter.announce(self._words.say("dealt"))

    def on_turn(self, reveal: Reveal) -> None:
        presenter, words = self._presenter, self._words
        self._draw()
        if presenter.table.cleared:
            presenter.announce(solo_status(presenter.table, words))
        else:
            presenter.announce(words.say(reveal.outcome, face=presenter.name_face(reveal.face)))

    def _draw(self) -> None:
        screen, table = self._presenter.screen, self._presenter.table
        screen.set_text("moves", self._words.count("moves", table.moves))
        screen.set_text("note", solo_status(table, self._words))
