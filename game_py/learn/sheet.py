"""The settings sheet in a lesson: which side the quiz asks, and in the game of pairs its settings too."""

from collections.abc import Callable

from game_py.learn.guide import Guide
from game_py.learn.lesson import Lesson
from game_py.learn.result import PAIRS
from game_py.parlour.presenter import ParlourPresenter
from game_py.parlour.sheet import SettingsSheet
from game_py.ports import SheetScreen


class LessonSheet:
    def __init__(
        self, guide: Guide, lesson: Lesson, screen: SheetScreen, serve: Callable[[ParlourPresenter], SettingsSheet]
    ) -> None:
        self._guide = guide
        self._lesson = lesson
        self._screen = screen
        self._serve = serve
        self._for_pairs: SettingsSheet | None = None
        self._pauses_lesson = False

    @property
    def is_open(self) -> bool:
        return self._pauses_lesson or (self._for_pairs is not None and self._for_pairs.is_open)

    def open(self) -> None:
        lesson = self._lesson
        self._screen.show_setting("ask", lesson.ask())
        lesson.show("forget", True)
        lesson.show("forget-confirm", False)
        if lesson.activity == PAIRS and lesson.parlour is not None:
            self._for_pairs = self._for_pairs or self._serve(lesson.parlour)
            self._for_pairs.open()
        else:
            self._pauses_lesson = True
            self._guide.pause("sheet", True)
            self._screen.open_sheet()

    def close(self) -> None:
        if self._pauses_lesson:
            self._pauses_lesson = False
            self._screen.close_sheet()
            self._guide.pause("sheet", False)
        elif self._for_pairs is not None:
            self._for_pairs.close()

    def choose(self, name: str, value: str) -> None:
        if name == "ask":
            self._guide.choose_ask(value)
        elif self._for_pairs is not None:
            self._for_pairs.choose(name, value)
