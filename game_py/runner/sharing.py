"""Hands a game from one learner to the next."""

from game_py.ports import Storage
from game_py.progress.learners import Learners
from game_py.runner.activity import Listener
from game_py.runner.runner import Runner
from game_py.runner.sitting import Answer
from game_py.runner.who import Who

WHO = "who"  # The reason for its pause.


class Sharing(Listener):
    """Join it before anything reads storage. A tab that has asked once, here or at home, does not ask again."""

    def __init__(self, runner: Runner, device: Storage, chosen_in_this_tab: str | None) -> None:
        self._runner, self._learners = runner, Learners(device)
        self.who = Who(self._learners, runner.screen, runner.words, runner.host.random_seed, self._become)
        self._must_ask = self.who.is_shared
        if chosen_in_this_tab in [each[0] for each in self._learners.all()]:
            self.who.current, self._must_ask = str(chosen_in_this_tab), False
            self.who.draw_name()
        self._storage = self._learners.storage_of(self.who.current)
        runner.storage = self._storage
        runner.learner_name = self._learners.name_of(self.who.current)
        runner.listeners.append(self)

    def on_begin(self) -> None:
        """A quiz that is resumed may be someone else's."""
        runner = self._runner
        is_resumed = bool(runner.sitting.moves) and runner.row.schedules and not runner.sitting.ended_on
        runner.screen.show("resume-who", is_resumed)
        if self._must_ask:
            self._must_ask = False
            self.who.ask()

    def on_answers(self, answers: list[Answer]) -> None:
        self._runner.screen.show("resume-who", False)

    def on_press(self, button: str) -> bool:
        if button in ("who-opened", "who-closed"):
            self._runner.pause(WHO, button == "who-opened")
            return True
        return self.who.press(button)

    def _become(self, learner: str) -> None:
        runner = self._runner
        runner.learner_name = self._learners.name_of(learner)
        if learner != self._storage.learner:
            runner.leave()
            self._storage.learner = learner
            runner.start_afresh()
