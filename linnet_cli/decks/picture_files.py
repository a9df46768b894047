"""Finds a deck's picture files, in a folder or named by a list's cells."""

import os
import re
import unicodedata
from pathlib import Path, PurePosixPath

from linnet_cli.decks.rows import WordList, quoted, tidy

SUFFIXES = {
    ".jpg",
    ".jpeg",
    ".png",
    ".webp",
    ".gif",
    ".heic",
    ".heif",
    ".svg",
    ".jfif",
    ".avif",
    ".bmp",
    ".tif",
    ".tiff",
}
SYSTEM_FILES = {"thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "__macosx"}
URL = re.compile(r"(?:https?|ftp|file)://\S+|data:image/\S+", re.IGNORECASE)


def is_picture_name(name: str) -> bool:
    return PurePosixPath(name).suffix.lower() in SUFFIXES


def spoken_name(file_name: str) -> str:
    stem = tidy(unicodedata.normalize("NFC", PurePosixPath(file_name.replace("\\", "/")).stem))
    return " ".join(re.sub(r"_|(?<=\w)-(?=\w)", " ", stem).split()) or "Picture"


def folder_pictures(folder: Path, notes: list[str]) -> list[Path]:
    """In an order that is the same on every system."""
    entries = sorted(folder.iterdir(), key=lambda entry: (_comparable(entry.name), entry.name))
    visible = [entry for entry in entries if entry.name[0] != "." and entry.name.lower() not in SYSTEM_FILES]
    pictures: list[Path] = []
    others: list[Path] = []
    for entry in visible:
        (pictures if is_picture_name(entry.name) and not entry.is_dir() else others).append(entry)
    if others:
        more = f" and {len(others) - 1} more" if len(others) > 1 else ""
        notes.append(f"Skipped {tidy(others[0].name)}{more}: not a picture that Linnet can read.")
    return pictures


def cell_picture(word_list: WordList, line: int, cell: str) -> Path | None:
    """The file that a cell names, or None if the cell is text."""
    if URL.fullmatch(cell):
        raise word_list.fault(
            line,
            f"{quoted(cell)} is a URL, and Linnet fetches nothing. Save the picture beside the list and name it.",
        )
    if not is_picture_name(cell):
        return None
    folder = word_list.path.parent.resolve()
    outside = word_list.fault(line, f"{quoted(cell)} is outside the list's folder. Copy it in, and name it from there.")
    relative = PurePosixPath(cell.replace("\\", "/"))
    if relative.is_absolute() or ".." in relative.parts or re.match(r"[A-Za-z]:|~/", cell):
        raise outside
    path = _find(folder, relative.parts)
    if path is None:
        raise word_list.fault(line, f"there is no picture {quoted(cell)} beside the list. Add it, or mend the name.")
    if not path.resolve().is_relative_to(folder):
        raise outside
    return path


def _find(folder: Path, parts: tuple[str, ...]) -> Path | None:
    """A list written on Windows or a Mac may differ from its files in case, or in how accents are stored."""
    path = folder
    for part in parts:
        if not os.path.exists(path / part):  # noqa: PTH110 (Path.exists raises on an overlong name)
            siblings = sorted(path.iterdir()) if path.is_dir() else []
            part = next((entry.name for entry in siblings if _comparable(entry.name) == _comparable(part)), "")
            if not part:
                return None
        path /= part
    return path


def _comparable(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
