"""Reads pairs that a program hands over."""

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from itertools import islice
from numbers import Number
from pathlib import Path
from typing import Any

from game_py.lists.rows import ListTable, tidy
from linnet_cli.decks.files import Folder
from linnet_cli.decks.origin import Origin, quoted
from linnet_cli.decks.reader_contract import Cell, Sheet, filled_rows

ORIGIN = Origin("The deck", unit="pair")
EXAMPLE = '[("cat", "chat"), ("dog", "chien")]'


@dataclass(frozen=True)
class PairsIn:
    """Pairs whose pictures and sounds are in another folder than the current one."""

    folder: Path
    pairs: list[Any]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.pairs)


def read(pairs: object) -> Sheet:
    files = Folder(pairs.folder if isinstance(pairs, PairsIn) else Path())
    if isinstance(pairs, Mapping):
        pairs = pairs.items()
    if not isinstance(pairs, Iterable) or isinstance(pairs, bytes | bytearray):
        raise ORIGIN.error(f"must be a path, or pairs such as {EXAMPLE}, not {type(pairs).__name__}.")
    return Sheet(ORIGIN, ListTable(filled_rows(ORIGIN, numbered_pairs(pairs, ORIGIN)), names=["1", "2"]), files)


def numbered_pairs(pairs: Iterable[object], origin: Origin) -> Iterator[tuple[int, list[str]]]:
    for number, pair in enumerate(pairs, 1):
        is_ordered = isinstance(pair, Iterable) and not isinstance(pair, str | bytes | Set | Mapping)
        sides = list(islice(pair, 3)) if is_ordered and isinstance(pair, Iterable) else []
        if len(sides) != 2 or not all(isinstance(side, str | Number) and not isinstance(side, bool) for side in sides):
            raise origin.fault(number, f"{quoted(repr(pair))} is not two strings or numbers. Write pairs as {EXAMPLE}.")
        yield number, [side if isinstance(side, Cell) else tidy(str(side)) for side in sides]
