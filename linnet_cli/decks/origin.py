"""Where a deck comes from, so that every error can say so."""

import re
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import ParseError

from game_py.imports.furigana import without_readings
from game_py.lists.rows import tidy
from linnet_cli.errors import LinnetError, raising_for_bad_input

REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Origin:
    name: str
    file: Path | None = None
    unit: str = "line"  # What its rows' numbers count.

    def place(self, line: int) -> str:
        return f"{self.unit} {line}"

    def error(self, predicate: str) -> LinnetError:
        """A fault of the whole, such as "is damaged"."""
        return LinnetError(f"{one_line(self.name)} {predicate}", file=self.file)

    def fault(self, line: int, message: str) -> LinnetError:
        return LinnetError(f"{one_line(self.name)}, {self.place(line)}: {message}", file=self.file, line=line)

    def blamed(self, predicate: str, *expected: type[Exception]) -> AbstractContextManager[None]:
        """Around the parsing of its bytes. What cannot be read, decoded or parsed as XML is always expected."""
        return raising_for_bad_input(self.error(predicate), OSError, UnicodeError, ParseError, *expected)


def one_line(text: str) -> str:
    """Safe to show in a terminal."""
    return REORDERING.sub("", tidy(without_readings(text))).replace("\n", " ")


def quoted(text: str) -> str:
    """Short enough for a message."""
    line = " ".join(one_line(text).split())
    return f'"{line}"' if len(line) <= 40 else f'"{line[:37]}..."'


def megabytes(size: int) -> str:
    return f"{size // 10**6:,} MB"
