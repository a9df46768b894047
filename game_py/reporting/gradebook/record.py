"""A pupil's standing in the LMS: status, best score, time and saved game. It only ever improves."""

from collections.abc import Callable

from game_py.alarm import Alarm
from game_py.plumbing import Pattern
from game_py.ports import Clock, Storage
from game_py.reporting.gradebook.delivery import Delivery
from game_py.reporting.gradebook.interactions import Interaction, elements_of
from game_py.reporting.gradebook.lms import Lms, timespan
from game_py.reporting.gradebook.suspended import PAIRS_REMEMBERED, SuspendedStorage
from game_py.reporting.gradebook.unsent import Unsent
from game_py.schema import Document

STATUS, SCORE, SUSPENDED = "cmi.core.lesson_status", "cmi.core.score.raw", "cmi.suspend_data"
FINISHED = ("completed", "passed", "failed")
# A commit holds the page up, so not every turn has one. Nor can all wait: browsers drop requests from a closing page.
COMMIT_DELAY_MS = 3000
LONGEST_WAIT_MS = 60_000
NUMBER = Pattern("^([0-9]{1,3})(?:[.][0-9]*)?$")
UNIT = Pattern("(?:^|[?&])unit=([0-9]{1,3})(?:&|$)")


class Record:
    def __init__(self, lms: Lms, clock: Clock, document: Document, device: Storage, tab: Storage, address: str) -> None:
        """`address` is the page's path and query, which tell one of an LMS's activities from another.

        `tab` is storage that lasts only as long as the browser's tab.
        """
        self.most_pairs = PAIRS_REMEMBERED
        self.pass_mark = document["options"]["pass_mark"]
        self.on_receipt: Callable[[], None] = lambda: None  # A result that was owed has arrived.
        self._lms, self._clock, self._delivery = lms, clock, Delivery(lms)
        self._opened_at = clock.now()
        self._commit_alarm = Alarm(clock, self.send)
        self._commit_is_due = False
        self._wait_ms = COMMIT_DELAY_MS
        status, score, suspended = [self._delivery.read(element) for element in (STATUS, SCORE, SUSPENDED)]
        units = document["deck"].get("units", [])
        self.unit = _unit_named([lms.get("cmi.launch_data") or "", address], len(units)) if units else None
        # To write without knowing the standing might lower it, and without knowing the unit might grade another.
        is_known = status is not None and (score is not None or suspended is not None)
        self._is_item = self.unit is not None or not units
        self.may_write = is_known and self._is_item
        self.for_credit = lms.get("cmi.core.credit") != "no-credit"
        self._earlier_status = status or ""
        deck_key = document["deck_key"] if self.unit is None else units[self.unit]["key"]
        self.storage = SuspendedStorage(suspended or "", deck_key + ":" + document["options_key"], self._keep)
        self.unsent = Unsent(
            device, tab, lms.get("cmi.core.student_id") or "", document, address.split("?")[0], self.unit
        )
        self.is_owed = self._take_up(_whole_score(score or ""))
        self.was_owed = self.is_owed
        if not self.for_credit and status == "not attempted" and lms.get("cmi.core.lesson_mode") == "browse":
            self._put(STATUS, "browsed")  # Or finishing would complete it.
        self.send()

    @property
    def status(self) -> str:
        best, earlier = self.storage.best, self._earlier_status
        if earlier == "passed":
            return earlier
        if best is None:
            return earlier if earlier in FINISHED else "incomplete"
        if self.pass_mark is None:
            return "completed"
        return "passed" if best >= self.pass_mark else "failed"

    @property
    def is_held(self) -> bool:
        """Whether what is owed is on the device, for a later visit to send."""
        return self.unsent.score is not None and self.unsent.is_saved

    def can_hold(self) -> bool:
        return self._is_item and self.unsent.can_hold()

    def add_result(self, score: int, lines: list[Interaction]) -> None:
        if self.for_credit:
            self.is_owed, self._wait_ms = True, COMMIT_DELAY_MS
            self._raise_best(score)
            if self._is_item:
                self.unsent.keep(score, self._line_count(), lines)
            self._add_lines(lines)
        self.send()

    def send(self) -> None:
        """All of it each time, so that one success makes up for any failures before it."""
        self._commit_alarm.cancel()
        self._commit_is_due = False
        if not self.may_write or not self._lms.is_open:
            return
        accepted = self._put_standing() if self.for_credit or self.is_owed else True
        self._put("cmi.core.exit", "suspend")  # Without this an LMS starts the next visit afresh, even after a win.
        self._put(SUSPENDED, self.storage.as_text())
        self._lms.set("cmi.core.session_time", timespan(self._clock.now() - self._opened_at))
        arrived = self._delivery.commit() and accepted
        if self.is_owed and arrived:
            self.is_owed = False
            self.unsent.clear()
            self.on_receipt()
        elif self.is_owed:
            self._send_in(self._wait_ms)
            self._wait_ms = min(2 * self._wait_ms, LONGEST_WAIT_MS)

    def close(self) -> None:
        self.send()
        self._commit_alarm.cancel()
        self._lms.finish()

    def _take_up(self, held_score: int | None) -> bool:
        """Whether an earlier visit earned more than arrived. That is put right even in a visit without credit."""
        unsent, count = self.unsent, self._line_count()
        if held_score == 0 and self._earlier_status not in FINISHED:  # Some give 0 for no score at all.
            held_score = None
        if unsent.score is not None:
            self._delivery.distrust()
        for score in (held_score, unsent.score):
            if score is not None:
                self._raise_best(score)
        if count is not None and (unsent.first is None or count <= unsent.first):
            self._add_lines(unsent.lines)
        return unsent.score is not None or self.storage.best != held_score

    def _raise_best(self, score: int) -> None:
        self.storage.best = max(score, self.storage.best or 0)

    def _put_standing(self) -> bool:
        best = self.storage.best
        if best is not None:
            self._put("cmi.core.score.min", "0")
            self._put("cmi.core.score.max", "100")
        return all([best is None or self._put(SCORE, str(best)), self._put(STATUS, self.status)])

    def _line_count(self) -> int | None:
        count = self._lms.get("cmi.interactions._count") or ""
        return int(count) if count.isascii() and count.isdigit() else None

    def _add_lines(self, lines: list[Interaction]) -> None:
        """An LMS need not keep interactions, so a refusal does not spoil the result."""
        count = self._line_count()
        for number, line in [] if count is None else enumerate(lines, count):
            for element, value in elements_of(line):
                if not self._put(f"cmi.interactions.{number}.{element}", value) and element == "id":
                    return  # The list may have no gap.

    def _keep(self) -> None:
        self._put(SUSPENDED, self.storage.as_text())
        if not self._commit_is_due:
            self._send_in(COMMIT_DELAY_MS)

    def _send_in(self, delay_ms: int) -> None:
        self._commit_is_due = True
        self._commit_alarm.set(delay_ms)

    def _put(self, element: str, value: str) -> bool:
        return self.may_write and self._delivery.put(element, value)


def _unit_named(texts: list[str], count: int) -> int | None:
    """From 0. An item names its unit in its launch data and in its address, since an LMS may drop either."""
    named = [int(found[1]) - 1 for found in [UNIT.search(text.strip()) for text in texts] if found]
    return named[0] if named and 0 <= named[0] < count else None


def _whole_score(text: str) -> int | None:
    """An LMS may give 83 back as 83.00."""
    found = NUMBER.search(text)
    return min(int(found[1]), 100) if found else None
