"""A file, a folder, standard input or pairs in memory in; their pairs out."""

import io
import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import IO

from linnet_cli.decks.assembly import RawDeck, require_pairs
from linnet_cli.decks.build import build_raw_deck, join_sheets
from linnet_cli.decks.files import MAX_PACKED_BYTES, Folder
from linnet_cli.decks.media.prepare import PreparedMedia, Preparer, prepare_media
from linnet_cli.decks.mends import MendableError, Trial, with_working_mends
from linnet_cli.decks.model import Deck
from linnet_cli.decks.origin import Origin, one_line
from linnet_cli.decks.reader_contract import Found, Source
from linnet_cli.decks.readers import detection, folder, given
from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import ListOptions
from linnet_cli.progress import Progress

DeckSource = str | os.PathLike[str] | Iterable[Sequence[str | float]]
Reader = Callable[[ListOptions], Found]


def read_raw_deck(path: DeckSource, options: ListOptions, progress: Progress | None) -> RawDeck:
    if not isinstance(path, str | os.PathLike):
        detection.check_options(given.ORIGIN, detection.GIVEN, options)
        sheet = given.read(path)
        return _read(lambda _: sheet, given.ORIGIN, options, progress)
    file = None if path == "-" else Path(path)
    origin = Origin(str(file) if file else "Standard input", file)
    try:
        with _opened(origin) as reader:
            raw = _read(reader, origin, options, progress)
    except OSError as error:
        blamed = Origin(str(error.filename), Path(os.fsdecode(error.filename))) if error.filename else origin
        raise blamed.error(
            f"cannot be read: {error.strerror or error}. Check that it is there and may be used."
        ) from None
    except MemoryError:
        raise origin.error("needs more memory than there is. Close other programs, or make it smaller.") from None
    inputs = list(dict.fromkeys(([file] if file else []) + raw.deck.inputs))
    return replace(raw, deck=replace(raw.deck, inputs=inputs))


def _read(reader: Reader, origin: Origin, options: ListOptions, progress: Progress | None) -> RawDeck:
    def trial(changed: ListOptions) -> Trial:
        raw = _raw_deck_of(reader(changed), origin, changed, lambda *_: PreparedMedia({}, {}, []))
        return Trial([(one.label, other.label) for one, other in raw.deck.pairs], raw.skipped)

    try:
        raw = _raw_deck_of(reader(options), origin, options, partial(prepare_media, progress=progress))
        if not options.wants_units:  # As one unit among others, a single pair will do.
            require_pairs(raw, options)
    except MendableError as error:
        raise with_working_mends(error, options, trial) from None
    return raw


def _raw_deck_of(found: Found, origin: Origin, options: ListOptions, prepare: Preparer) -> RawDeck:
    if isinstance(found, Deck):
        return RawDeck.of_deck(found, origin)
    sheets = found if isinstance(found, list) else [found]
    filled = [sheet for sheet in sheets if sheet.table.rows] or sheets[:1]
    if len(filled) == 1:
        return build_raw_deck(filled[0], options, prepare)
    return join_sheets(sheets, origin, options, prepare)


@contextmanager
def _opened(origin: Origin) -> Iterator[Reader]:
    """The file stays open meanwhile, since an archive's pictures are read last."""
    path = origin.file
    if path and stat.S_ISDIR(_mode(path)):
        yield partial(folder.read_folder, path)
        return
    if not path and (sys.stdin is None or sys.stdin.isatty()):
        raise LinnetError("Nothing is piped to standard input. Pipe a list in, or name a file.")
    with path.open("rb") if path else _held(sys.stdin.buffer) as file:
        stream = file if file.seekable() else _held(file)
        yield partial(detection.read_source, Source(origin, stream, Folder(path.parent if path else Path())))


def _mode(path: Path) -> int:
    try:
        return path.stat().st_mode
    except (FileNotFoundError, NotADirectoryError, ValueError):
        mend = "Name a word list, or a folder of pictures."
        raise LinnetError(f"There is no {one_line(str(path))}. {mend}", file=path) from None


def _held(pipe: IO[bytes]) -> IO[bytes]:
    return io.BytesIO(pipe.read(MAX_PACKED_BYTES + 1))
