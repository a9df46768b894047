"""The next steps that an ending offers."""

from game_py.learn.lesson import Lesson
from game_py.learn.result import MATCH, PAIRS, PRACTISE, QUIZ, Result


def next_step(lesson: Lesson) -> tuple[str, list[int] | None]:
    """The next activity; then practice, while there are pairs to meet; then the next unit. "" after them all."""
    offered, units = lesson.offered, lesson.units
    if lesson.activity in offered[:-1]:
        return offered[offered.index(lesson.activity) + 1], None
    if QUIZ in offered and lesson.activity != PRACTISE and lesson.progress.has_new(lesson.keys_of(lesson.places)):
        return PRACTISE, None
    if len(units) == 1 and units[0] + 1 < len(lesson.all_units) and not lesson.is_pinned:
        return offered[0], [units[0] + 1]
    return "", None


def retry_in(lesson: Lesson) -> str:
    """The activity for a round of the missed pairs, or "". Face down, it would test places again."""
    if lesson.activity != PAIRS:
        return lesson.activity
    return MATCH if MATCH in lesson.offered else QUIZ if QUIZ in lesson.offered else ""


def show_onward(lesson: Lesson, button: str) -> None:
    name, units = next_step(lesson)
    lesson.show(button, bool(name))
    lesson.screen.set_attribute(button, "data-to", name)
    lesson.screen.set_text(button + "-name", lesson.words.plain("next_unit" if units else "tab_" + name))


def show_steps(lesson: Lesson, result: Result | None) -> None:
    missed = len(result.missed) if result is not None and retry_in(lesson) else 0
    lesson.show("missed", missed > 0)
    if result is None:
        lesson.show("onward", False)
    else:
        lesson.screen.set_text("missed", lesson.words.say("missed", number=missed))
        show_onward(lesson, "onward")
