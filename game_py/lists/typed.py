"""A list's text, and what only dresses its lines: rules, bullets and numbers, bold type, and wrapping."""

from __future__ import annotations

from game_py.lists import separators as marks
from game_py.lists.cells import MOST_READ
from game_py.lists.dividing import SAMPLE_LINES, SAMPLE_WIDTH, choose_for_text
from game_py.lists.division import SeparatorChoice
from game_py.lists.markers import BULLETS, NUMBERS, SIGNED_NUMBER, SIGNED_SUM, find_markers
from game_py.lists.outline import headings_among, wrapped_lines
from game_py.lists.rows import Heading, ListTable, Note
from game_py.lists.separators import Separator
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
