"""How a separator divides a sample of lines, and the choice that is made among several."""

from __future__ import annotations

from game_py.lists.rows import commonest
from game_py.lists.separators import Separator


class Division:
    """How one separator divides some lines."""

    def __init__(self, separator: Separator, lines: list[str]) -> None:
        self.separator = separator
        self.cells = [separator.pattern.split(line) for line in lines]
        widths = [len(cells) for cells in self.cells if len(cells) > 1]
        self.width = commonest(widths) if widths else 1
        self.reach = len(widths) / len(lines)  # The share of lines that it divides at all,
        self.share = widths.count(self.width) / len(lines)  # and into the usual number of cells.
        self._usual: list[list[str]] | None = None

    def usual(self) -> list[list[str]]:
        """The filled cells of those lines."""
        if self._usual is None:
            self._usual = [_filled(cells) for cells in self.cells if len(cells) == self.width]
        return self._usual

    def has_two_sides(self) -> bool:
        return len([cells for cells in self.usual() if len(cells) > 1]) * 2 > len(self.usual())

    def agrees_with(self, other: Division) -> bool:
        """Whether it gives the same cells wherever the other gives its usual number."""
        return self.cells == other.cells or all(
            len(theirs) != other.width or _filled(ours) == _filled(theirs)
            for ours, theirs in zip(self.cells, other.cells, strict=True)
        )


class SeparatorChoice:
    def __init__(self, best: Division, others: list[Division], rival: Division | None = None) -> None:
        self.separator = best.separator
        self.share = best.share
        self.width = best.width
        distinct = [best]
        for other in others:
            if not any(other.agrees_with(each) for each in distinct):
                distinct.append(other)
        self.alternatives = [other.separator.name for other in distinct[1:]]
        self.rival = rival.separator if rival else None  # Another that reads differently, and is about as good.


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in [each.strip() for each in cells] if cell]
