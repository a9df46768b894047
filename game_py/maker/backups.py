"""Makes a backup, and joins one to what is here. Neither computer's work is ever written over."""

from collections.abc import Callable
from typing import Any

from game_py.maker.draft_reader import read_record
from game_py.maker.kept_markbook import KeptMarkbook
from game_py.maker.ports import DraftStore
from game_py.maker.stored_drafts import PREFIX, DraftIndex, has_things_beside, heading_in
from game_py.plumbing import from_json, short_digest, to_json
from game_py.reporting.markbook.backup import Backup
from game_py.reporting.markbook.book import VERSION, Book, Change, Page


def make_backup(
    kept: KeptMarkbook, store: DraftStore, unsaved: list[Any], use: Callable[[str], None], fail: Callable[[], None]
) -> None:
    """`unsaved` is the open game, where storage has refused it. It fails if a game's pictures cannot be read."""
    keys = sorted({key for key in store.keys() if key.startswith(PREFIX)} - {game["key"] for game in unsaved})  # noqa: SIM118
    games: list[Any] = [{"key": key, "draft": store.read(key), "beside": {}} for key in keys]
    awaited = [game["key"] for game in games if has_things_beside(game["draft"])]

    def finish() -> None:
        kept.state([_seen(game) for game in games + unsaved])
        page, receipt = kept.for_backup()
        use(Backup(page, games + unsaved).text())
        kept.add(receipt)

    def read(game: Any) -> None:
        def take(beside: dict[str, str] | None) -> None:
            if game["key"] in awaited and beside is None:
                awaited.clear()
                fail()
            elif game["key"] in awaited:
                game["beside"] = beside
                awaited.remove(game["key"])
                if not awaited:
                    finish()

        store.read_media(game["key"], take)

    if not awaited:
        finish()
    for game in [game for game in games if game["key"] in awaited]:
        read(game)


class Restoring:
    """The book remembers each state of a game that was in a backup, to tell which of two came from the other."""

    def __init__(self, kept: KeptMarkbook, store: DraftStore, backup: Backup) -> None:
        self._kept, self._store, self._backup = kept, store, backup
        self._theirs = Book()
        self._theirs.add(Page([], backup.page.facts))
        self._games = [game for game in backup.games if game["key"].startswith(PREFIX)]
        self.marks = self.games = 0  # That were new.
        self.doubled: list[str] = []  # The names of games that were changed on both computers.
        self.has_unreadable = False
        self.has_failed = False

    def start(self, done: Callable[[], None]) -> None:
        def stored(is_written: bool) -> None:
            self.has_failed = self.has_failed or not is_written
            self.marks = len(self._kept.book.rows) - before
            done()

        if self._games:
            self._join(self._games.pop(0), lambda: self.start(done))
            return
        page = self._backup.page
        if self.has_failed:  # Or the games that did not arrive would count as seen.
            page = Page(page.rows, [fact for fact in page.facts if fact[0] != VERSION])
        before = len(self._kept.book.rows)
        self._kept.add(page, stored, True)

    def _join(self, theirs: Any, then: Callable[[], None]) -> None:
        key, store = theirs["key"], self._store
        ours = {"key": key, "draft": store.read(key), "beside": {}}
        if ours["draft"] and _version(ours) == _version(theirs):
            then()
        elif not _is_readable(theirs) or (ours["draft"] and not DraftIndex(store).heading(key)):
            self.has_unreadable = True
            then()
        elif not ours["draft"]:
            self._put(theirs, key, then)
        else:
            is_known_here = self._kept.book.says(VERSION, _seen(theirs)[1])
            is_known_there = self._theirs.says(VERSION, _seen(ours)[1])
            is_later = (_heading(theirs)["edited"], _version(theirs)) > (_heading(ours)["edited"], _version(ours))
            if is_known_there and (is_later or not is_known_here):
                self._put(theirs, key, then)
            elif is_known_here:
                then()
            else:
                self._keep_both(ours, theirs, is_later, then)

    def _keep_both(self, ours: Any, theirs: Any, is_later: bool, then: Callable[[], None]) -> None:
        """The later keeps the key, and the other gets one that both computers will choose."""
        key, asked = ours["key"], [True]
        self.doubled.append(_heading(theirs)["name"])

        def move_ours(beside: dict[str, str] | None) -> None:
            if asked and asked.pop():
                self.has_failed = self.has_failed or beside is None
                self._put(dict(ours, beside=beside or {}), key + "-" + _version(ours), replace_ours)

        def replace_ours() -> None:
            if self.has_failed:
                then()
            else:
                self._kept.state([_seen(ours)])
                self.games -= 1
                self._put(theirs, key, then)

        if not is_later:
            self._put(theirs, key + "-" + _version(theirs), then)
        elif has_things_beside(ours["draft"]):
            self._store.read_media(key, move_ours)
        else:
            move_ours({})

    def _put(self, game: Any, key: str, then: Callable[[], None]) -> None:
        """Its files first, so that it is never there without them."""

        def write(has_files: bool) -> None:
            is_written = has_files and self._store.write(key, game["draft"])
            self.games += is_written
            self.has_failed = self.has_failed or not is_written
            then()

        if game["beside"]:
            self._store.write_media(key, game["beside"], [], write)
        else:
            write(True)


def _version(game: Any) -> str:
    """Of what its author made, whenever it was saved."""
    record = from_json(game["draft"])
    made = (
        [record.get(name) for name in ("options", "rows", "pasted", "list_beside")] if isinstance(record, dict) else []
    )
    return short_digest(to_json(made))


def _seen(game: Any) -> Change:
    return VERSION, game["key"] + " " + _version(game), "yes"


def _heading(game: Any) -> Any:
    return from_json(game["draft"])["heading"]


def _is_readable(game: Any) -> bool:
    return bool(heading_in(from_json(game["draft"]))) and read_record(game["draft"], {}, False) is not None
