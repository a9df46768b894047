"""A learner's finished quizzes, each with all that its code needs and then the code. docs/storage.md has the format."""

from game_py.ports import Json, Storage
from game_py.reporting.codes.code import (
    MISSED,
    RIGHT,
    TAKEN_FOR_INDEX,
    TAKEN_FOR_MARK,
    Given,
    Go,
    HandIn,
    fingerprint_of,
    write_code,
)
from game_py.reporting.codes.digits import checksum
from game_py.runner.sitting import percentage
from game_py.seeds import is_seed
from game_py.storage import StoredRecord, is_count, section

QUIZZES_KEPT = 600
COUNTS = ("ticket", "day", "attempt", "size", "known", "days")
TEXTS = ("key", "title", "name", "code")


class KeptQuizzes:
    """A quiz is a record with the fields above, and `units`, `seed`, `typed` and `answers`: each [kind, named]."""

    def __init__(self, storage: Storage) -> None:
        self._stored = StoredRecord(storage, "quizzes")
        self._earlier = StoredRecord(storage, "hand-in")
        self.is_saved = True  # Whether the last change was.

    def all(self) -> list[Json]:
        """The latest is last."""
        quizzes = self._stored.read().get("quizzes")
        return [quiz for quiz in quizzes if _is_whole(quiz)] if isinstance(quizzes, list) else []

    def of(self, keys: list[str]) -> list[Json]:
        """Those taken from a deck or from units that have these keys."""
        return [quiz for quiz in self.all() if all(key in keys for key in quiz["key"].split("+"))]

    def last_name(self) -> str:
        name = self._stored.read().get("name") or self._earlier.read().get("name")
        return name if isinstance(name, str) else ""

    def add(self, quiz: Json) -> Json:
        """As the next attempt at its units, unless another tab has finished the same sitting. It is the one kept."""
        before = [each for each in self.all() if each["key"] == quiz["key"]]
        same = [each for each in before if each["ticket"] == quiz["ticket"]]
        if not same:
            counted = max([each["attempt"] for each in before] or [self._counted_by_1_2(quiz["key"])])
            self._write([*self.all(), dict(quiz, attempt=counted + 1, name="", code="")])
        return same[0] if same else self.all()[-1]

    def hand_in(self, quiz: Json, name: str) -> Json:
        """With its code. A name may be mended, and the quiz handed in again."""
        firsts = [each for each in self.all() if each["key"] == quiz["key"] and each["attempt"] == 1]
        hand_in = HandIn(name, fingerprint_of([quiz["key"]]), quiz["units"], quiz["day"], quiz["attempt"], _go_of(quiz))
        if firsts and quiz["attempt"] > 1 and len(firsts[0]["answers"]) == len(quiz["answers"]):
            hand_in.first = _go_of(firsts[0])
        hand_in.sitting, hand_in.is_typed = quiz["ticket"], quiz["typed"] is True
        hand_in.size, hand_in.known, hand_in.practice_days = quiz["size"], quiz["known"], quiz["days"]
        coded = dict(quiz, name=name, code=write_code(hand_in))
        others = [each for each in self.all() if not _is_same(each, quiz)]
        self._write(sorted([*others, coded], key=lambda each: (each["day"], each["attempt"])), name)
        return coded

    def merge(self, quizzes: list[Json]) -> None:
        """With another device's. Of two copies of a quiz, one that has been handed in stays."""
        merged = self.all()
        for quiz in [quiz for quiz in quizzes if _is_whole(quiz)]:
            if not any(_is_same(each, quiz) and (each["code"] or not quiz["code"]) for each in merged):
                merged = [*[each for each in merged if not _is_same(each, quiz)], quiz]
        self._write(sorted(merged, key=lambda each: (each["day"], each["attempt"])))

    def drop(self, keys: list[str]) -> None:
        record = self._earlier.read()
        for key in keys if record else []:
            section(record, "attempts").pop(self._pupil_in_1_2(key), None)
        if record:
            self._earlier.write(record)
        self._write([quiz for quiz in self.all() if quiz["key"].split("+")[0] not in keys], "")

    def take_earlier(self, keys: list[str]) -> Json | None:
        """The one quiz that 1.2 kept to hand in, if it is this game's. It is then for the caller to add."""
        record = self._earlier.read()
        quiz = record.get("quiz")
        if not (
            isinstance(quiz, dict) and isinstance(quiz.get("units"), list) and isinstance(quiz.get("answers"), list)
        ):
            return None
        numbers = [quiz.get("day"), quiz.get("tries"), quiz.get("seed") or 0, *quiz["units"], *quiz["answers"]]
        if not (all(map(is_count, numbers)) and all(key in keys for key in str(quiz.get("key")).split("+"))):
            return None
        del record["quiz"]
        # It counted the quizzes that were not handed in only when one was.
        section(record, "attempts")[self._pupil_in_1_2(quiz["key"])] = (
            self._counted_by_1_2(quiz["key"]) + max(quiz["tries"], 1) - 1
        )
        self._earlier.write(record)
        return quiz

    def _counted_by_1_2(self, key: str) -> int:
        count = section(self._earlier.read(), "attempts").get(self._pupil_in_1_2(key))
        return count if isinstance(count, int) and is_count(count) else 0

    def _pupil_in_1_2(self, key: str) -> str:
        return f"p{checksum(key + str(self._earlier.read().get('name')).lower())}"

    def _write(self, quizzes: list[Json], name: str | None = None) -> None:
        kept = {"quizzes": quizzes[-QUIZZES_KEPT:], "name": self.last_name() if name is None else name}
        self.is_saved = self._stored.write(kept)


def mark_of(quiz: Json) -> int:
    return percentage(len([kind for kind, _ in quiz["answers"] if kind == RIGHT]), len(quiz["answers"]))


def _go_of(quiz: Json) -> Go:
    return Go(quiz["seed"], [Given(kind, named) for kind, named in quiz["answers"]])


def _is_same(one: Json, other: Json) -> bool:
    return bool(one["key"] == other["key"] and one["ticket"] == other["ticket"])


def _is_whole(quiz: object) -> bool:
    if not (isinstance(quiz, dict) and isinstance(quiz.get("units"), list) and isinstance(quiz.get("answers"), list)):
        return False
    answers = quiz["answers"]
    return (
        all(isinstance(quiz.get(name), str) for name in TEXTS)
        and all(is_count(number) for number in [*[quiz.get(name) for name in COUNTS], *quiz["units"]])
        and min(quiz["attempt"], quiz["size"], len(answers)) > 0
        and all(
            isinstance(given, list)
            and len(given) == 2
            and given[0] in (RIGHT, MISSED, TAKEN_FOR_INDEX, TAKEN_FOR_MARK)
            and is_count(given[1])
            for given in answers
        )
        and (quiz.get("seed", "") is None or is_seed(quiz.get("seed")))
        and "typed" in quiz
    )
