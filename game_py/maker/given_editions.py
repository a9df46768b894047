"""Remembers the words of a game that is given out or opened, without opening the markbook."""

from collections.abc import Callable

from game_py.maker.composing import faces_of, game_of
from game_py.maker.draft import Draft
from game_py.maker.draft_reader import read_record
from game_py.maker.ports import DraftStore, MakerResources
from game_py.maker.sliced_work import Steps
from game_py.reporting.markbook.book import Change, Page
from game_py.reporting.markbook.editions import describing

BOOK_KEY = "linnet:markbook"  # Its pages are stored as a draft's files are. The text under it changes with each.


def describing_draft(draft: Draft, key: str, resources: MakerResources, changes: list[Change]) -> Steps:
    if not faces_of(draft):
        yield from describing(game_of(draft, resources), key, changes)


def remembering(
    draft: Draft, key: str, resources: MakerResources, store: DraftStore, done: Callable[[], None]
) -> Steps:
    """Each fact is a page named after it, so a unit that many editions share is stored once."""
    changes: list[Change] = []
    yield 0
    yield from describing_draft(draft, key, resources, changes)
    now = store.date()
    pages = {f"{kind}:{about}": Page([], [[kind, about, now, text]]).text() for kind, about, text in changes}

    def announce(is_written: bool) -> None:
        store.write(BOOK_KEY, store.unique())
        done()

    if pages:
        store.write_media(BOOK_KEY, pages, [], announce)


def stored_draft(store: DraftStore, key: str) -> Draft | None:
    """Its pictures and sounds are named, but not read."""
    read = read_record(store.read(key), {}, False)
    return read.draft if read else None
