"""Keeps the open draft on the device. It follows another tab's edits, and never writes over them."""

from collections.abc import Callable
from typing import Any

from game_py.lists.rows import Note
from game_py.maker.draft import Draft, new_draft
from game_py.maker.editor import Editor
from game_py.maker.ports import DraftStore, SaveListener
from game_py.maker.sliced_work import Steps
from game_py.maker.stored_drafts import DraftIndex, draft_name, has_things_beside, write_record

PROBE = "linnet:probe"


class Autosave:
    def __init__(self, editor: Editor, store: DraftStore, listener: SaveListener) -> None:
        self._editor, self._store, self._listener = editor, store, listener
        self.index = DraftIndex(store)
        self._edited = 0
        self._is_dirty = False
        self._file = ""  # The digest of a game's file that holds just this draft.
        self._files_coming = 0
        self._writing = 0
        self._text_failed = not self._poke()
        self.key = self.index.new_key()
        self.is_waiting = False  # For pictures, sounds or a long list that storage has not given back yet.
        self._unread_list = ""
        self._revision = ""  # Of the record as this tab last read or wrote it.
        self._beside: dict[str, str] = {}  # All that is stored beside it, or on its way.
        self._media_failed = False

    def has_failed(self) -> bool:
        return self._text_failed or self._media_failed

    def is_writing(self) -> bool:
        return self._writing > 0

    def is_safe(self) -> bool:
        """Whether the page could close now and lose nothing."""
        return self._is_empty() or not (self._is_dirty or self._writing or self.has_failed())

    def resume(self, done: Callable[[list[Note]], None]) -> None:
        """This tab's own draft after a reload, and the latest in a new tab."""
        key = self._store.tab_key() or next((heading["key"] for heading in self.index.headings()), "")
        if key and self._store.read(key):
            self.open(key, done)
        else:
            self._store.set_tab_key(self.key)
            done([])

    def open(self, key: str, done: Callable[[list[Note]], None]) -> None:
        """If its pictures cannot be read just now, it opens without them, and they follow."""
        is_answered = False

        def with_media(beside: dict[str, str] | None) -> None:
            nonlocal is_answered
            if is_answered:
                self._take_late(key, beside)
                return
            is_answered = True
            if beside is None:
                show({}, False, None)  # At once, so that it is there when they come.
            else:
                self._listener.in_slices(reading(beside))

        def reading(beside: dict[str, str]) -> Steps:
            from game_py.maker.draft_reader import ReadRecord

            read = ReadRecord(self._store.read(key), beside, True)
            yield from read.steps()
            yield 1
            show(beside, True, read if read.is_whole else None)

        def show(beside: dict[str, str], is_all: bool, read: Any) -> None:
            coming = self.index.heading(key).get("files_coming")
            notes = self._load(key, beside, is_all, read)
            if coming and key == self.key:
                self._is_dirty = True  # So that it is said once.
                notes.append(Note("import_cut", number=coming))
            done(notes)

        self.save()
        if has_things_beside(self._store.read(key)):
            self._store.read_media(key, with_media)
        else:
            with_media({})

    def start(self, draft: Draft, file: str = "") -> None:
        """The one before stays among the drafts."""
        self._leave(self.index.new_key())
        self._editor.start(draft)
        self._is_dirty, self._file = not draft.is_blank(), file

    def duplicate(self) -> None:
        """The copy is then the open one."""
        self.save()
        self._become_copy()
        self.save()

    def delete(self, key: str) -> None:
        self.index.delete(key)
        if key == self.key:
            self._start_blank()
        elif self.has_failed():
            self.save()  # There may be room now.

    def note_change(self) -> None:
        self._is_dirty, self._edited, self._file = True, self._store.date(), ""

    def note_file(self, digest: str) -> None:
        self.save()
        self._is_dirty, self._file = True, digest
        self.save()

    def note_files_coming(self, count: int) -> None:
        """Stored, so that a crash in the middle of reading them can be owned up to."""
        if count != self._files_coming:
            self._files_coming, self._is_dirty, self._edited = count, True, self._store.date()
            self.save()

    def catch_up(self) -> None:
        """With whatever another tab may have done."""
        if not (self._revision and self._is_overtaken()):
            self._ask_again()
        elif self._is_dirty:
            self.save()
        elif self._store.read(self.key):
            self._listener.renewed(self._load(self.key, self._beside, False))
            self._ask_again()
        else:
            self._start_blank()
            self._listener.renewed([Note("deleted_elsewhere")])

    def save(self) -> None:
        if not (self._is_dirty or (self._media_failed and self._revision)):
            return
        is_conflict = self._is_overtaken()
        if is_conflict:
            self._become_copy()
        revision = self._store.unique()
        heading = {"revision": revision, "edited": self._edited, "file": self._file, "files_coming": self._files_coming}
        text, beside = write_record(self._editor, heading, self._unread_list)
        self._text_failed = self._is_dirty = not self._store.write(self.key, text)
        if not self._text_failed:
            self._revision = revision
            self._save_beside(beside)
        self._listener.show_saving()
        if is_conflict:
            self._listener.renewed([Note("conflict", name=draft_name(self._editor.draft))])

    def _load(self, key: str, beside: dict[str, str], is_all: bool, read: Any = None) -> list[Note]:
        """What has been `read` already is used, unless another tab has written since."""
        heading, text = self.index.heading(key), self._store.read(key)
        if not (heading and read and read.text == text):
            read = _read(text, beside, is_all) if heading else None
        if read is None:  # It stays, for a version that can read it.
            if key == self.key:
                self._forget(self.index.new_key())
            self._store.set_tab_key(self.key)
            return [Note("draft_unreadable" if text else "deleted_elsewhere")]
        if key != self.key:
            self._leave(key)
        notes = self._show(read, is_all)
        self._revision, self._edited, self._is_dirty = heading["revision"], heading["edited"], False
        self._file, self._beside = heading.get("file", ""), beside
        return notes

    def _show(self, read: Any, is_all: bool) -> list[Note]:
        self._editor.start(read.draft, read.pasted, read.division, read.is_given)
        self.is_waiting = not is_all and bool(read.missing or read.missing_list)
        self._unread_list = "" if is_all else read.missing_list
        lost = [Note("file_lost", name=name) for name in read.missing] + [Note("list_lost")] * bool(read.missing_list)
        return lost if is_all else []

    def _ask_again(self) -> None:
        key = self.key
        if self.is_waiting:
            self._store.read_media(key, lambda beside: self._take_late(key, beside, False))

    def _take_late(self, key: str, beside: dict[str, str] | None, is_all: bool = True) -> None:
        """Into the draft as it is now, with whatever has been edited meanwhile."""
        if beside is None or key != self.key or not self.is_waiting:
            return
        text, own = write_record(self._editor, {}, self._unread_list)
        before = (self._is_dirty, self._edited, self._file)
        notes = self._show(_read(text, {**beside, **own}, is_all), is_all)
        self._is_dirty, self._edited, self._file = before
        self._beside = {**beside, **self._beside}
        self._listener.renewed(notes)

    def _save_beside(self, beside: dict[str, str]) -> None:
        def done(written: bool) -> None:
            self._writing -= 1
            if key == self.key:
                self._media_failed = not written and bool(self._beside)
                if not written:
                    self._beside = {}  # So that the next save tries them all again.
            self._poke()
            self._listener.show_saving()

        key = self.key
        added = {name: beside[name] for name in beside if name not in self._beside}
        dropped = [name for name in self._beside if name not in beside]
        self._beside, self._media_failed = beside, self._media_failed and bool(beside)
        if added or dropped:
            self._writing += 1
            self._store.write_media(key, added, dropped, done)

    def _become_copy(self) -> None:
        draft = self._editor.draft
        self._move_to(self.index.new_key())
        self._editor.change(draft.with_option("title", self._listener.name_of_copy(draft_name(draft))))
        self.note_change()

    def _start_blank(self) -> None:
        self._move_to(self.index.new_key())
        self._editor.start(new_draft(self._editor.language or "en"))
        self._is_dirty = False

    def _leave(self, for_key: str) -> None:
        self.save()
        if self._is_empty() and self._revision and not self._is_overtaken():
            self.index.delete(self.key)
        self._move_to(for_key)

    def _move_to(self, key: str) -> None:
        self._forget(key)
        self._store.set_tab_key(key)

    def _forget(self, key: str) -> None:
        self.key, self._revision, self._beside, self._unread_list = key, "", {}, ""
        self.is_waiting = self._media_failed = False

    def _poke(self) -> bool:
        """Whether storage takes text. Other tabs hear of it, and so know to look for new pictures."""
        is_written = self._store.write(PROBE, "1")
        self._store.remove(PROBE)
        return is_written

    def _is_empty(self) -> bool:
        return self._editor.draft.is_blank() and not (self._editor.pasted or self._unread_list)

    def _is_overtaken(self) -> bool:
        return bool(self.index.heading(self.key).get("revision", "") != self._revision)


def _read(text: str, beside: dict[str, str], is_all: bool) -> Any:
    from game_py.maker.draft_reader import read_record

    return read_record(text, beside, is_all)
