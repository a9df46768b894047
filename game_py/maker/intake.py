"""Reads dropped, pasted and chosen files, one at a time. One that cannot be used costs none of the others."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from game_py.document import limits
from game_py.imports.h5p import CONTENT, FOLDER, PACKAGE, H5pError, H5pPackage
from game_py.imports.pairing import file_name, is_hidden
from game_py.imports.zips import ZipContents
from game_py.lists.file_names import is_picture_name, is_sound_name
from game_py.lists.rows import Note, tidy
from game_py.maker.draft import Draft
from game_py.maker.ports import FileReader, GivenFile
from game_py.maker.side_edits import FILE_KINDS
from game_py.schema import Media

SUFFIXES = {
    "game": ["html", "htm"],
    "list": ["csv", "tsv", "txt", "tab", "text", "md"],
    "office": ["xlsx", "xlsm", "docx"],
    "workbook": ["xls", "ods", "numbers", "doc", "odt", "pages", "pdf", "rtf"],
    "zip": ["zip", "h5p"],
    "package": ["apkg", "colpkg"],
}
MEDIA_TYPES = {"image": "picture", "audio": "sound", "text": "list"}
MOST_BYTES = {
    "picture": 100_000_000,
    "sound": limits.MAX_SOUND_BYTES,
    "list": limits.MAX_LIST_BYTES,
    "game": 200_000_000,
    "office": 500_000_000,
    "zip": 500_000_000,
}
MOST_FILES = {"picture": limits.MAX_PICTURES, "sound": limits.MAX_SOUNDS}
MOST_BY_FAULT = {"picture_huge": limits.MAX_PIXELS // 1_000_000, "sound_long": limits.MAX_SOUND_SECONDS}


class ReadFiles:
    """All that one drop gave."""

    def __init__(self) -> None:
        self.media: list[tuple[str, Media]] = []
        self.lists: list[tuple[GivenFile, dict[str, Any]]] = []  # With its `text`, and any `encoding`.
        self.games: list[tuple[GivenFile, dict[str, Any]]] = []  # With what a parser found in it.
        self.packages: list[tuple[GivenFile, H5pPackage]] = []  # Their files are among the media.
        self.sample = ""  # The last picture's pixels, as JSON, to take a logo's tones from.
        self.faults: list[Note] = []


class Intake:
    def __init__(self, reader: FileReader, show_progress: Callable[[int, int], None]) -> None:
        self._reader = reader
        self._show_progress = show_progress
        self._drops: list[Drop] = []

    def is_busy(self) -> bool:
        return bool(self._drops)

    def take(
        self, files: list[GivenFile], draft: Draft, encodings: list[str], done: Callable[[ReadFiles], None]
    ) -> None:
        wanted = [file for file in files if not is_hidden(file["name"])]
        self._drops.append(Drop(wanted, draft, encodings, done))
        if len(self._drops) == 1:
            self._go_on()

    def afterwards(self, draft: Draft, action: Callable[[], None]) -> None:
        """Files that are still being read belong to the game that they were given to."""
        self.take([], draft, [], lambda read: action())

    def _go_on(self) -> None:
        while self._drops:
            drop = self._drops[0]
            if drop.place == len(drop.files):
                self._drops.pop(0)
                self._show_progress(0, 0)
                drop.done(drop.read)
                continue
            self._show_progress(drop.place, len(drop.files))
            kind = drop.admit()
            if kind:
                self._read(drop, kind)
                return

    def _read(self, drop: Drop, kind: str) -> None:
        def done(found: dict[str, Any]) -> None:
            drop.keep(kind, found)
            self._go_on()

        file, reader = drop.files[drop.place], self._reader
        if kind == "list":
            reader.text(file, drop.encodings, done)
        elif kind == "office":
            reader.office(file, drop.language, done)
        else:
            {"picture": reader.picture, "sound": reader.sound, "game": reader.page, "zip": reader.zip}[kind](file, done)


class Drop:
    def __init__(
        self, files: list[GivenFile], draft: Draft, encodings: list[str], done: Callable[[ReadFiles], None]
    ) -> None:
        self.files, self.encodings, self.done = files, encodings, done
        self.language = draft.options["language"]
        self.place = 0
        self.read = ReadFiles()
        self._counts = {kind: len({file["digest"] for file in draft.files(kind)}) for kind in FILE_KINDS if files}

    def admit(self) -> str:
        """The next file's kind, or "" once it has been refused."""
        file = self.files[self.place]
        kind = kind_of(file)
        if kind not in MOST_BYTES:
            self._refuse("file_" + kind)
        elif file["size"] > MOST_BYTES[kind]:
            self._refuse("file_large", MOST_BYTES[kind] // 1_000_000)
        elif kind in MOST_FILES and self._counts[kind] >= MOST_FILES[kind]:
            self._refuse("file_too_many", MOST_FILES[kind])
        elif (kind in ("list", "office") and self.read.lists) or (
            kind in ("game", "zip") and (self.read.games or self.read.packages)
        ):
            self._refuse("file_one_at_a_time")
        else:
            return kind
        return ""

    def keep(self, kind: str, found: dict[str, Any]) -> None:
        file = self.files[self.place]
        if found.get("fault") == "large":
            self._refuse("file_large", limits.MAX_WORKBOOK_BYTES // 1_000_000)
            return
        if "fault" in found:
            self._refuse(kind + "_" + found["fault"], MOST_BY_FAULT.get(kind + "_" + found["fault"], 0))
            return
        if kind == "zip":
            self._unzip(found)
            return
        self.place += 1
        if found.get("blank"):
            self.read.faults.append(Note("picture_blank", name=file["name"]))
        if kind in MOST_FILES:
            self._counts[kind] += 1
            self.read.media.append((kind, {"name": tidy(file["name"]), "digest": found["digest"], "url": found["url"]}))
            self.read.sample = found.get("sample", "")
        else:
            (self.read.games if kind == "game" else self.read.lists).append((file, found))
            self._read_next(found["pictures"] if kind == "office" else [])

    def _unzip(self, found: dict[str, Any]) -> None:
        """The files in it that matter are read next."""
        inside = Unzipped(found["files"], found["texts"])
        if inside.fault:
            self._refuse(inside.fault)
            return
        if inside.package:
            self.read.packages.append((self.files[self.place], inside.package))
        self.place += 1
        self._read_next(inside.files)

    def _read_next(self, files: list[GivenFile]) -> None:
        self.files = self.files[: self.place] + files + self.files[self.place :]

    def _refuse(self, why: str, most: int = 0) -> None:
        self.read.faults.append(Note(why, name=self.files[self.place]["name"], most=most))
        self.place += 1


def kind_of(file: GivenFile) -> str:
    if is_picture_name(file["name"]):
        return "picture"
    if is_sound_name(file["name"]):
        return "sound"
    for kind in SUFFIXES:
        if suffix_of(file) in SUFFIXES[kind]:
            return kind
    return MEDIA_TYPES.get(file["type"].split("/")[0], "unknown")


def suffix_of(file: GivenFile) -> str:
    return file["name"].split(".")[-1].lower()


def is_list(text: str) -> bool:
    """Whether text that is pasted into one card was meant for several."""
    return "\t" in text.strip() or "\n" in text.strip()


def is_copied_text(text: str, has_markup: bool) -> bool:
    """A spreadsheet copies a picture of its cells with their text; a browser may copy an address with a picture."""
    return has_markup and bool(text.strip()) and (is_list(text) or "://" not in text)


class Unzipped:
    def __init__(self, files: list[GivenFile], texts: dict[str, str]) -> None:
        """Each file's name is its path. `texts` has the small ones that are JSON or plain text."""
        self.package: H5pPackage | None = None
        self.fault = ""
        by_path = {file["name"]: file for file in files}
        paths = self._in_h5p(texts) if PACKAGE in by_path else self._in_zip(list(by_path), texts)
        self.files: list[GivenFile] = [{**by_path[path], "name": file_name(path)} for path in paths if path in by_path]

    def _in_h5p(self, texts: dict[str, str]) -> list[str]:
        try:
            self.package = H5pPackage(texts.get(PACKAGE, ""), texts.get(CONTENT, ""))
        except H5pError:
            self.fault = "zip_damaged"
            return []
        self.fault = "" if self.package.card_sets else "zip_empty"
        return list(dict.fromkeys([FOLDER + path for cards in self.package.card_sets for path in cards.paths]))

    def _in_zip(self, paths: list[str], texts: dict[str, str]) -> list[str]:
        contents = ZipContents(paths)
        for path in contents.doubtful:
            contents.look_at(path, texts.get(path, ""))
        self.fault = "" if contents.lists or contents.media else "zip_empty"
        return contents.lists + ([] if contents.is_game else contents.media)
