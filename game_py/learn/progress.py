"""What a player knows of each pair, by the pair's key. docs/storage.md has the format.

It is one text of fixed-width records, because an answer must cost little however long the history is.
"""

from game_py.plumbing import Pattern
from game_py.ports import Storage
from game_py.storage import StoredRecord

NEW, LEARNING, KNOWN = "new", "learning", "known"
MOST_PAIRS = 20_000
# In ASCII's order, so that days can be compared as they are written.
DIGITS = "+/0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
RECORD = Pattern("[+/0-9A-Za-z]{6}[012][+/0-9A-Za-z]{12},")
WIDTH = 20
KEY, STREAK = slice(0, 6), 6
DUE, LAST, STABILITY, DIFFICULTY = slice(7, 10), slice(10, 13), slice(13, 17), slice(17, 19)
STABILITY_STEPS, DIFFICULTY_STEPS = 1000, 400
KNOWN_STREAK = 2
NEVER_ASKED = "+" * 9  # The last day, stability and difficulty of a pair that has only been missed in match.
# Time zones differ by up to 26 hours. An answer from further ahead than that was given on a wrong clock.
MOST_DAYS_AHEAD = 2


class Progress:
    def __init__(self, storage: Storage) -> None:
        self.most_pairs = MOST_PAIRS  # Past this, those answered longest ago are forgotten.
        self._stored = StoredRecord(storage, "progress")
        self._text = ""
        self._records: dict[str, str] = {}
        self._counted = ("", 0)

    def refresh(self) -> None:
        """Takes in what other tabs have stored. A damaged record reads as absent."""
        text = self._stored.read().get("pairs", "")
        if text != self._text:
            records = RECORD.find_all(text) if isinstance(text, str) else []
            self._text = "".join(records)
            self._records = {record[KEY]: record for record in records}

    def is_kept(self) -> bool:
        """Whether it will outlast this visit."""
        self.refresh()
        return self._write()

    def standing(self, key: str) -> str:
        record = self._records.get(key)
        return NEW if record is None else KNOWN if record[STREAK] == "2" else LEARNING

    def is_empty(self) -> bool:
        return not self._text

    def has_new(self, keys: list[str]) -> bool:
        return any(key not in self._records for key in keys)

    def count_known(self, keys: list[str]) -> int:
        records, asked = self._records, self._text + "".join(keys)
        if asked != self._counted[0]:  # Every change of activity asks, and a long deck is slow to count.
            self._counted = (
                asked,
                [records[key][STREAK] for key in keys if key in records].count("2") if records else 0,
            )
        return self._counted[1]

    def due(self, keys: list[str], today: int, most: int) -> list[int]:
        """Places in `keys`, the most overdue first."""
        records, now, ahead = self._records, _written(today, 3), _written(today + MOST_DAYS_AHEAD, 3)
        waiting = []
        for place, key in enumerate(keys):
            record = records.get(key)
            if record is not None and (record[DUE] <= now or record[LAST] > ahead):
                waiting.append(record[DUE] + str(place + 100_000))  # Text sorts far sooner than tuples do.
        return [int(entry[3:]) - 100_000 for entry in sorted(waiting)[:most]]

    def next_day(self, keys: list[str]) -> int:
        """When the first of these falls due. At least one must have been met."""
        return _number(min([self._records[key][DUE] for key in keys if key in self._records]))

    def answer(self, key: str, right: bool, today: int) -> None:
        """A quiz's. Only the day's first schedules a pair, but any miss means that it is not known."""
        from game_py.learn.schedule import first_review, interval, next_review

        self.refresh()
        record = self._records.get(key, key + "0+++" + NEVER_ASKED)
        last, stability = _number(record[LAST]), _number(record[STABILITY]) / STABILITY_STEPS
        if not stability:
            stability, difficulty = first_review(right)
        elif today <= last <= today + MOST_DAYS_AHEAD:
            if not right or record[DUE] <= _written(today, 3):  # It was missed in match since.
                self._fall_due(key, today + 1)
            return
        else:
            difficulty = max(_number(record[DIFFICULTY]) / DIFFICULTY_STEPS, 1)
            if today > last or not right:  # Or one of the two clocks was wrong, and how long it was held is unknown.
                stability, difficulty = next_review(stability, difficulty, max(today - last, 1), right)
        streak = min(int(record[STREAK]) + (1 if today > last else 0), KNOWN_STREAK) if right else 0
        days = _written(today + (interval(stability) if right else 1), 3) + _written(today, 3)
        memory = _written(stability * STABILITY_STEPS, 4) + _written(difficulty * DIFFICULTY_STEPS, 2)
        self._keep(key, f"{streak}{days}{memory}")

    def miss(self, key: str, today: int) -> None:
        """A miss in match, which makes the pair due and schedules nothing."""
        self.refresh()
        self._fall_due(key, today)

    def clear(self, keys: list[str]) -> None:
        self.refresh()
        for key in keys:
            self._records.pop(key, None)
        self._text = "".join([record for record in RECORD.find_all(self._text) if record[KEY] in self._records])
        self._write()

    def _fall_due(self, key: str, day: int) -> None:
        record = self._records.get(key)
        self._keep(key, "0" + _written(day, 3) + (NEVER_ASKED if record is None else record[LAST.start : -1]))

    def _keep(self, key: str, state: str) -> None:
        text = self._text.replace(self._records[key], "") if key in self._records else self._text
        self._records[key] = record = key + state + ","
        while len(text) >= self.most_pairs * WIDTH:
            self._records.pop(text[KEY], None)
            text = text[WIDTH:]
        self._text = text + record
        self._write()

    def _write(self) -> bool:
        return self._stored.write({"pairs": self._text})


def day_number(date: int) -> int:
    """Days from 1 January 1970 to a date written YYYYMMDD."""
    year, month = date // 10000, date // 100 % 100
    if month < 3:  # A year that begins in March has its leap day last.
        year, month = year - 1, month + 12
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month - 457) // 5 + date % 100 - 719_469


def _written(value: float, width: int) -> str:
    number = min(max(int(value + 0.5), 0), 64**width - 1)
    return "".join([DIGITS[number >> 6 * (width - 1 - place) & 63] for place in range(width)])


def _number(text: str) -> int:
    number = 0
    for letter in text:
        number = number * 64 + DIGITS.index(letter)
    return number
