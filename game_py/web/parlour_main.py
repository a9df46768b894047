"""Starts the parlour's runner, with whichever parts of the player this game has."""

from typing import Any

from game_py.plumbing import imported
from game_py.ports import Storage
from game_py.runner.runner import Runner
from game_py.schema import Document
from game_py.web.parlour_events import ParlourControls
from game_py.web.parlour_screen import ParlourPage
from game_py.web.parlour_world import BrowserStorage, ParlourBrowserHost
from game_py.web.world import BrowserClock, bridge, read_document


def start(document: Document) -> None:
    parts = document["parts"]

    def part(name: str, path: str) -> Any:
        return imported(path) if name in parts else None

    page = part("learn", "game_py.web.activity_screen:ActivityPage") or part("deck", "game_py.web.deck_screen:DeckPage")
    screen: Any = (page or ParlourPage)(document)
    open_record = part("gradebook", "game_py.web.gradebook:open_record")
    record = open_record(document) if open_record else None
    storage: Storage = record.storage if record else BrowserStorage()
    runner = Runner(document, screen, BrowserClock(), ParlourBrowserHost(), storage)
    for name, path in JOINS:
        if name in parts:
            imported(path)(runner, record)
    if bridge.hasOwnProperty("join"):  # A site has a part of its own.
        imported(bridge.join)(runner, record)
    ParlourControls(runner, screen).start()


# Each joins its part to the runner. In a package, it is also given the pupil's record in the LMS.
JOINS = [
    ("learners", "game_py.web.who:join_learners"),  # First, since it says whose storage it is.
    ("sound", "game_py.web.speaker:join_sounds"),
    ("learn", "game_py.web.activity_screen:join_tabs"),
    ("hand-in", "game_py.web.hand_in:join_hand_in"),
    ("gradebook", "game_py.web.gradebook:join_gradebook"),
]
document = read_document()
if document:
    start(document)
