"""The lines of a typed list that are no cards of their own: the rest of a wrapped line, and headings among bullets."""

from game_py.lists import separators as marks
from game_py.lists.cells import cells_of
from game_py.lists.rows import APART, NUMBERED, Heading
from game_py.lists.separators import Separator
from game_py.lists.unit_names import is_unit_title
from game_py.plumbing import Pattern

INDENT = Pattern("^[ \t\xa0]*")
SHORTEST_WRAPPED = 60  # No page or window is narrower.
FULL_WIDTH = 0.85  # As a share of the longest line.


def wrapped_lines(lines: list[str], markers: Pattern | None, separator: Separator) -> list[int]:
    """The places of those that go on from the line above. `lines` still have their markers."""
    wrapped: list[int] = []
    margin = max(SHORTEST_WRAPPED, max(map(len, lines)) * FULL_WIDTH)
    start = 0
    for at, line in enumerate(lines):
        is_marked = markers.search(line) if markers else separator.pattern.search(line)
        if at == 0 or is_marked or not (line.strip() and lines[at - 1].strip()):
            start = at
            continue
        first = markers.replace(lines[start], "") if markers else lines[start]
        is_indented = len(INDENT.search(line)[0]) > len(INDENT.search(lines[start])[0])
        runs_on = line.strip()[0].islower() and len(lines[at - 1]) >= margin
        halves = [each for each in (first, line) if len(cells_of(each, separator)) > 1]
        is_under_heading = markers is not None and first == lines[start]
        if (is_indented or runs_on) and (len(halves) == 1 or separator is marks.NONE) and not is_under_heading:
            wrapped.append(at)
        else:
            start = at
    return wrapped


def headings_among(lines: list[str], markers: Pattern, separator: Separator) -> list[Heading]:
    """Lines with no marker, above one that has. One that could be a pair must show some other sign."""
    filled = [at for at, line in enumerate(lines) if line.strip()]
    headings, first = [], []
    for place, at in enumerate(filled[:-1]):
        line = lines[at].strip()
        if markers.search(lines[at]) or not markers.search(lines[filled[place + 1]]):
            continue
        is_whole = len(cells_of(line, separator)) == 1
        is_apart = not lines[at + 1].strip() or (place > 0 and not lines[at - 1].strip())
        heading = Heading(at + 1, line, NUMBERED if is_unit_title(line) else APART)
        if heading.level == NUMBERED or is_apart or (is_whole and not line[0].islower()):
            headings.append(heading)
        elif place == 0:  # The first marker is often missed when a list is copied.
            first = [heading]
    return first + headings if headings else []
