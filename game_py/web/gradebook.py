"""Joins a packaged game to the LMS around it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from browser import window

from game_py.gradebook.gradebook import Gradebook
from game_py.gradebook.lms import Lms
from game_py.gradebook.record import Record
from game_py.web.world import BrowserClock, bridge

if TYPE_CHECKING:
    from game_py.document.schema import Document
    from game_py.parlour.presenter import ParlourPresenter


def open_record(document: Document) -> Record:
    return Record(Lms(bridge.callLms), BrowserClock(), document)


def keep_record(presenter: ParlourPresenter, record: Record) -> None:
    gradebook = Gradebook(presenter, record)
    window.addEventListener("pagehide", lambda event: gradebook.leave(bool(event.persisted)))
