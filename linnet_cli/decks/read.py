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

from game_py.publish.link.address import is_link
from linnet_cli.decks.build import build_stack
from linnet_cli.decks.files import Folder
from linnet_cli.decks.joining import join_sheets, joined
from linnet_cli.decks.limits import MAX_PACKED_BYTES
from linnet_cli.decks.model import Deck
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.origin import Origin, one_line
from linnet_cli.decks.readers import folder, given, table
from linnet_cli.decks.sheet import Found, Source
from linnet_cli.decks.stack import Stack, finished
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import DECLARED
from linnet_cli.progress import Progress

__all__ = ["DeckSource", "Progress", "read_deck", "read_units"]

DeckSource = str | os.PathLike[str] | Iterable[Sequence[str | float]]


def read_deck(path: DeckSource, options: ListOptions | None = None, *, progress: Progress | None = None) -> Deck:
    """`path` may also be "-" for standard input, or pairs of strings or numbers.

    `progress` is told what is being prepared, how many are done, and how many there are.
    """
    options = options or ListOptions()
    return finished(_read_stack(path, options, progress), options)


def read_units(sources: Iterable[tuple[str | None, DeckSource, ListOptions]], progress: Progress | None = None) -> Deck:
    """One deck, with a unit for each title, source and its options. With no title, a unit takes its file's.

    An untitled source stays divided if it is a finished deck that has units, or if `unit_column` is given.
    """

    def stacks() -> Iterator[Stack]:
        for title, source, options in sources:
            stack = _read_stack(source, replace(options, units=True), progress)
            if title or not (stack.units and (stack.was_deck or options.unit_column)):
                file = stack.origin.file
                stack = stack.as_unit(title or stack.deck.title or (file.stem.replace("_", " ") if file else ""))
            yield stack

    return finished(joined(stacks(), Origin("The deck", unit="pair")), ListOptions(units=True))


def read_text_file(path: str) -> str:
    """In whatever encoding it was saved. "-" is standard input."""
    from linnet_cli.decks.readers.encoding import decode

    origin = Origin("Standard input") if path == "-" else Origin(path, Path(path))
    with origin.file.open("rb") if origin.file else _held(sys.stdin.buffer) as file:
        return decode(Source(origin, file if file.seekable() else _held(file), Folder(Path())), ListOptions())[0]


def _read_stack(path: DeckSource, options: ListOptions, progress: Progress | None) -> Stack:
    if not isinstance(options, ListOptions):
        raise LinnetError(f'options takes a ListOptions, such as ListOptions(columns="1,2"), not {repr(options)[:60]}.')
    for name, value in vars(options).items():
        DECLARED[name].check(value)
    if not isinstance(path, str | os.PathLike):
        table.check_options(given.ORIGIN, table.GIVEN, options)
        return build_stack(given.read(path), options, progress)
    if is_link(str(path)):
        from linnet_cli.sources.link import open_link
        from linnet_cli.sources.packed import deck_of

        table.check_options(Origin("The link"), table.GAME, options)
        return Stack.of_deck(deck_of(open_link(str(path))), Origin("The link"))
    file = None if path == "-" else Path(path)
    origin = Origin(str(file) if file else "Standard input", file)
    try:
        with _opened(origin, options) as found:
            stack = _stack_of(found, origin, options, progress)
    except OSError as error:
        blamed = Origin(str(error.filename), Path(os.fsdecode(error.filename))) if error.filename else origin
        raise blamed.error(
            f"cannot be read: {error.strerror or error}. Check that it is there and may be used."
        ) from None
    except MemoryError:
        raise origin.error("needs more memory than there is. Close other programs, or make it smaller.") from None
    inputs = list(dict.fromkeys(([file] if file else []) + stack.deck.inputs))
    return replace(stack, deck=replace(stack.deck, inputs=inputs))


def _stack_of(found: Found, origin: Origin, options: ListOptions, progress: Progress | None) -> Stack:
    if isinstance(found, Deck):
        return Stack.of_deck(found, origin)
    sheets = found if isinstance(found, list) else [found]
    filled = [sheet for sheet in sheets if sheet.table.rows] or sheets[:1]
    if len(filled) == 1:
        return build_stack(filled[0], options, progress)
    return join_sheets(sheets, origin, options, progress)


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
