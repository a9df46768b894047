"""A word list as rows of cells, whatever kind of file it came from."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from linnet_cli.decks.limits import MAX_ROWS, SPARE_ROWS
from linnet_cli.errors import LinnetError

# Terminal colour codes, control characters, and what is left of undecodable file names.
INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff\ud800-\udfff]")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]

    def __str__(self) -> str:
        return quoted(", ".join(filter(None, self.cells)))

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class WordList:
    path: Path
    rows: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # Each guess, and all that was left out.
    separator: str = ""  # In words, for error messages. A spreadsheet has none.
    column_names: list[str] | None = None  # Set where the format itself says there is no header row.

    def fault(self, line: int, message: str) -> LinnetError:
        return LinnetError(f"{self.path}, line {line}: {message}")


def tidy_rows(path: Path, numbered: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """Without empty rows, outer spaces or control characters."""
    rows = []
    for line, cells in numbered:
        row = Row(line, [tidy(cell) for cell in cells])
        if row.filled:
            rows.append(row)
            check_row_count(path, len(rows) - SPARE_ROWS)
    return rows


def tidy(text: str) -> str:
    return INVISIBLE.sub("", text.replace("\t", " ")).strip()


def check_row_count(path: Path, count: int) -> None:
    if count > MAX_ROWS:
        raise LinnetError(f"{path} has more than {MAX_ROWS:,} rows. Split it into smaller decks.")


def quoted(text: str) -> str:
    """Short enough for a message."""
    line = " ".join(text.split())
    return f'"{line}"' if len(line) <= 40 else f'"{line[:37]}..."'
