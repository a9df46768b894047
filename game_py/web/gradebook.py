"""Joins a packaged game to the LMS around it."""

from typing import Any

from browser import window

from game_py.learn.lesson import Lesson
from game_py.parlour.presenter import ParlourPresenter
from game_py.reporting.gradebook.gradebook import Gradebook
from game_py.reporting.gradebook.graders import BoardGrader, LessonGrader
from game_py.reporting.gradebook.lms import Lms
from game_py.reporting.gradebook.record import Record
from game_py.reporting.gradebook.suspended import PAIRS_REMEMBERED
from game_py.schema import Document
from game_py.web.parlour_world import BrowserStorage
from game_py.web.world import BrowserClock, bridge


def open_record(document: Document) -> Record:
    address = window.location.pathname + window.location.search
    record = Record(Lms(bridge.callLms), BrowserClock(), document, BrowserStorage(), address)

    def leave(event: Any) -> None:
        if not event.persisted:  # A page that the browser keeps for its Back button is not finished with.
            record.close()

    window.addEventListener("online", lambda event: record.send())
    # Once the game has added its own listener, so that it is saved first.
    window.setTimeout(lambda: window.addEventListener("pagehide", leave), 0)
    return record


def keep_record(presenter: ParlourPresenter, record: Record) -> None:
    BoardGrader(presenter, Gradebook(record, presenter.screen, presenter.words, bridge.showGradeNotice))


def grade_lesson(lesson: Lesson, record: Record) -> None:
    if record.unit is not None:
        lesson.pin(record.unit)
    lesson.progress.most_pairs = PAIRS_REMEMBERED
    LessonGrader(lesson, Gradebook(record, lesson.screen, lesson.words, bridge.showGradeNotice))
