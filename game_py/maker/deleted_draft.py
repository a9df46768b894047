"""A draft that has been deleted, held for as long as the page is open so that it can be put back."""

from collections.abc import Callable

from game_py.maker.ports import DraftStore
from game_py.maker.stored_drafts import DraftIndex, has_things_beside, hosted_key


class DeletedDraft:
    def __init__(self, store: DraftStore, key: str) -> None:
        """Just before it goes. Storage answers in order, so its pictures are read before they are removed."""
        self._store, self._key = store, key
        self.heading = {**DraftIndex(store).heading(key), "key": key}
        self._text, self._hosted = store.read(key), store.read(hosted_key(key))
        self._beside: dict[str, str] | None = None
        self._when_read: Callable[[], None] | None = None
        if has_things_beside(self._text):
            store.read_media(key, self._keep)
        else:
            self._beside = {}

    def restore(self, done: Callable[[bool], None]) -> None:
        """`done` is told whether storage took it all. If not, it can be tried again."""

        def write_text(is_written: bool) -> None:
            is_back = is_written and self._store.write(self._key, self._text)
            if is_back and self._hosted:
                self._store.write(hosted_key(self._key), self._hosted)
            done(is_back)

        if self._beside is None:
            self._when_read = lambda: self.restore(done)
        elif self._beside:
            self._store.write_media(self._key, self._beside, [], write_text)
        else:
            write_text(True)

    def _keep(self, beside: dict[str, str] | None) -> None:
        self._beside = beside
        if beside is not None and self._when_read:
            self._when_read()
