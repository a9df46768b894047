"""Practise: a quiz of what is about to be forgotten, and then of a few new pairs."""

from game_py.learn.onward import show_onward
from game_py.learn.progress import NEW
from game_py.learn.quiz import Quiz
from game_py.learn.result import PRACTISE, Result
from game_py.learn.saved_round import SavedRound
from game_py.learn.spread import Spread

MOST_PAIRS = 20
MOST_NEW = 8


class Practise(Quiz):
    def scope(self) -> tuple[str, list[int]]:
        """What is due comes from every unit."""
        lesson = self.lesson
        return super().scope() if lesson.is_pinned else (lesson.config["deck_key"], lesson.every_place)

    def stamp(self) -> str:
        return f"{self.lesson.ask()}{self.lesson.today()}"

    def verdict(self, result: Result) -> tuple[str, str]:
        has_more = bool(self._wanted())
        self.lesson.show("again", has_more)
        return super().verdict(result)[0], "" if has_more else self._when_to_come_back()

    def is_addressed(self, saved: SavedRound) -> bool:
        return True  # It follows from the day, and not from a link.

    def open(self) -> None:
        self.pauses, self.spread = [], Spread([])
        if not self.resume(""):
            self._practise(self.lesson.opening_seed())

    def again(self) -> None:
        self.restart()

    def deal(self, seed: int | None) -> None:
        self.drop()
        self._practise(self.lesson.host.random_seed() if seed is None else seed)

    def _practise(self, seed: int) -> None:
        lesson, pairs = self.lesson, self._wanted()
        lesson.show("again", bool(pairs))
        if pairs:
            self.begin(SavedRound(PRACTISE, seed, None, pairs, self.stamp()))
            return
        self.is_over = True
        lesson.end(None)
        self.screen.set_text("left", "")
        lesson.show("asking", False)
        self.lay_out(Spread([]))
        self.show_ending(self.words.plain("nothing_due"), self._when_to_come_back(), [])
        show_onward(lesson, "onward")
        lesson.post("deal", seed, {"pairs": 0, "round": PRACTISE})

    def _wanted(self) -> list[int]:
        """As indexes in the scope. A pair that is in two units is asked once."""
        lesson, progress, keys = self.lesson, self.lesson.progress, self._keys()
        progress.refresh()
        wanted: list[int] = []
        taken: list[str] = []
        for index in progress.due(keys, self.lesson.today(), 2 * MOST_PAIRS):
            if len(wanted) < MOST_PAIRS and keys[index] not in taken:
                wanted.append(index)
                taken.append(keys[index])
        most = min(MOST_PAIRS, len(wanted) + MOST_NEW)
        for at, place in enumerate(lesson.places):
            if len(wanted) == most:
                break
            if progress.standing(lesson.keys[place]) == NEW and lesson.keys[place] not in taken:
                wanted.append(at if lesson.is_pinned else place)
                taken.append(lesson.keys[place])
        return wanted

    def _keys(self) -> list[str]:
        lesson = self.lesson
        return lesson.keys_of(lesson.places) if lesson.is_pinned else lesson.keys

    def _when_to_come_back(self) -> str:
        progress = self.lesson.progress
        if not progress.is_kept():
            return self.words.plain("not_kept")
        days = progress.next_day(self._keys()) - self.lesson.today()
        return self.words.plain("come_back_tomorrow") if days <= 1 else self.words.count("come_back", days)
