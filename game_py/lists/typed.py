"""A list's text, and what only dresses its lines: rules, bullets and numbers, bold type, wrapping and headings."""

from __future__ import annotations

from game_py.lists import separators as marks
from game_py.lists.cells import MOST_READ, cells_of
from game_py.lists.dividing import SAMPLE_LINES, SAMPLE_WIDTH, choose_for_text
from game_py.lists.division import SeparatorChoice
from game_py.lists.markers import BULLETS, NUMBERS, SIGNED_NUMBER, SIGNED_SUM, find_markers
from game_py.lists.rows import APART, NUMBERED, Heading, ListTable, Note
from game_py.lists.separators import Separator
from game_py.lists.unit_names import is_unit_title
from game_py.plumbing import Pattern

MOST_MARKING_RULES = 3  # Above, below and under a header. Rules after every card set none apart.
RULE = Pattern(r"[ \t|+:]*[-=_*─━]{3}[-=_*─━ \t|+:┼]*|[ |:]*-+[ :]*\|[-| :]*")
SOME_RULE = Pattern(r"[-=_*─━]{3}|-[ :]*\|")
BOLD = Pattern(r"(?<![0-9A-Za-z*])\*\*([^*\n]+)\*\*(?![0-9A-Za-z])")


class Divided:
    def __init__(
        self, table: ListTable, notes: list[Note], choice: SeparatorChoice | None = None, counted: str = "line"
    ) -> None:
        self.table = table
        self.notes = notes
        self.alternatives = choice.alternatives if choice else []
        self.rival = choice.rival.name if choice and choice.rival else ""
        self.counted = counted  # What the rows' numbers count: "line", or "card" where lines do not divide them.


class TypedList:
    def __init__(self, text: str, given: Separator | None, row_mark: str, promised: str) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.given = given
        self.row_mark = row_mark
        self.promised = promised
        self._bare: BareLines | None = None

    def bare(self) -> BareLines:
        if self._bare is None:
            self._bare = BareLines(self)
        return self._bare


class BareLines:
    """The lines with nothing that dresses them, each in its place, and the separator that they seem to have."""

    def __init__(self, typed: TypedList) -> None:
        self.notes: list[Note] = []
        self.headings: list[Heading] = []
        self.marked: list[int] = []
        self._given, self._promised = typed.given, typed.promised
        dressed = self._without_rules(typed)
        self.filled = [line for line in dressed[: MOST_READ * 4] if line.strip()]
        self.markers = self._find_markers(dressed)
        self.lines = self._without_bold(
            [self.markers.replace(line, "") for line in dressed] if self.markers else dressed
        )
        self.choice = None if typed.given else choose_for_text("\n".join(self.lines), typed.promised)
        self.separator = self.choice.separator if self.choice else typed.given or marks.NONE
        self._dressed = dressed

    def take_outline(self) -> None:
        """For a list that has a card to a line. In a spreadsheet's file nothing wraps."""
        separator, markers = self.separator, self.markers
        if self._promised or (not markers and (separator.quotes or separator is marks.NONE)):
            return
        dressed, lines = self._dressed[: MOST_READ * 4], list(self.lines)
        wrapped = [] if separator.quotes and '"' in "".join(dressed) else wrapped_lines(dressed, markers, separator)
        for at in reversed(wrapped):
            lines[at - 1], lines[at] = lines[at - 1].rstrip() + " " + lines[at].strip(), ""
        self.lines = lines
        self.notes += [Note("wrapped", at + 1) for at in wrapped]
        if markers:
            for at in wrapped:
                dressed[at] = dressed[at - 1]
            self.headings = headings_among(dressed, markers, separator)

    def _without_rules(self, typed: TypedList) -> list[str]:
        lines = typed.lines
        if not SOME_RULE.search(typed.text):
            return lines
        rules = {at for at, line in enumerate(lines) if len(line) < SAMPLE_WIDTH and RULE.matches(line)}
        others = ["" if at in rules else line for at, line in enumerate(lines)]
        if len(rules) <= MOST_MARKING_RULES and len(rules) * 2 < len([line for line in others if line.strip()]):
            self.marked = sorted(rules)  # A rule's index is the number of the line above it.
        return others

    def _find_markers(self, lines: list[str]) -> Pattern | None:
        markers = find_markers(self.filled, is_typed=not self._promised)
        if not markers or self._are_cards(markers):
            return None
        first = next(at for at, line in enumerate(lines) if markers.search(line))
        self.notes.append(Note("markers", first + 1, example=markers.search(lines[first])[0].strip()))
        return markers

    def _without_bold(self, lines: list[str]) -> list[str]:
        """For a list that was pasted from Markdown."""
        text = "\n".join(lines)
        is_markdown = not self._promised and len(BOLD.find_all(text)) * 2 >= len(self.filled) > 1
        return "".join(BOLD.split(text)).split("\n") if is_markdown else lines

    def _are_cards(self, markers: Pattern) -> bool:
        """Whether what looks like a bullet or a number is part of what the card says."""
        marked = [line for line in self.filled[:SAMPLE_LINES] if markers.search(line)]
        rests = [markers.replace(line, "") for line in marked]
        if self._given and _divides_most(self._given, marked) and not _divides_most(self._given, rests):
            return True
        if markers is BULLETS:
            return all((SIGNED_NUMBER if self._promised else SIGNED_SUM).search(line) for line in marked)
        return _are_told_apart_by_number(rests, self._promised) or (markers is NUMBERS and _are_a_side(marked, rests))


def _are_told_apart_by_number(rests: list[str], promised: str) -> bool:
    """As in "1. Klasse" and "2. Klasse"."""
    separator = choose_for_text("\n".join(rests), promised).separator
    fronts = [separator.pattern.split(line)[0] for line in rests]
    return len([front for front in fronts if fronts.count(front) > 1]) * 2 > len(fronts)


def _are_a_side(numbered: list[str], rests: list[str]) -> bool:
    """As in "1.", a tab or a comma, "first": with the numbers gone, there would be no pairs."""
    ends = {NUMBERS.search(line)[0][-1] for line in numbered}
    if len(ends) != 1 or not ends <= set("\t,;"):
        return False
    rest = choose_for_text("\n".join(rests), "")
    return rest.width == 1 or (rest.separator in (marks.COMMA, marks.SEMICOLON) and rest.separator.name not in ends)


def _divides_most(separator: Separator, lines: list[str]) -> bool:
    return len([line for line in lines if separator.pattern.search(line.strip())]) * 2 > len(lines)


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
