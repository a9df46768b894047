"""Turns answers into progress, and shows how much is known."""

from game_py.ports import SheetScreen
from game_py.progress.history import History, after_match_miss, after_quiz
from game_py.progress.learner import Learner
from game_py.runner.activity import Listener
from game_py.runner.earlier_rounds import take_over_rounds
from game_py.runner.runner import Runner
from game_py.runner.sitting import Answer, Selection
from game_py.words import Words


def known_text(words: Words, known: int, learning: int, total: int) -> str:
    """With those that are being learnt, so that a good first day does not read as nothing."""
    return words.say("known_learning" if learning else "known", known=known, learning=learning, total=total)


class Learning(Listener):
    def __init__(self, runner: Runner, most_pairs: int) -> None:
        self._runner, self._most_pairs = runner, most_pairs
        self._counts_known = any(row.schedules for row in runner.offered)
        self.on_learner()

    def on_learner(self) -> None:
        runner, deck = self._runner, self._runner.document["deck"]
        runner.learner = Learner(runner.storage, deck["keys"], self._most_pairs)
        runner.learner.progress.refresh()
        runner.learner.take_over(deck.get("earlier_keys", []))
        take_over_rounds(runner)

    def on_open(self) -> None:
        self._runner.learner.progress.refresh()
        self._draw()

    def on_answers(self, answers: list[Answer]) -> None:
        runner, learner = self._runner, self._runner.learner
        learner.progress.refresh()
        for answer in answers:
            history: History | None = learner.history(answer.place)
            if runner.row.schedules:
                history = after_quiz(history, answer.right, runner.today())
            elif not answer.right:
                history = after_match_miss(history, runner.today())
            learner.progress.keep([(learner.keys[answer.place], history)])
        if runner.row.schedules and "hand-in" in runner.document["parts"]:
            learner.note_practice(runner.today(), answers[0].place)
        self._draw()

    def on_sheet(self, sheet: SheetScreen) -> None:
        self._ask_to_forget(False)

    def on_press(self, button: str) -> bool:
        if button not in ("forget", "forget-yes", "forget-no"):
            return False
        if button == "forget-yes":
            self._runner.forget()
        self._ask_to_forget(button == "forget")
        self._runner.screen.focus("forget-no" if button == "forget" else "forget")
        return True

    def on_forget(self, keys: list[str]) -> None:
        learner = self._runner.learner
        earlier = [pair[0] for pair in self._runner.document["deck"].get("earlier_keys", [])]
        learner.progress.refresh()
        learner.progress.keep([(key, None) for key in learner.keys + earlier])
        learner.best_times.drop(keys)
        learner.forget_practice()
        learner.left_off.drop(keys + [unit["id"] for unit in self._runner.document["deck"].get("units", [])])

    def _ask_to_forget(self, is_asking: bool) -> None:
        self._runner.screen.show("forget", not is_asking)
        self._runner.screen.show("forget-confirm", is_asking)

    def _draw(self) -> None:
        if not self._counts_known:
            return
        runner, today = self._runner, self._runner.today()
        shown: Selection = runner.selection if runner.row.schedules else runner.scope
        survey = runner.learner.survey(shown.key, shown.places, today)
        runner.screen.set_text("known", known_text(runner.words, survey.known, survey.learning, survey.total))
        due = len(runner.learner.survey(runner.whole.key, runner.whole.places, today).due)
        runner.screen.set_text("due", runner.words.in_digits(str(due)) if due else "")
        runner.screen.set_attribute("due", "aria-label", runner.words.say("due", number=due) if due else None)
