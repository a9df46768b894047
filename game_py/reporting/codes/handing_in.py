"""The pupil's side: a finished quiz asks for a name, and gives a code."""

from game_py.ports import Json
from game_py.reporting.codes.checksum import checksum
from game_py.reporting.codes.code import RIGHT, HandIn, fingerprint_of, write_code
from game_py.reporting.codes.names import tidy_name
from game_py.runner.activity import Listener
from game_py.runner.runner import Runner
from game_py.runner.sitting import Result
from game_py.seeds import is_seed
from game_py.storage import StoredRecord, is_count, section

# What the ending shows, as the element's `data-step`.
NOTHING, EARLIER, NAME, CODE = "", "earlier", "name", "code"
COUNTS_KEPT = 300


class HandingIn(Listener):
    """The last quiz is kept until it is handed in, so that going on to the missed pairs, or a reload, loses nothing."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._shelf = StoredRecord(runner.storage, "hand-in")
        self._quiz: Json = {}
        self._counted: tuple[str, int] | None = None  # Whose count this quiz has raised, and from what.
        self.code = ""
        runner.listeners.append(self)

    def last_name(self) -> str:
        name = self._shelf.read().get("name")
        return name if isinstance(name, str) else ""

    def has_earlier(self) -> bool:
        """Whether a quiz from this game is waiting. If so it is the one that `hand_in` takes."""
        runner, quiz = self._runner, self._shelf.read().get("quiz")
        keys = [runner.document["deck_key"], *[unit["key"] for unit in runner.document["deck"].get("units", [])]]
        if not (isinstance(quiz, dict) and _is_whole(quiz) and all(key in keys for key in quiz["key"].split("+"))):
            return False
        self._quiz, self._counted = quiz, None
        return True

    def ask_name(self) -> None:
        self._show(NAME)

    def hand_in(self, typed: str) -> bool:
        """False, with the reason shown, if there is no name. A name may be mended, and handed in again."""
        name, quiz, words = tidy_name(typed), self._quiz, self._runner.words
        if not name:
            self._show(NAME, words.plain("hand_need_name"))
            return False
        record = self._shelf.read()
        attempt = self._count_attempts(record, name)
        if record.get("quiz") == quiz:
            del record["quiz"]
        record["name"] = name
        self._shelf.write(record)
        fingerprint = fingerprint_of([quiz["key"]])
        self.code = write_code(
            HandIn(name, fingerprint, quiz["units"], quiz["day"], attempt, quiz["seed"], quiz["answers"])
        )
        self._runner.screen.set_text("code", self.code)
        self._show(CODE, words.plain("hand_send"))
        return True

    def copied(self, is_copied: bool) -> None:
        self._show(CODE, self._runner.words.plain("hand_copied" if is_copied else "hand_select"))

    def on_ending(self, result: Result | None) -> None:
        if result is None or not (result.is_graded and result.is_new):
            self._show(EARLIER if result is not None and self.has_earlier() else NOTHING)
            return
        runner = self._runner
        tries = self._quiz["tries"] if self.has_earlier() and self._quiz["key"] == runner.scope.key else 0
        self._quiz = {
            "key": runner.scope.key,
            "units": runner.scope.units[:] if len(runner.scope.units) > 1 else [],
            "day": runner.today(),
            "seed": result.sitting.seed if len(runner.scope.places) > len(result.answers) else None,
            "answers": self._answers(result),
            "tries": tries + 1,  # Quizzes that were not handed in are attempts too.
        }
        self._shelf.write({**self._shelf.read(), "quiz": self._quiz})
        self._counted = None
        self._show(NAME)

    def _answers(self, result: Result) -> list[int]:
        """In the order of the runner's pairs, which is the same whether a unit is played alone or within its term."""
        places = self._runner.scope.places
        answers = sorted(result.answers, key=lambda answer: places.index(answer.place))
        numbers = []
        for own, answer in enumerate(answers):
            asked = [other.place for other in answers]
            taken_for = asked.index(answer.taken_for) if answer.taken_for in asked else own
            numbers.append(RIGHT if answer.right else taken_for + 1)
        return numbers

    def _count_attempts(self, record: Json, name: str) -> int:
        """Pupils share devices, so each name has its own count."""
        counts, pupil = section(record, "attempts"), f"p{checksum(self._quiz['key'] + name.lower())}"
        if self._counted is not None:
            counts[self._counted[0]] = self._counted[1]
        before = counts.pop(pupil, 0)
        self._counted = pupil, before if is_count(before) else 0
        attempt: int = self._counted[1] + self._quiz["tries"]
        counts[pupil] = attempt
        record["attempts"] = {each: counts[each] for each in list(counts)[-COUNTS_KEPT:]}
        return attempt

    def _show(self, step: str, hint: str = "") -> None:
        screen = self._runner.screen
        screen.set_attribute("handing-in", "data-step", step)
        screen.set_text("hand-hint", hint)


def _is_whole(quiz: Json) -> bool:
    units, answers = quiz.get("units"), quiz.get("answers")
    return (
        isinstance(quiz.get("key"), str)
        and isinstance(units, list)
        and isinstance(answers, list)
        and all(is_count(number) for number in [quiz.get("day"), quiz.get("tries"), *units, *answers])
        and min(quiz["tries"], len(answers)) > 0
        and (quiz.get("seed", "") is None or is_seed(quiz.get("seed")))
    )
