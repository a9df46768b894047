"""Sends each win to the pupil's record, and tells the pupil how it went."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.gradebook.interactions import interactions_of
from game_py.listener import Listener
from game_py.words import sentences

if TYPE_CHECKING:
    from game_py.gradebook.record import Record
    from game_py.parlour.presenter import ParlourPresenter
    from game_py.table import Reveal


class Gradebook(Listener):
    def __init__(self, presenter: ParlourPresenter, record: Record) -> None:
        self._presenter = presenter
        self._record = record
        self._was_hidden = False
        self._shown = ""
        presenter.listeners.append(self)

    def on_table(self, first: bool) -> None:
        self._draw()

    def on_win(self) -> None:
        game = self._presenter.table
        self._record.add_win(game.review.score, interactions_of(game))

    def on_turn(self, reveal: Reveal) -> None:
        self._draw()

    def on_change(self) -> None:
        hidden = "hidden" in self._presenter.pauses
        if hidden and not self._was_hidden:
            self._record.send()  # A phone may discard a hidden page without another word.
        self._was_hidden = hidden
        self._draw()

    def leave(self, may_return: bool) -> None:
        """A page that the browser keeps for its Back button is not finished with."""
        self._presenter.saver.save()
        if may_return:
            self._record.send()
        else:
            self._record.close()

    def _draw(self) -> None:
        screen, cleared = self._presenter.screen, self._presenter.table.cleared
        grade, receipt = (self._grade(), self._receipt()) if cleared else ("", "")
        spoken = "" if self._presenter.lingering else sentences(grade, receipt)
        if grade + receipt + spoken != self._shown:
            self._shown = grade + receipt + spoken
            screen.set_sentences("grade", grade)
            screen.set_sentences("receipt", receipt)
            screen.set_attribute("receipt", "class", None if self._record.is_recorded else "unrecorded")
            screen.set_text("grade-live", spoken)

    def _grade(self) -> str:
        record, words, score = self._record, self._presenter.words, self._presenter.table.review.score
        best = record.storage.best or 0
        verdict = ""
        if record.pass_mark is not None:
            passed = record.status == "passed"
            verdict = words.plain("grade_passed") if passed else words.say("grade_needed", score=record.pass_mark)
        return sentences(
            words.say("grade_score", score=score), words.say("grade_best", score=best) if best > score else "", verdict
        )

    def _receipt(self) -> str:
        record = self._record
        outcome = "unrecorded" if not record.is_recorded else "recorded" if record.for_credit else "practice"
        return self._presenter.words.plain("grade_" + outcome)
