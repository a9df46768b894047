"""How a separator divides a sample of lines, and which of several that divide them well was meant."""

from __future__ import annotations

from game_py.lists import separators as marks
from game_py.lists.quoting import STAND_IN
from game_py.lists.rows import commonest
from game_py.lists.separators import Separator
from game_py.plumbing import Pattern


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


ABOUT_AS_GOOD = 0.15  # As a share of the lines.
PROMISED, PART_OF_A_CARD, ONLY_ENDS_LINES = 90, 0, -1  # Strengths, beside those that the marks have.
EQUALS_IN_CSV = marks.LIKELY - 10
MORE_THAN_TWO, SAME_THROUGHOUT = -35, -40  # What is added to a strength.

CSV_MARKS = (marks.COMMA, marks.SEMICOLON)
BARE_COMMA = Pattern(r"[^0-9],(?! )|,(?![0-9 ])")  # Neither prose nor a decimal.
BARE_SEMICOLON = Pattern(r";(?! )")
MINUS = Separator("minus", "(?<=[0-9)]) [-–] (?=[0-9(])")


def leaders(fitting: list[Division], text: str, promised: str) -> list[Division]:
    """The best, and then any that read differently and are about as good."""
    best_share = max([each.share for each in fitting])
    near = [each for each in fitting if each.share >= best_share - ABOUT_AS_GOOD]
    scored = [(each, _own_strength(each, text, promised) + _penalty(each)) for each in near]
    # Only a weak mark gives way to one that is on fewer lines.
    if any(each.share == best_share and strength >= marks.PLAUSIBLE for each, strength in scored):
        scored = [(each, strength) for each, strength in scored if each.share == best_share]
    greatest = max([strength for _, strength in scored])
    top = [each for each, strength in scored if strength == greatest]
    best = max(top, key=lambda each: each.share)
    if best.separator in CSV_MARKS and BARE_COMMA.search(text) and BARE_SEMICOLON.search(text):
        top += [each for each, _ in scored if each.separator in CSV_MARKS and each.width == best.width]
    # An arrow is as often inside a card as between two, so it neither wins nor loses against another strong mark.
    strong = [each for each, strength in scored if strength >= marks.PLAUSIBLE]
    if greatest < PROMISED and any(each.separator is marks.ARROWS for each in strong):
        top += strong
    return [best] + [each for each in top if (each.share == 1 or best.share < 1) and not each.agrees_with(best)]


def _own_strength(division: Division, text: str, promised: str) -> int:
    separator = division.separator
    if separator in CSV_MARKS:
        return _of_csv_mark(division, text, promised)
    if separator.pattern.search("1 - 1 – 1"):
        return PART_OF_A_CARD if _is_minus(division, text) else separator.strength
    if promised == "csv":
        return min(separator.strength, EQUALS_IN_CSV if "=" in separator.name else marks.LIKELY)
    return separator.strength


def _of_csv_mark(division: Division, text: str, promised: str) -> int:
    separator = division.separator
    is_bare = (BARE_COMMA if separator is marks.COMMA else BARE_SEMICOLON).search(text)
    if promised == "csv":
        return PROMISED if is_bare else marks.LIKELY
    if not division.has_two_sides():
        return ONLY_ENDS_LINES
    if is_bare:
        return separator.strength
    return marks.PROSE if separator.name + " " in text else PART_OF_A_CARD


def _is_minus(division: Division, text: str) -> bool:
    is_on_each_line = len(MINUS.pattern.find_all(text)) >= len(division.usual())
    return is_on_each_line and division.agrees_with(Division(MINUS, text.split("\n")))


def _penalty(division: Division) -> int:
    usual = division.usual()
    first = usual[0][:1]
    # As in "Capital: France, Paris".
    ends_a_label = len(usual) > 2 and all(cells[:1] == first for cells in usual) and STAND_IN not in "".join(first)
    is_wide = max([len(cells) for cells in usual]) > 2
    return (MORE_THAN_TWO if is_wide else 0) + (SAME_THROUGHOUT if ends_a_label else 0)
