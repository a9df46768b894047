"""Counts what is known and due in many games at once.

`Progress.survey` would take a browser a second over a year's history, so the records are sifted here as they are
written, by patterns. A test holds the two equal.
"""

from game_py.plumbing import Pattern
from game_py.ports import Storage
from game_py.progress.history import KNOWN_STREAK, MOST_DAYS_AHEAD
from game_py.progress.stored import DIGIT, DIGITS, RULES, Progress
from game_py.storage import StoredRecord

ANY_DAY = "..."


class Count:
    def __init__(self, total: int, met: int, known: int, due: int) -> None:
        self.total, self.known, self.learning, self.due = total, known, met - known, due


def sifted_keys(storage: Storage, today: int) -> list[str]:
    """Of the pairs that have been met, that are known, and that are due. Each key has a comma after it."""
    stored = StoredRecord(storage, "progress")
    record = stored.read()
    if record and record.get("rules") != RULES and Progress(storage).is_kept():  # Which brings it up to date.
        record = stored.read()
    text = record["pairs"] if isinstance(record.get("pairs"), str) else ""
    sound = Pattern(f"(?<![^,])(?!{DIGIT}{{6}}[012]{DIGIT}{{12}},)[^,]*(?:,|$)").replace(text, "")
    rest_of_record = Pattern("[^,]{13}(?=,)")

    def keys_where(state: str) -> str:
        return rest_of_record.replace(Pattern(f"(?<![^,])(?!.{{6}}{state}).{{20}}").replace(sound, ""), "")

    return [keys_where(""), keys_where(str(KNOWN_STREAK)), keys_where(f".(?:{_due_on(today)})")]


def _due_on(today: int) -> str:
    """Its due day and then its last: due by now, missed on a day that is still to come here, or on a wrong clock."""
    ahead = range(today + 1, today + MOST_DAYS_AHEAD + 1)
    missed = [_written(due) + _written(last) for due in ahead for last in ahead if due <= last]
    return "|".join([_up_to(today), *missed, f"{ANY_DAY}(?!{_up_to(today + MOST_DAYS_AHEAD)})"])


def _digits(day: int) -> list[str]:
    return [DIGITS[day // 64**place % 64] for place in (2, 1, 0)]


def _written(day: int) -> str:
    return "".join([f"[{digit}]" for digit in _digits(day)])


def _up_to(day: int) -> str:
    """Any day no later. The digits are in ASCII's order."""
    first, second, third = _digits(day)
    return f"(?:[^{first}-z]|[{first}](?:[^{second}-z]|[{second}][+-{third}]))"
