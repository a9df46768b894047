"""The files that `linnet results` reads: codes as they were sent, a class list, and the maker's backup."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game_py.reporting.codes.finding import MOST_LETTERS
from game_py.reporting.markbook.backup import MOST_BYTES, Backup, BackupError, is_backup, read_backup
from game_py.reporting.markbook.filing import TEXT_IN_ZIP, text_in
from linnet_cli.decks.files import Folder
from linnet_cli.decks.origin import Origin
from linnet_cli.decks.reader_contract import Source
from linnet_cli.decks.readers.archive import Archive
from linnet_cli.decks.readers.detection import read_source
from linnet_cli.decks.readers.encoding import decode
from linnet_cli.options.keywords import ListOptions

ZIP, OLD_WORKBOOK = b"PK\3\4", b"\xd0\xcf\x11\xe0"
MOST_UNZIPPED = 100_000_000


def read_codes(path: str) -> str:
    """All the text in a file, a zip or a workbook."""
    with _opened(path) as source:
        if source.head(4) != ZIP:
            return _text_of(source)
        archive, texts, room = Archive(source), [], MOST_UNZIPPED
        for name in [name for name in archive.names if TEXT_IN_ZIP.search(name)]:
            content = archive.read(name, room)
            room -= len(content)
            texts.append(text_in(name, content.decode(errors="replace")))
        if not texts:
            raise source.origin.error("has no text in it. Export the chat or the form again.")
        return "\n".join(texts)


def read_class_list(path: str) -> str:
    with _opened(path) as source:
        return _text_of(source)


def is_backup_file(path: Path) -> bool:
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return is_backup(file.read(200).decode(errors="replace"))
    return False


def read_backup_file(path: Path) -> Backup:
    with _opened(str(path)) as source:
        if not is_backup_file(path):
            raise source.origin.error("is not a backup. Download one from the maker's markbook.")
        try:
            return read_backup(source.read(MOST_BYTES).decode("utf-8-sig", "replace"))
        except BackupError as error:
            faults = {"damaged": "is damaged. Try another copy.", "newer": "is from a newer Linnet. Upgrade Linnet."}
            raise source.origin.error(faults[error.fault]) from None


def _text_of(source: Source) -> str:
    """A workbook gives a line a row, with tabs between its cells."""
    if source.head(4) not in (ZIP, OLD_WORKBOOK):
        if source.stream.seek(0, 2) > MOST_LETTERS:
            raise source.origin.error(f"is over {MOST_LETTERS // 1_000_000} MB. Give only the part that is needed.")
        return decode(source, ListOptions(), MOST_LETTERS)[0]
    found = read_source(source, ListOptions())
    sheets = [sheet for sheet in (found if isinstance(found, list) else [found]) if hasattr(sheet, "table")]
    return "\n".join("\t".join(row.cells) for sheet in sheets for row in sheet.table.rows)


@contextmanager
def _opened(path: str) -> Iterator[Source]:
    origin = Origin("Standard input") if path == "-" else Origin(path, Path(path))
    try:
        with origin.file.open("rb") if origin.file else sys.stdin.buffer as file:
            yield Source(origin, file if file.seekable() else io.BytesIO(file.read(MOST_BYTES)), Folder(Path()))
    except OSError as error:
        raise origin.error(f"cannot be read: {error.strerror}. Check that it is there and may be used.") from None
