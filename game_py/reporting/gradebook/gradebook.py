"""Sends each graded result to the pupil's record, and tells the pupil how it went."""

from collections.abc import Callable

from game_py.ports import ParlourScreen
from game_py.reporting.gradebook.interactions import Interaction
from game_py.reporting.gradebook.record import Record
from game_py.words import Words, sentences


class Gradebook:
    def __init__(self, record: Record, screen: ParlourScreen, words: Words, notify: Callable[[str], None]) -> None:
        """`notify` shows a sentence for a while, whatever is on the table."""
        self._record, self._screen, self._words, self._notify = record, screen, words, notify
        self._score: int | None = None
        self._remark = ""
        self._may_speak = True
        self._was_late = record.is_owed
        self._was_hidden = False
        self._shown = ""
        record.on_receipt = self._received
        if not record.may_write:
            notify(words.plain("grade_no_lms"))
        elif record.is_owed:
            notify(words.plain("grade_retrying"))
        elif not record.for_credit:
            notify(words.plain("grade_practice"))

    def add_result(self, score: int, lines: list[Interaction]) -> None:
        self._record.add_result(score, lines)
        if self._record.is_owed and self._record.may_write:
            self._was_late = True
            self._notify(self._words.plain("grade_retrying"))

    def show(self, score: int | None, remark: str = "", may_speak: bool = True) -> None:
        """On the ending that is showing. `remark` is for one that has no score."""
        self._score, self._remark, self._may_speak = score, remark, may_speak
        self._draw()

    def note_hidden(self, hidden: bool) -> None:
        """A phone may discard a hidden page without another word, and its timers may have stopped."""
        if hidden != self._was_hidden and (hidden or self._record.is_owed):
            self._record.send()
        self._was_hidden = hidden

    def _received(self) -> None:
        if self._was_late:
            self._was_late = False
            self._notify(self._words.plain("grade_recorded") if self._score is None else "")
            self._draw()

    def _draw(self) -> None:
        screen, score = self._screen, self._score
        grade, receipt = ("", self._remark) if score is None else (self._grade(score), self._receipt())
        spoken = sentences(grade, receipt) if self._may_speak else ""
        if grade + receipt + spoken != self._shown:
            self._shown = grade + receipt + spoken
            screen.set_sentences("grade", grade)
            screen.set_sentences("receipt", receipt)
            screen.set_attribute("receipt", "class", "unrecorded" if grade and self._is_unrecorded() else None)
            screen.set_text("grade-live", spoken)

    def _grade(self, score: int) -> str:
        record, words = self._record, self._words
        best = record.storage.best or 0
        verdict = ""
        if record.pass_mark is not None and record.for_credit:
            passed = record.status == "passed"
            verdict = words.plain("grade_passed") if passed else words.say("grade_needed", score=record.pass_mark)
        return sentences(
            words.say("grade_score", score=score), words.say("grade_best", score=best) if best > score else "", verdict
        )

    def _is_unrecorded(self) -> bool:
        return self._record.is_owed and self._record.for_credit

    def _receipt(self) -> str:
        outcome = "unrecorded" if self._is_unrecorded() else "recorded" if self._record.for_credit else "practice"
        return self._words.plain("grade_" + outcome)
