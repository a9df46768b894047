"""Starts the parlour, with whichever parts of the player this game has."""

from game_py.ports import Storage
from game_py.reporting.gradebook.record import Record
from game_py.schema import Document
from game_py.web.parlour_events import ParlourControls
from game_py.web.parlour_screen import ParlourPage
from game_py.web.parlour_world import SAVE_DELAY_MS, BrowserStorage, ParlourBrowserHost
from game_py.web.world import BrowserClock, read_document


def start(document: Document) -> None:
    storage: Storage = BrowserStorage()
    record = None
    if "gradebook" in document["parts"]:
        from game_py.web.gradebook import open_record

        record = open_record(document)
        storage = record.storage
    if "learn" in document["parts"]:
        from game_py.web.lesson_main import start_lesson

        start_lesson(document, storage, record)
    else:
        start_pairs(document, storage, record)


def start_pairs(document: Document, storage: Storage, record: Record | None) -> None:
    from game_py.parlour.presenter import ParlourPresenter

    parts = document["parts"]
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
        from game_py.web.speaker import give_voice, page_sounds

        sounds = page_sounds(document, screen, storage)
        give_voice(presenter, sounds)
        controls.presses["mute"] = sounds.toggle_mute
    if record is not None:
        from game_py.web.gradebook import keep_record

        keep_record(presenter, record)
    controls.start()


document = read_document()
if document:
    start(document)
