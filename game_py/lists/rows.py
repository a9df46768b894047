"""A list as rows of cells, whatever it came from, and the notes that are made about it."""

from __future__ import annotations

from typing import Any

from game_py.plumbing import Pattern

# Levels below Markdown's six, for headings that are only typed: "Unit 3", "Verbs:", one that is set apart by empty
# lines or by its type, and one that only looks unlike the cards.
NUMBERED, COLON, APART, UNLIKE = 7, 8, 9, 10
# Terminal colour codes, control characters, and what is left of undecodable file names.
INVISIBLE = Pattern(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff\ud800-\udfff]")


class Note:
    """A guess, a doubt or a fault. `line` counts from 1, and is 0 where the whole list is meant."""

    def __init__(self, kind: str, line: int = 0, **values: Any) -> None:
        self.kind = kind
        self.line = line
        self.values = values


class ListRow:
    def __init__(self, line: int, cells: list[str]) -> None:
        self.line = line
        self.cells = cells
        self.filled = len(cells) - cells.count("")

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def text(self) -> str:
        return ", ".join([cell for cell in self.cells if cell])


class Heading:
    """A line that heads a part of a list. The lower its level, the greater that part."""

    def __init__(self, line: int, title: str, level: int, is_sure: bool = True) -> None:
        self.line = line
        self.title = title
        self.level = level
        self.is_sure = is_sure  # Otherwise it may be a card, and is taken as one unless units are asked for.


class ListTable:
    """Rows that are not empty, and what their source says about them."""

    def __init__(
        self,
        rows: list[ListRow],
        separator: str = "",
        names: list[str] | None = None,
        marked: list[int] | None = None,
        front_first: bool = False,
        unit_of: dict[int, str] | None = None,
    ) -> None:
        self.rows = rows
        self.separator = separator  # The name of what divided the cells. A spreadsheet has none.
        self.names = names  # The columns' names, where the format says that no row holds them.
        self.marked = marked or []  # Lines that are set apart from the rest: bold, frozen, or above a rule.
        self.front_first = front_first  # Whether the first two columns are known to be the sides, as in Anki.
        self.unit_of = unit_of or {}  # By line, where the source says which unit each row is in.
        self.headings: list[Heading] = []  # That the source marks as such. A row on such a line is no pair.

    def add_headings(self, headings: list[Heading]) -> None:
        self.headings = sorted([*self.headings, *headings], key=lambda heading: heading.line)

    def has_outline(self) -> bool:
        """Whether its format marks its headings. Then no row is one for its looks alone."""
        return len([heading for heading in self.headings if heading.level < NUMBERED]) > 1

    def with_rows(self, rows: list[ListRow]) -> ListTable:
        table = ListTable(rows, self.separator, self.names, self.marked, self.front_first, self.unit_of)
        table.headings = self.headings
        return table


def tidy(text: str) -> str:
    return INVISIBLE.replace(text, "").replace("\t", " ").strip()


def commonest(numbers: list[int]) -> int:
    """The first of them, in a tie."""
    counts: dict[int, int] = {}
    for number in numbers:
        counts[number] = counts.get(number, 0) + 1
    most = max(counts.values())
    return next(number for number in numbers if counts[number] == most)


def spread(items: list[Any], count: int) -> list[Any]:
    """At most so many, from all through the list. Guesses look at no more, since a browser's Python is slow."""
    if len(items) <= count:
        return items
    return [items[index * len(items) // count] for index in range(count)]
