"""Practise: a quiz of what was missed, then of what is about to be forgotten, and then of a few new pairs."""

from game_py.activities.quiz import Quiz
from game_py.ports import Json
from game_py.progress.history import was_missed
from game_py.runner.sitting import PRACTISE, Result, Sitting

MOST_PAIRS = 20
MOST_NEW = 8


class Practise(Quiz):
    def set_up(self, seed: int, link: str) -> Sitting:
        return Sitting(seed, self.setup_for(self._wanted(), PRACTISE), PRACTISE)

    def setup_for(self, pairs: list[int], kind: str) -> Json:
        return dict(Quiz.setup_for(self, pairs, kind), today=self.runner.today())

    def resumes(self, sitting: Sitting, link: str) -> bool:
        """It is chosen afresh until its first answer, and each day."""
        is_begun = bool(sitting.moves) or sitting.kind != PRACTISE
        return is_begun and sitting.setup.get("today") == self.runner.today() and Quiz.resumes(self, sitting, link)

    def show(self, is_first: bool) -> None:
        Quiz.show(self, is_first)
        self.screen.show("again", bool(self.round.places))
        if not self.round.places:
            self.show_panel(self.words.plain("nothing_due"), self._when_to_come_back(), [], 0, "")

    def is_typed(self) -> bool:
        """A pair that is new or was just missed is recognised before it is produced."""
        if not (Quiz.is_typed(self) and self.round.is_first_try):
            return False
        history = self.runner.learner.history(self.round.place)
        return history is not None and history.last > 0 and not was_missed(history)

    def verdict(self, result: Result) -> tuple[str, str]:
        has_more = bool(self._wanted())
        self.screen.show("again", has_more)
        return Quiz.verdict(self, result)[0], "" if has_more else self._when_to_come_back()

    def _wanted(self) -> list[int]:
        """As indexes in the scope. What is due comes from every unit, and what is new from the chosen ones."""
        runner, learner, scope = self.runner, self.runner.learner, self.runner.scope
        learner.progress.refresh()
        wanted = learner.survey(scope.key, scope.places, runner.today()).due[:MOST_PAIRS]
        most, new = min(MOST_PAIRS, len(wanted) + MOST_NEW), []
        for place in runner.selection.places:
            if len(wanted) == most:
                break
            key = learner.keys[place]
            if not (learner.progress.has(key) or key in new):
                wanted.append(scope.places.index(place))
                new.append(key)
        return wanted

    def _when_to_come_back(self) -> str:
        runner, progress = self.runner, self.runner.learner.progress
        if not progress.is_kept():
            return self.words.plain("not_kept")
        days = progress.next_day(runner.learner.keys_of(runner.scope.places)) - runner.today()
        return self.words.plain("come_back_tomorrow") if days <= 1 else self.words.count("come_back", days)
