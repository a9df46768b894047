"""A file, a folder, standard input or pairs in memory in; a deck out."""

import io
import os
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO

from linnet_cli.decks.build import build_deck
from linnet_cli.decks.files import Folder
from linnet_cli.decks.limits import MAX_PACKED_BYTES
from linnet_cli.decks.model import Deck
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.origin import Origin, one_line
from linnet_cli.decks.readers import folder, given, table
from linnet_cli.decks.sheet import Found, Source
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import DECLARED
from linnet_cli.progress import Progress

__all__ = ["DeckSource", "Progress", "read_deck"]

DeckSource = str | os.PathLike[str] | Iterable[Sequence[str | float]]


def read_deck(path: DeckSource, options: ListOptions | None = None, *, progress: Progress | None = None) -> Deck:
    """`path` may also be "-" for standard input, or pairs of strings or numbers.

    `progress` is told what is being prepared, how many are done, and how many there are.
    """
    options = options or ListOptions()
    if not isinstance(options, ListOptions):
        raise LinnetError(f'options takes a ListOptions, such as ListOptions(columns="1,2"), not {repr(options)[:60]}.')
    for name, value in vars(options).items():
        DECLARED[name].check(value)
    if not isinstance(path, str | os.PathLike):
        table.check_options(given.ORIGIN, table.GIVEN, options)
        return build_deck(given.read(path), options, progress)
    file = None if path == "-" else Path(path)
    origin = Origin(str(file) if file else "Standard input", file)
    try:
        with _opened(origin, options) as found:
            deck = (
                found
                if isinstance(found, Deck)
                else build_deck(found[0] if isinstance(found, list) else found, options, progress)
            )
    except OSError as error:
        blamed = Origin(str(error.filename), Path(os.fsdecode(error.filename))) if error.filename else origin
        raise blamed.error(
            f"cannot be read: {error.strerror or error}. Check that it is there and may be used."
        ) from None
    except MemoryError:
        raise origin.error("needs more memory than there is. Close other programs, or make it smaller.") from None
    return replace(deck, inputs=list(dict.fromkeys(([file] if file else []) + deck.inputs)))


@contextmanager
def _opened(origin: Origin, options: ListOptions) -> Iterator[Found]:
    """The file stays open meanwhile, since an archive's pictures are read last."""
    path = origin.file
    if path and stat.S_ISDIR(_mode(path)):
        table.check_options(origin, table.FOLDER, options)
        yield folder.read_folder(path, options)
        return
    if not path and (sys.stdin is None or sys.stdin.isatty()):
        raise LinnetError("Nothing is piped to standard input. Pipe a list in, or name a file.")
    with path.open("rb") if path else _held(sys.stdin.buffer) as file:
        stream = file if file.seekable() else _held(file)
        yield table.read_source(Source(origin, stream, Folder(path.parent if path else Path())), options)


def _mode(path: Path) -> int:
    try:
        return path.stat().st_mode
    except (FileNotFoundError, NotADirectoryError, ValueError):
        mend = "Name a word list, or a folder of pictures."
        raise LinnetError(f"There is no {one_line(str(path))}. {mend}", file=path) from None


def _held(pipe: IO[bytes]) -> IO[bytes]:
    return io.BytesIO(pipe.read(MAX_PACKED_BYTES + 1))
