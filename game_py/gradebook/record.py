"""A pupil's standing in the LMS: status, best score, time and saved game. It only ever improves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.alarm import Alarm
from game_py.gradebook.lms import timespan
from game_py.gradebook.suspended import SuspendedStorage
from game_py.plumbing import Pattern

if TYPE_CHECKING:
    from game_py.document.schema import Document
    from game_py.gradebook.lms import Lms
    from game_py.ports import Clock

STATUS, SCORE, SUSPENDED = "cmi.core.lesson_status", "cmi.core.score.raw", "cmi.suspend_data"
FINISHED = ("completed", "passed", "failed")
# A commit holds the page up, so not every turn has one. Nor can all wait: browsers drop requests from a closing page.
COMMIT_DELAY_MS = 3000
NUMBER = Pattern("^([0-9]{1,3})(?:[.][0-9]*)?$")


class Record:
    def __init__(self, lms: Lms, clock: Clock, document: Document) -> None:
        self.pass_mark = document["options"]["pass_mark"]
        self._lms = lms
        self._clock = clock
        self._opened_at = clock.now()
        self._commit_alarm = Alarm(clock, self.send)
        self._commit_is_due = False
        status, score, suspended = lms.get(STATUS), lms.get(SCORE), lms.get(SUSPENDED)
        # To write without knowing the standing might lower it.
        self._may_write = status is not None and (score is not None or suspended is not None)
        self._earlier_status = status
        self.for_credit = lms.get("cmi.core.credit") != "no-credit"
        game_key = document["deck_key"] + ":" + document["options_key"]
        self.storage = SuspendedStorage(suspended or "", game_key, self._keep)
        held_score = _whole_score(score or "")
        if held_score is not None and (held_score or status in FINISHED):  # Some give 0 for no score at all.
            self._raise_best(held_score)
        # Without this an LMS starts the next visit afresh, even after a win.
        self._set("cmi.core.exit", "suspend")
        self.is_recorded = False  # The latest win.
        self.send()

    @property
    def status(self) -> str:
        best, earlier = self.storage.best, self._earlier_status or ""
        if earlier == "passed":
            return earlier
        if best is None:
            return earlier if earlier in FINISHED else "incomplete"
        if self.pass_mark is None:
            return "completed"
        return "passed" if best >= self.pass_mark else "failed"

    def add_win(self, score: int, interactions: list[list[tuple[str, str]]]) -> None:
        self.is_recorded = False
        self._raise_best(score)
        self._add_interactions(interactions)
        self.send()

    def send(self) -> None:
        """All of it each time, so that one success makes up for any failures before it."""
        self._commit_alarm.cancel()
        self._commit_is_due = False
        accepted = [self._send_score(), self._set(STATUS, self.status)]
        self._set(SUSPENDED, self.storage.as_text())
        self._set("cmi.core.session_time", timespan(self._clock.now() - self._opened_at))
        if self._may_write and self._lms.commit() and all(accepted):
            self.is_recorded = True

    def close(self) -> None:
        self.send()
        self._lms.finish()

    def _raise_best(self, score: int) -> None:
        self.storage.best = max(score, self.storage.best or 0)

    def _send_score(self) -> bool:
        best = self.storage.best
        if best is None:
            return True
        self._set("cmi.core.score.min", "0")
        self._set("cmi.core.score.max", "100")
        return self._set(SCORE, str(best))

    def _add_interactions(self, interactions: list[list[tuple[str, str]]]) -> None:
        """An LMS need not keep these, so a refusal does not spoil the result."""
        count = self._lms.get("cmi.interactions._count") or ""
        if not (count.isascii() and count.isdigit()):
            return
        for offset, interaction in enumerate(interactions):
            for element, value in interaction:
                accepted = self._set(f"cmi.interactions.{int(count) + offset}.{element}", value)
                if element == "id" and not accepted:
                    return  # The list may have no gap.

    def _keep(self) -> None:
        self._set(SUSPENDED, self.storage.as_text())
        if not self._commit_is_due:
            self._commit_is_due = True
            self._commit_alarm.set(COMMIT_DELAY_MS)

    def _set(self, element: str, value: str) -> bool:
        return self._may_write and self._lms.set(element, value)


def _whole_score(text: str) -> int | None:
    """An LMS may give 83 back as 83.00."""
    found = NUMBER.search(text)
    return min(int(found[1]), 100) if found else None
