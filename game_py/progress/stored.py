"""Every pair's history, by the pair's key, as storage keeps it. docs/storage.md has the format.

It is one text of fixed-width records, because an answer must cost little however long the history is.
"""

from game_py.plumbing import Pattern
from game_py.ports import Json, Storage
from game_py.progress.history import KNOWN, NOT_DUE, History, standing, urgency
from game_py.storage import StoredRecord

MOST_PAIRS = 20_000
# In ASCII's order, so that days can be compared as they are written.
DIGITS = "+/0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
DIGIT = "[+/0-9A-Za-z]"
RECORD = Pattern(f"{DIGIT}{{6}}[012]{DIGIT}{{12}},")
KEY = Pattern(f"(?<![^,]){DIGIT}{{6}}")
DAYS = Pattern(f"[012]{DIGIT}{{6}}(?={DIGIT}{{6}},)")  # The streak and the two days, which many pairs share.
STREAKLESS = Pattern(f"(?<=(?<![^,]){DIGIT}{{6}})(0{DIGIT}{{6}})")
KEY_WIDTH, WIDTH = 6, 20
DUE, LAST = slice(7, 10), slice(10, 13)
STABILITY_STEPS, DIFFICULTY_STEPS = 1000, 400
RULES = 2  # Under the first, a miss made its pair due on the next day.


class Survey:
    """How some pairs stand today."""

    def __init__(self) -> None:
        self.known = self.learning = self.total = 0
        self.due: list[int] = []  # Indexes among the keys, in the order to practise them.


class Progress:
    def __init__(self, storage: Storage, most_pairs: int = MOST_PAIRS) -> None:
        self._stored = StoredRecord(storage, "progress")
        self._most_pairs = most_pairs  # Past this, those answered longest ago are forgotten.
        self._read: object = ""
        self._text = ""
        self._days: dict[str, str] = {}
        self.version = 0  # It rises with every change.

    def refresh(self) -> None:
        """Takes in what other tabs have stored. A damaged record reads as absent."""
        stored = self._stored.read()
        text = stored.get("pairs", "")
        if text != self._read:
            self._read = text
            self._use(_sound_text(stored))

    def is_kept(self) -> bool:
        """Whether it will outlast this visit."""
        self.refresh()
        return self._write()

    def is_empty(self) -> bool:
        return not self._text

    def has(self, key: str) -> bool:
        return key in self._days

    def has_as_late(self, key: str, other: str) -> bool:
        """Whether the one pair was last asked no sooner than the other, which must have been met."""
        return key in self._days and self._days[key][4:] >= self._days[other][4:]

    def history(self, key: str) -> History | None:
        if key not in self._days:
            return None
        start = self._text.index(key + self._days[key]) + KEY_WIDTH
        return _decoded(self._text[start : start + WIDTH - KEY_WIDTH - 1])

    def survey(self, keys: list[str], today: int) -> Survey:
        """A pair that comes twice counts once."""
        survey, days_of = Survey(), self._days
        groups: dict[str, list[int]] = {}
        firsts = dict(zip(reversed(keys), range(len(keys) - 1, -1, -1), strict=False))
        survey.total = len(firsts)
        for key, index in firsts.items() if days_of else []:
            days = days_of.get(key, "")
            if days in groups:
                groups[days].append(index)
            elif days:
                groups[days] = [index]
        turns: dict[int, list[int]] = {}
        for days, indexes in groups.items():
            history = _decoded(days)
            if standing(history) == KNOWN:
                survey.known += len(indexes)
            else:
                survey.learning += len(indexes)
            turns.setdefault(urgency(history, today), []).extend(indexes)
        for turn in sorted(turns):
            survey.due += [] if turn == NOT_DUE else sorted(turns[turn])
        return survey

    def next_day(self, keys: list[str]) -> int:
        """When the first of these falls due. At least one must have been met."""
        return min([_decoded(days).due for days in {self._days[key] for key in keys if key in self._days}])

    def keep(self, histories: list[tuple[str, History | None]]) -> None:
        """Call `refresh` first. With None a pair is forgotten."""
        text = self._text
        for key, history in histories:
            if key in self._days:
                start = text.index(key + self._days.pop(key))
                text = text[:start] + text[start + WIDTH :]
            if history is not None:
                state = _encoded(history)
                text, self._days[key] = text + key + state + ",", state[:7]
        if len(text) > self._most_pairs * WIDTH:
            self._use(text[-self._most_pairs * WIDTH :])
        else:
            self._text, self.version = text, self.version + 1
        self._write()

    def merge(self, stored: Json) -> None:
        """With another device's record. Each pair keeps its later history, and on the same day a miss."""
        self.refresh()
        records: dict[str, str] = {}
        for record in RECORD.find_all(self._text + _sound_text(stored)):
            own = records.get("#" + record[:KEY_WIDTH], record)
            if (record[LAST], own[DUE]) > (own[LAST], record[DUE]) or own == record:
                records["#" + record[:KEY_WIDTH]] = record
        self._use("".join(sorted(records.values(), key=lambda record: record[LAST])[-self._most_pairs :]))
        self._write()

    def _use(self, text: str) -> None:
        self._text, self.version = text, self.version + 1
        self._days = dict(zip(KEY.find_all(text), DAYS.find_all(text), strict=False))

    def _write(self) -> bool:
        self._read = self._text
        return self._stored.write({"pairs": self._text, "rules": RULES})


def _sound_text(stored: Json) -> str:
    text = stored.get("pairs")
    sound = "".join(RECORD.find_all(text)) if isinstance(text, str) else ""
    return sound if stored.get("rules") == RULES else _with_misses_due(sound)


def _with_misses_due(text: str) -> str:
    """From the first rules: a pair with no streak that fell due on the day after it was asked had been missed."""
    pieces = STREAKLESS.split(text)
    mended: dict[str, str] = {}
    for place in range(1, len(pieces), 2):
        days = pieces[place]
        if days not in mended:
            mended[days] = "0" + days[4:] * 2 if _number(days[1:4]) == _number(days[4:]) + 1 else days
        pieces[place] = mended[days]
    return "".join(pieces)


def _encoded(history: History) -> str:
    days = _written(history.due, 3) + _written(history.last, 3)
    memory = _written(history.stability * STABILITY_STEPS, 4) + _written(history.difficulty * DIFFICULTY_STEPS, 2)
    return f"{history.streak}{days}{memory}"


def _decoded(state: str) -> History:
    """Its last six letters may be absent."""
    stability, difficulty = max(_number(state[7:11]), 1) / STABILITY_STEPS, _number(state[11:]) / DIFFICULTY_STEPS
    return History(int(state[0]), _number(state[1:4]), _number(state[4:7]), stability, max(difficulty, 1.0))


def _written(value: float, width: int) -> str:
    number = min(max(int(value + 0.5), 0), 64**width - 1)
    return "".join([DIGITS[number // 64 ** (width - 1 - place) % 64] for place in range(width)])


def _number(text: str) -> int:
    number = 0
    for letter in text:
        number = number * 64 + DIGITS.index(letter)
    return number
