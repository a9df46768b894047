"""Joins a packaged game to the LMS around it."""

from typing import Any

from browser import window

from game_py.reporting.gradebook.gradebook import Gradebook
from game_py.reporting.gradebook.lms import Lms
from game_py.reporting.gradebook.record import Record
from game_py.runner.runner import Runner
from game_py.schema import Document
from game_py.web.parlour_world import BrowserStorage
from game_py.web.world import BrowserClock, bridge


def open_record(document: Document) -> Record:
    address = window.location.pathname + window.location.search
    record = Record(
        Lms(bridge.callLms), BrowserClock(), document, BrowserStorage(), BrowserStorage(bridge.tabStorage), address
    )

    def leave(event: Any) -> None:
        if not event.persisted:  # A page that the browser keeps for its Back button is not finished with.
            record.close()

    window.addEventListener("online", lambda event: record.send())
    # Once the game has added its own listener, so that it is saved first.
    window.setTimeout(lambda: window.addEventListener("pagehide", leave), 0)
    return record


def join_gradebook(runner: Runner, record: Record) -> None:
    Gradebook(runner, record, bridge.showGradeNotice)
