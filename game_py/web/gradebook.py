"""Joins a packaged game to the LMS around it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import window

from game_py.scorm.gradebook import Gradebook
from game_py.scorm.lms import Lms
from game_py.scorm.record import Record
from game_py.web.world import BrowserClock, bridge

if TYPE_CHECKING:
    from game_py.config import Document
    from game_py.parlour.presenter import ParlourPresenter


def open_record(document: Document) -> Record:
    return Record(Lms(bridge.callLms), BrowserClock(), document)


def keep_record(presenter: ParlourPresenter, record: Record) -> None:
    gradebook = Gradebook(presenter, record)
    window.addEventListener("pagehide", lambda event: gradebook.leave(bool(event.persisted)))
