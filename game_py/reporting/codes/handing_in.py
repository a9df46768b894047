"""The pupil's side: a finished quiz asks for a name and gives a code, which can be shown again at any time."""

from game_py.activities.round import once_each
from game_py.deal import choose_pairs
from game_py.ports import Json, SheetScreen
from game_py.reporting.codes.code import MISSED, RIGHT, TAKEN_FOR_INDEX, TAKEN_FOR_MARK, pair_mark
from game_py.reporting.codes.kept_quizzes import KeptQuizzes, mark_of
from game_py.reporting.codes.names import tidy_name
from game_py.runner.activity import Listener
from game_py.runner.runner import Runner
from game_py.runner.sitting import Answer, Result, Selection
from game_py.schema import Tree

# What the form shows, as its `data-step`.
NOTHING, EARLIER, NAME, CODE = "", "earlier", "name", "code"
QUIZZES_LISTED = 40


class HandingIn(Listener):
    def __init__(self, runner: Runner) -> None:
        self._runner, self._screen, self._words = runner, runner.screen, runner.words
        document = runner.document
        self._units = document["deck"].get("units", [])
        self._keys = [document["deck_key"], *[unit["key"] for unit in self._units]]
        self._quiz: Json = {}
        self._listed: list[Json] = []
        self.on_learner()
        runner.listeners.append(self)

    @property
    def line(self) -> str:
        """What is copied or shared: a person can read whose it is, and what for."""
        quiz = self._quiz
        return " · ".join([part for part in (quiz["name"], quiz["title"], quiz["code"]) if part])

    def hand_in(self, typed: str) -> bool:
        """False, with the reason shown, if there is no name."""
        name = tidy_name(typed)
        if not name:
            self._show(NAME, "hand_need_name")
            return False
        self._quiz = self._kept.hand_in(self._quiz, name)
        self._show_quiz(self._quiz)
        return True

    def copied(self, is_copied: bool) -> None:
        self._show(CODE, "hand_copied" if is_copied else "hand_select")

    # From the runner

    def on_learner(self) -> None:
        self._kept = KeptQuizzes(self._runner.storage)
        earlier = self._kept.take_earlier(self._keys)
        if earlier is not None:
            self._take_over(earlier)

    def on_ending(self, result: Result | None) -> None:
        if result is not None and result.is_graded:
            own = [quiz for quiz in self._kept.of(self._keys) if quiz["ticket"] == result.sitting.ticket]
            self._show_quiz(own[0] if own else self._kept.add(self._record_of(result)))
        else:
            self._show(EARLIER if result is not None and self._waiting() else NOTHING)

    def on_sheet(self, sheet: SheetScreen) -> None:
        self._listed = self._kept.of(self._keys)[::-1][:QUIZZES_LISTED]
        self._screen.show("my-codes", bool(self._listed))
        self._screen.fill("code-list", [self._row(number, quiz) for number, quiz in enumerate(self._listed)])

    def on_press(self, button: str) -> bool:
        if button == "hand-rename":
            self._show(NAME)
        elif button == "hand-earlier" and self._waiting():
            self._show_quiz(self._waiting()[-1])
        elif button.startswith("kept-"):
            self._show_apart(self._listed[int(button[len("kept-") :])])
        elif button == "codes" and self._kept.of(self._keys):
            self._show_apart((self._waiting() or self._kept.of(self._keys))[-1])
        elif button == "hand-closed":
            self.on_ending(self._runner.result)
            return True
        else:
            return False
        self._screen.focus("code" if self._quiz["code"] and button != "hand-rename" else "name")
        return True

    def on_forget(self, keys: list[str]) -> None:
        self._kept.drop(keys)
        self._quiz = {}

    # Steps

    def _waiting(self) -> list[Json]:
        """The latest attempt at each unit, where it has no code. Its code tells of the first attempt too."""
        latest = {"#" + quiz["key"]: quiz for quiz in self._kept.of(self._keys)}
        return [quiz for quiz in latest.values() if not quiz["code"]]

    def _record_of(self, result: Result) -> Json:
        runner, scope = self._runner, self._runner.scope
        answers = sorted(result.answers, key=lambda answer: scope.places.index(answer.place))
        count = len(once_each(runner.deck, scope.places)) if scope.units[1:] else len(scope.places)
        seed = result.sitting.seed if count > len(answers) else None
        about = self._about(scope, runner.today(), seed, [self._given(answer) for answer in answers])
        return dict(about, ticket=result.sitting.ticket, typed=result.is_typed)

    def _given(self, answer: Answer) -> list[int]:
        """By the quiz's own units, which are the same whether played alone or within their term."""
        places, other = self._runner.scope.places, answer.taken_for
        if other is None:
            return [RIGHT if answer.right else MISSED, 0]
        if other in places:
            return [TAKEN_FOR_INDEX, places.index(other)]
        return [TAKEN_FOR_MARK, pair_mark(self._runner.learner.keys[other])]

    def _about(self, scope: Selection, day: int, seed: int | None, answers: list[list[int]]) -> Json:
        runner, learner = self._runner, self._runner.learner
        titles = [self._units[unit]["title"] for unit in scope.units]
        return {
            "key": scope.key,
            "title": " + ".join(titles) or runner.document["options"]["title"] or "",
            "units": scope.units[:] if scope.units[1:] else [],
            "day": day,
            "seed": seed,
            "answers": answers,
            "size": len(scope.places),
            "known": learner.survey(scope.key, scope.places, runner.today()).known,
            "days": learner.practice_days(),
        }

    def _take_over(self, earlier: Json) -> None:
        """1.2 named a wrong choice by its number among the pairs asked, and any other miss by its own."""
        keys = [unit["key"] for unit in self._units]
        scope = Selection(self._runner.document, [keys.index(key) for key in earlier["key"].split("+") if key in keys])
        numbers, seed = earlier["answers"], earlier.get("seed")
        if 0 < len(numbers) <= len(scope.places) and max(numbers) <= len(numbers):
            asked = sorted(choose_pairs(len(scope.places), len(numbers), seed or 0))
            answers = [
                [min(number, MISSED), 0] if number in (0, own + 1) else [TAKEN_FOR_INDEX, asked[number - 1]]
                for own, number in enumerate(numbers)
            ]
            about = self._about(scope, earlier["day"], seed, answers)
            self._kept.add(dict(about, ticket=self._runner.host.random_seed(), typed=False))

    def _show_apart(self, quiz: Json) -> None:
        """Over whatever is on the table."""
        self._runner.press("close")
        self._screen.set_text("hand-title", self._summary(quiz))
        self._screen.show_code_apart()
        self._show_quiz(quiz)

    def _show_quiz(self, quiz: Json) -> None:
        self._quiz = quiz
        self._screen.set_text("code", quiz["code"])
        self._screen.set_text("code-name", quiz["name"])
        self._screen.set_field("name", quiz["name"] or self._kept.last_name() or self._runner.learner_name)
        if quiz["code"]:
            self._show(CODE, "hand_send" if self._kept.is_saved else "hand_send_now")
        else:
            self._show(NAME)

    def _show(self, step: str, hint: str = "") -> None:
        self._screen.set_attribute("handing-in", "data-step", step)
        self._screen.set_text("hand-hint", self._words.plain(hint))

    def _summary(self, quiz: Json) -> str:
        facts = self._words.say("hand_attempt", number=quiz["attempt"], score=mark_of(quiz))
        return f"{quiz['title']} · {facts}" if quiz["title"] else facts

    def _row(self, number: int, quiz: Json) -> Tree:
        button = {"type": "button", "id": f"kept-{number}", "class": "" if quiz["code"] else "waiting"}
        state = quiz["name"] if quiz["code"] else self._words.plain("hand_no_code")
        return ["li", {}, ["button", button, ["bdi", {}, self._summary(quiz)], ["small", {"dir": "auto"}, state]]]
