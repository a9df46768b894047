"""Keeps every draft on the device. A tab never writes over what another has written: it saves a copy instead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.lists.rows import Note
from game_py.maker.record import FORMAT, read_record, write_record
from game_py.plumbing import from_json

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game_py.maker.draft import Draft
    from game_py.maker.editor import Editor
    from game_py.maker.ports import DraftStore

PREFIX = "linnet:draft:"
PROBE = "linnet:probe"


class Keeper:
    def __init__(self, editor: Editor, store: DraftStore, on_state: Callable[[], None]) -> None:
        self._editor = editor
        self._store = store
        self._on_state = on_state
        self.key = PREFIX + store.unique()
        self._revision = ""  # Of the record as this tab last read or wrote it.
        self._edited = 0
        self._is_dirty = False
        self._media: dict[str, str] = {}  # Those that are stored, or on their way.
        self._writing = 0
        self._text_failed = not store.write(PROBE, "1")
        self._media_failed = False
        store.remove(PROBE)

    def has_failed(self) -> bool:
        return self._text_failed or self._media_failed

    def is_safe(self) -> bool:
        """Whether the page could close now and lose nothing."""
        is_empty = self._editor.draft.is_blank() and not self._editor.pasted
        return is_empty or not (self._is_dirty or self._writing or self.has_failed())

    def headings(self) -> list[dict[str, Any]]:
        """Of every draft that this version can read, the latest first."""
        keys = [key for key in self._store.keys() if key.startswith(PREFIX)]  # noqa: SIM118
        found = [{**heading, "key": key} for key, heading in [(key, self._heading(key)) for key in keys] if heading]
        return sorted(found, key=lambda heading: -heading["edited"])

    def resume(self, done: Callable[[list[Note]], None]) -> None:
        """This tab's own draft after a reload, and the latest in a new tab."""
        key = self._store.tab_key() or next((heading["key"] for heading in self.headings()), "")
        if key and self._store.read(key):
            self.open(key, done)
        else:
            self._store.set_tab_key(self.key)
            done([])

    def open(self, key: str, done: Callable[[list[Note]], None]) -> None:
        def with_media(urls: dict[str, str]) -> None:
            from game_py.document.check import DocumentError

            heading, record = self._heading(key), from_json(self._store.read(key))
            try:
                draft, lost = read_record(record if heading else None, urls)
            except DocumentError:
                self._store.set_tab_key(self.key)
                done([Note("draft_unreadable")])  # It stays as it is, for a version that can read it.
                return
            self._leave(key)
            self._editor.start(draft, record["pasted"] if isinstance(record.get("pasted"), str) else "")
            self._revision, self._edited, self._is_dirty = heading["revision"], heading["edited"], False
            self._media = urls
            done([Note("file_lost", name=name) for name in lost])

        self.save()
        self._store.read_media(key, with_media)

    def start(self, draft: Draft) -> None:
        """The one before stays among the drafts."""
        self._leave(PREFIX + self._store.unique())
        self._editor.start(draft)
        self._is_dirty = not draft.is_blank()

    def delete(self, key: str) -> None:
        self._store.remove(key)
        self._store.remove_media(key)
        if self.has_failed():
            self.save()  # There may be room now.

    def note_change(self) -> None:
        self._is_dirty, self._edited = True, self._store.date()

    def note_other_tab(self, key: str) -> None:
        """It has changed this draft, so what this tab shows is now stored nowhere."""
        if key in (self.key, "") and self._revision and self._is_overtaken():
            self._is_dirty = True
            self.save()

    def save(self) -> None:
        if not (self._is_dirty or (self._media_failed and self._revision)):
            return
        if self._is_overtaken():
            self._move_to(PREFIX + self._store.unique())
        revision = self._store.unique()
        text, media = write_record(self._editor.draft, self._editor.pasted, revision, self._edited)
        self._text_failed = self._is_dirty = not self._store.write(self.key, text)
        if not self._text_failed:
            self._revision = revision
            self._save_media(media)
        self._on_state()

    def _save_media(self, media: dict[str, str]) -> None:
        def done(written: bool) -> None:
            self._writing -= 1
            if key == self.key:
                self._media_failed = not written and bool(self._media)
                if not written:
                    self._media = {}  # So that the next save tries them all again.
            self._on_state()

        key = self.key
        added = {name: media[name] for name in media if name not in self._media}
        dropped = [name for name in self._media if name not in media]
        self._media, self._media_failed = media, self._media_failed and bool(media)
        if added or dropped:
            self._writing += 1
            self._store.write_media(key, added, dropped, done)

    def _leave(self, for_key: str) -> None:
        self.save()
        is_empty = self._editor.draft.is_blank() and not self._editor.pasted
        if is_empty and self._revision and for_key != self.key and not self._is_overtaken():
            self._store.remove(self.key)
        self._move_to(for_key)

    def _move_to(self, key: str) -> None:
        self.key, self._revision, self._media, self._media_failed = key, "", {}, False
        self._store.set_tab_key(key)

    def _is_overtaken(self) -> bool:
        return bool(self._heading(self.key).get("revision", "") != self._revision)

    def _heading(self, key: str) -> dict[str, Any]:
        """Empty for a draft that is missing, damaged or from a later version."""
        stored = self._store.read_heading(key)
        heading = stored.get("heading") if isinstance(stored, dict) and stored.get("format") == FORMAT else None
        kinds = {"revision": str, "edited": int, "name": str, "pairs": int}
        if isinstance(heading, dict) and all(isinstance(heading.get(name), kinds[name]) for name in kinds):
            return heading
        return {}
