"""Sends each graded result to the pupil's record, and tells the pupil how it went."""

from collections.abc import Callable

from game_py.reporting.gradebook.interactions import interaction
from game_py.reporting.gradebook.record import Record
from game_py.runner.activity import Listener
from game_py.runner.runner import HIDDEN, Runner
from game_py.runner.sitting import Result
from game_py.words import sentences


class Gradebook(Listener):
    def __init__(self, runner: Runner, record: Record, notify: Callable[[str], None]) -> None:
        """`notify` shows a sentence for a while, whatever is on the table."""
        self._runner, self._record, self._words, self._notify = runner, record, runner.words, notify
        self._was_late = record.is_owed
        record.on_receipt = self._received
        runner.listeners.append(self)
        said, words = "", self._words
        if not record.may_write:
            said = words.plain("grade_no_lms_yet" if record.can_hold() else "grade_no_lms")
        elif record.is_owed:
            said = self._receipt()
        elif record.was_owed:
            said = words.plain("grade_sent")
        elif not record.for_credit:
            said = words.plain("grade_practice")
        waiting = [words.say("grade_unit_waits", title=title) for title in record.unsent.waiting_units()]
        if said or waiting:
            notify(sentences(said, *waiting))

    def on_ending(self, result: Result | None) -> None:
        record = self._record
        if result is not None and result.is_graded and result.is_new:
            record.add_result(
                result.score, [interaction(self._runner.deck, answer, result.is_typed) for answer in result.answers]
            )
            self._was_late = record.is_owed
        self._draw()

    def on_pause(self, reason: str, paused: bool) -> None:
        """A phone may discard a hidden page without another word, and its timers may have stopped."""
        if reason == HIDDEN and (paused or self._record.is_owed):
            self._record.send()

    def _received(self) -> None:
        if self._was_late:
            self._was_late = False
            result = self._runner.result
            self._notify("" if result is not None and result.is_graded else self._words.plain("grade_sent"))
            self._draw()

    def _draw(self) -> None:
        screen, sounds, result = self._runner.screen, self._runner.sounds, self._runner.result
        grade, receipt = "", "" if result is None else self._words.plain("grade_not_graded")
        if result is not None and result.is_graded:
            grade, receipt = self._grade(result), self._receipt()
        screen.set_sentences("grade", grade)
        screen.set_sentences("receipt", receipt)
        screen.set_attribute("receipt", "class", "unrecorded" if grade and self._record.is_owed else None)
        if sounds is not None and sounds.is_playing and receipt:
            sounds.after_it(self._draw)
        else:
            screen.set_text("grade-live", sentences(grade, receipt))

    def _grade(self, result: Result) -> str:
        record, words, score = self._record, self._words, result.score
        best = record.storage.best or 0
        verdict = ""
        if record.pass_mark is not None and record.for_credit:
            passed = record.status == "passed"
            verdict = words.plain("grade_passed") if passed else words.say("grade_needed", score=record.pass_mark)
        return sentences(
            words.say("grade_typed_score" if result.is_typed else "grade_score", score=score),
            words.say("grade_best", score=best) if best > score else "",
            verdict,
        )

    def _receipt(self) -> str:
        """A pupil is sent to her teacher only for a result that nothing here can send."""
        record = self._record
        if not record.is_owed:
            return self._words.plain("grade_recorded" if record.for_credit else "grade_practice")
        if record.is_held:
            return self._words.plain("grade_waiting" if record.may_write else "grade_held")
        return self._words.plain("grade_retrying" if record.may_write else "grade_unrecorded")
