"""Keeps the markbook on the device, as pages that are only ever added. So no tab can write over another's."""

from collections.abc import Callable
from typing import TypeAlias

from game_py.maker.given_editions import BOOK_KEY
from game_py.maker.ports import DraftStore
from game_py.reporting.markbook.book import Book, Change, Page, read_page

Stored: TypeAlias = Callable[[bool], None]


class KeptMarkbook:
    def __init__(self, store: DraftStore, on_change: Callable[[], None]) -> None:
        self._store, self._on_change = store, on_change
        self.book = Book()
        self.version = 0  # Changes with the book.
        self.is_open = False  # Whether storage has answered, or has been waited for long enough.
        self.is_read = False
        self.has_unreadable = False  # Such a page stays, for a version that can read it.
        self.has_failed = False
        self._unsaved: dict[str, str] = {}
        self._marks: dict[str, int] = {}  # How many each page has that no backup holds.
        self._revision: str | None = None
        self._undoing: list[list[Change]] = []

    def is_safe(self) -> bool:
        return not self._unsaved

    def marks_in_no_backup(self) -> int:
        return sum(self._marks.values())

    def catch_up(self) -> None:
        """Reads it, unless it is as this tab left it."""
        if self._revision != self._store.read(BOOK_KEY):
            self._revision = self._store.read(BOOK_KEY)
            self._store.read_media(BOOK_KEY, self._take)

    def add(self, page: Page, stored: Stored | None = None, is_backed_up: bool = False) -> Page:
        """What was news. `stored` is told whether it, and all before it, is now on the device."""
        news, name = self.book.add(page), "page:" + self._store.unique()
        news.backed_up = page.backed_up
        if news.rows or news.facts or news.backed_up:
            news.backed_up = [*page.backed_up, name] if is_backed_up else page.backed_up
            self._unsaved[name] = news.text()
            self._count({name: news})
            self.version += 1
        self._save(stored)
        return news

    def state(self, changes: list[Change], stored: Stored | None = None) -> None:
        """Only what it does not say already."""
        news = [change for change in changes if self.book.says(change[0], change[1]) != change[2]]
        self.add(Page([], self.book.dated(news, self._store.date())), stored)

    def edit(self, changes: list[Change]) -> None:
        self._undoing.append([(kind, about, self.book.says(kind, about)) for kind, about, _ in changes])
        self.state(changes)

    def can_undo(self) -> bool:
        return bool(self._undoing)

    def undo(self) -> None:
        self.state(self._undoing.pop())

    def for_backup(self) -> tuple[Page, Page]:
        """The whole book, and the page to add once a backup holds that."""
        receipt = Page([], [])
        receipt.backed_up = list(self._marks)
        return self.book.whole(), receipt

    def erase(self) -> None:
        self._store.remove_media(BOOK_KEY)
        self._unsaved, self._undoing = {}, []
        self._take({})
        self._announce()

    def _take(self, texts: dict[str, str] | None) -> None:
        self.is_open = True
        if texts is not None:
            read = {name: read_page(text) for name, text in {**texts, **self._unsaved}.items()}
            pages = {name: page for name, page in read.items() if page is not None}
            self.book, self._marks = Book(), {}
            for page in pages.values():
                self.book.add(page)
            self._count(pages)
            self.is_read, self.has_unreadable = True, len(pages) < len(read)
            self.version += 1
        self._on_change()

    def _count(self, pages: dict[str, Page]) -> None:
        counts = {name: pages[name].mark_count() for name in pages}
        self._marks.update({name: counts[name] for name in counts if counts[name]})
        for page in pages.values():
            for name in page.backed_up:
                self._marks.pop(name, None)

    def _save(self, stored: Stored | None) -> None:
        pages = dict(self._unsaved)

        def done(is_written: bool) -> None:
            self.has_failed = not is_written
            if is_written and pages:
                self._unsaved = {name: self._unsaved[name] for name in self._unsaved if name not in pages}
                self._announce()
            if stored:
                stored(is_written)
            self._on_change()

        if pages:
            self._store.write_media(BOOK_KEY, pages, [], done)
        else:
            done(True)

    def _announce(self) -> None:
        is_current, revision = self._revision == self._store.read(BOOK_KEY), self._store.unique()
        if self._store.write(BOOK_KEY, revision) and is_current:
            self._revision = revision
