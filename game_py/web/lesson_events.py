"""The events that only a lesson has."""

from collections.abc import Callable

from game_py.learn.guide import Guide
from game_py.learn.lesson import Lesson
from game_py.plumbing import Pattern
from game_py.ports import SheetRules
from game_py.web.lesson_screen import LessonPage
from game_py.web.parlour_events import ParlourControls
from game_py.web.sheet import SheetPage
from game_py.web.world import bridge

# A button's id is its action, and then perhaps a number.
BUTTON = Pattern(
    "^(?:tab-)?(contents|look|match|pairs|quiz|practise|(?:look-)?onward|missed|next|ask|revise|forget(?:-yes|-no)?"
    "|side|cover|unit|tick)(?:-([0-9]+))?$"
)
CHOICE_KEYS = ("1", "2", "3", "4", "5", "6")


class LessonControls(ParlourControls):
    def __init__(self, guide: Guide, lesson: Lesson, screen: LessonPage) -> None:
        super().__init__(guide, screen)
        self._guide = guide
        self._lesson = lesson
        self.presses["again"] = guide.again
        bridge.lesson.nearEnd("look-list", lambda: guide.press("more"))

    def ready(self) -> None:
        self._lesson.is_blind = True
        super().ready()
        self._lesson.is_blind = False

    def press_for(self, control: str) -> Callable[[], None] | None:
        found = BUTTON.search(control)
        if not found:
            return super().press_for(control)
        return lambda: self._guide.press(found[1], int(found[2] or "0"))

    def rules_for(self, page: SheetPage) -> SheetRules:
        from game_py.learn.sheet import LessonSheet

        return LessonSheet(self._guide, self._lesson, page, page.serve)

    def use_key(self, key: str) -> None:
        if key in CHOICE_KEYS:
            self._guide.press("digit", int(key))
        else:
            super().use_key(key)
