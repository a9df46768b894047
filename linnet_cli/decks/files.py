"""The pictures and sounds that a deck may use, in its folder or its archive, and the limits on files."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import IO, Protocol

from game_py.imports.pairing import comparable
from linnet_cli.decks.origin import Origin, one_line

MAX_ARCHIVE_ENTRIES = 50_000
MAX_ARCHIVE_BYTES = 2_000_000_000  # Once inflated.
MAX_ENTRY_BYTES = 200_000_000  # Of one picture or database in an archive, since it is held whole.
MAX_PACKED_BYTES = 200_000_000  # Of a packed game, or of a deck as JSON.


@dataclass(frozen=True)
class MediaFile:
    name: str  # As the deck names it.
    origin: Origin  # Tells files apart.
    open: Callable[[], IO[bytes]] = field(compare=False)


class OutsideError(Exception):
    """A name leads out of the deck's folder."""


class Files(Protocol):
    def find(self, name: str) -> MediaFile | None: ...


class NoFiles:
    def find(self, name: str) -> None:
        return None


@dataclass(frozen=True)
class Folder:
    path: Path

    def find(self, name: str) -> MediaFile | None:
        """A list written on Windows or a Mac may differ from its files in case, or in how accents are stored."""
        path = self.path
        for part in parts_of(name):
            if not os.path.lexists(path / part):
                siblings = sorted(path.iterdir()) if os.path.isdir(path) else []  # noqa: PTH112 (is_dir may raise)
                part = next((entry.name for entry in siblings if comparable(entry.name) == comparable(part)), "")
                if not part:
                    return None
            path /= part
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.path)):
            raise OutsideError
        return on_disk(path, name)


def on_disk(path: Path, name: str) -> MediaFile:
    origin = Origin(str(path), path)

    def open_file() -> IO[bytes]:
        if not path.is_file():
            raise origin.error("is not a file, or is a broken link. Replace it with the file itself.")
        return path.open("rb")

    return MediaFile(one_line(name), origin, open_file)


def parts_of(name: str) -> tuple[str, ...]:
    relative = PurePosixPath(name.replace("\\", "/"))
    if relative.is_absolute() or ".." in relative.parts or re.match(r"[A-Za-z]:|~/", name):
        raise OutsideError
    return relative.parts
