"""Starts a game that has activities or units."""

from game_py.learn.guide import Guide
from game_py.learn.lesson import Lesson
from game_py.parlour.presenter import ParlourPresenter
from game_py.ports import Storage
from game_py.reporting.gradebook.record import Record
from game_py.schema import Document
from game_py.web.lesson_events import LessonControls
from game_py.web.lesson_screen import LessonPage
from game_py.web.parlour_world import SAVE_DELAY_MS, ParlourBrowserHost
from game_py.web.world import BrowserClock


def start_lesson(document: Document, storage: Storage, record: Record | None) -> None:
    parts, screen = document["parts"], LessonPage(document)
    lesson = Lesson(document, screen, BrowserClock(), ParlourBrowserHost(), storage)
    guide = Guide(lesson)
    controls = LessonControls(guide, lesson, screen)

    def serve(parlour: ParlourPresenter) -> None:
        parlour.saver.delay_ms = SAVE_DELAY_MS
        screen.serve(parlour)
        if lesson.sounds is not None:
            from game_py.web.speaker import give_voice

            give_voice(parlour, lesson.sounds)

    lesson.parlour_watchers.append(serve)
    if "sound" in parts:
        from game_py.web.speaker import page_sounds

        lesson.sounds = page_sounds(document, screen, storage)
        lesson.sounds.watchers.append(guide.redraw)
        controls.presses["mute"] = lesson.sounds.toggle_mute
    if "hand-in" in parts:
        from game_py.web.hand_in import take_results

        take_results(lesson)
    if record is not None:
        from game_py.web.gradebook import grade_lesson

        grade_lesson(lesson, record)
    controls.start()
