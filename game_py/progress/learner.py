"""All that a game with activities keeps of its player, apart from the sittings."""

from collections.abc import Sequence

from game_py.ports import Storage
from game_py.progress.history import History
from game_py.progress.stored import MOST_PAIRS, Progress, Survey
from game_py.storage import StoredRecord

NOTES_KEPT = 400


class Notes:
    """A few named texts, shared by every game. Each change reads first, so that other tabs' are kept."""

    def __init__(self, storage: Storage, kind: str) -> None:
        self._stored = StoredRecord(storage, kind)

    def all(self) -> list[list[str]]:
        """Each name with its text. The latest is last, and past a number of them the oldest make way."""
        entries = self._stored.read().get("entries")
        listed = entries if isinstance(entries, list) else []
        return [entry.split("=", 1) for entry in listed if isinstance(entry, str) and "=" in entry]

    def get(self, name: str) -> str:
        return next((text for each, text in reversed(self.all()) if each == name), "")

    def put(self, name: str, text: str) -> None:
        self._write([*[note for note in self.all() if note[0] != name], [name, text]])

    def drop(self, starts: list[str]) -> None:
        """Every note whose name begins in one of these ways."""
        self._write([note for note in self.all() if not note[0].startswith(tuple(starts))])

    def _write(self, notes: list[list[str]]) -> None:
        if notes:
            self._stored.write({"entries": [name + "=" + text for name, text in notes[-NOTES_KEPT:]]})
        else:
            self._stored.clear()


class Learner:
    """A pair is named by its place in the game's deck."""

    def __init__(self, storage: Storage, keys: list[str], most_pairs: int = MOST_PAIRS) -> None:
        self.keys = keys
        self.progress = Progress(storage, most_pairs)
        self.best_times = Notes(storage, "times")
        self.left_off = Notes(storage, "left")
        self.choices = Notes(storage, "ask")
        self._days = Notes(storage, "days")
        self._noted_day = 0
        self._surveys: dict[str, tuple[int, int, Survey]] = {}

    def keys_of(self, places: Sequence[int]) -> list[str]:
        keys = self.keys
        return keys if isinstance(places, range) else [keys[place] for place in places]

    def history(self, place: int) -> History | None:
        return self.progress.history(self.keys[place])

    def survey(self, name: str, places: Sequence[int], today: int) -> Survey:
        """It is kept under that name, since every change of activity asks, and a long deck is slow to count."""
        version, day, survey = self._surveys.get(name, (-1, 0, Survey()))
        if version != self.progress.version or day != today:
            survey = self.progress.survey(self.keys_of(places), today)
            self._surveys[name] = self.progress.version, today, survey
        return survey

    def note_practice(self, today: int, place: int) -> None:
        """Each day names one of its pairs, by which a game knows its own days through any edit to the others."""
        if today != self._noted_day:
            self._noted_day = today
            self._days.put(f"{today} {self.keys[place]}", "")

    def practice_days(self) -> int:
        return len({name.split(" ")[0] for name in self._own_days()})

    def forget_practice(self) -> None:
        self._days.drop(self._own_days())

    def _own_days(self) -> list[str]:
        keys = set(self.keys)
        return [name for name, _ in self._days.all() if name.partition(" ")[2] in keys]

    def take_over(self, earlier_keys: list[list[str]]) -> None:
        """Brings in what 1.2 knew under other keys. Its own records stay, since its games may still be played."""
        progress, changed = self.progress, []
        for earlier, key in earlier_keys if not progress.is_empty() else []:
            if progress.has(earlier) and not progress.has_as_late(key, earlier):
                changed.append((key, progress.history(earlier)))
        if changed:
            progress.keep(changed)
