"""Starts the parlour, with whichever parts of the player this game has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.parlour.presenter import ParlourPresenter
from game_py.web.parlour_events import ParlourControls
from game_py.web.parlour_screen import ParlourPage
from game_py.web.parlour_world import BrowserStorage, ParlourBrowserHost
from game_py.web.world import BrowserClock, read_document

if TYPE_CHECKING:
    from game_py.document.schema import Document
    from game_py.ports import Storage

SAVE_DELAY_MS = 50


def start(document: Document) -> None:
    parts = document["parts"]
    storage: Storage = BrowserStorage()
    if "gradebook" in parts:
        from game_py.web.gradebook import keep_record, open_record

        record = open_record(document)
        storage = record.storage
    if "deck" in parts:
        from game_py.web.deck_screen import DeckPage

        screen: ParlourPage = DeckPage(document)
    else:
        screen = ParlourPage()
    presenter = ParlourPresenter(document, screen, BrowserClock(), ParlourBrowserHost(), storage)
    presenter.saver.delay_ms = SAVE_DELAY_MS
    screen.serve(presenter)
    controls = ParlourControls(presenter, screen)
    if "sound" in parts:
        from game_py.web.speaker import give_voice

        controls.presses["mute"] = give_voice(presenter, document, storage).toggle_mute
    if "gradebook" in parts:
        keep_record(presenter, record)
    controls.start()


document = read_document()
if document:
    start(document)
