"""Guesses which mark divides a list's lines."""

from __future__ import annotations

from game_py.lists import separators as marks
from game_py.lists.markers import DIGIT
from game_py.lists.names import is_file_name
from game_py.lists.quoting import STAND_IN
from game_py.lists.rows import commonest
from game_py.lists.separators import Separator
from game_py.plumbing import Pattern

ABOUT_AS_GOOD = 0.15  # As a share of the lines.
CSV_MARKS = (marks.COMMA, marks.SEMICOLON)
INNER_TAB = Pattern(r"[^ \t] *\t[ \t]*[^ \t]")
BARE_COMMA = Pattern(r"[^0-9],(?! )|,(?![0-9 ])")  # Neither prose nor a decimal.
BARE_SEMICOLON = Pattern(r";(?! )")
# As in "1,000 one thousand", and "der Hund, -e (dog)".
COMMA_IN_TERM = Pattern(r"(?<![0-9])[0-9]{1,3}(?:,[0-9]{3})+ (?=[^0-9 =])|, [-¨]{1,2}[a-z]* (?=[(\[])")
LONE_LETTER = Pattern(marks.LATIN)
MINUS = Pattern(r"[0-9)] [-–] [0-9(]")
MORE_THAN_TWO, SAME_THROUGHOUT, PROMISED = -35, -40, 90  # What else bears on a mark's strength.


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

    def agrees_with(self, other: Division) -> bool:
        """Whether it gives the same cells wherever the other gives its usual number."""
        return self.cells == other.cells or all(
            len(theirs) != other.width or _filled(ours) == _filled(theirs)
            for ours, theirs in zip(self.cells, other.cells, strict=True)
        )


class Choice:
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


def choose_separator(lines: list[str], promised: str = "") -> Choice:
    """From a sample of lines, none empty. `promised` is "csv" or "tsv" where a file's name says so."""
    # Hardly anyone types a tab inside a word, so a share of them settles it.
    tabbed = len([line for line in lines if "\t" in line and INNER_TAB.search(line)])
    if tabbed > len(lines) * (0.5 if promised == "csv" else 0.2):
        return Choice(_by_tabs(lines, promised), [])
    text = "\n".join(lines)
    present = [each for each in marks.COMMON + marks.unusual_separators(lines) if each.pattern.search(text)]
    if promised != "csv" and "," not in COMMA_IN_TERM.replace(text, ""):
        present = [each for each in present if each is not marks.COMMA]
    divisions = [Division(separator, lines) for separator in present]
    if all(each.share < 0.66 for each in divisions):
        divisions.append(Division(marks.MIXED, lines))
    fitting = _fitting(divisions, lines, promised)
    if not fitting:
        partial = [each for each in divisions if each.share > 0.3]
        return Choice(Division(_for_one_column(text, promised), lines), partial)
    best, *rivals = _leaders(fitting, text, promised)
    return Choice(_widened(best, fitting), fitting, rivals[0] if rivals else None)


def _by_tabs(lines: list[str], promised: str) -> Division:
    """In a typed list the tabs may only line up another mark. Among sums, that mark is part of the card."""
    tabs = Division(marks.TAB, lines)
    if not promised and len([line for line in lines if DIGIT.search(line)]) * 2 < len(lines):
        for separator in (marks.EQUALS, marks.DASH, marks.ARROWS):
            other = Division(separator, lines) if separator.pattern.search(lines[-1]) else None
            if other and other.width == 2 and other.share >= tabs.reach and not _has_tabs_left(other):
                return other
    return _widened(tabs, [Division(marks.SPACES, lines)])


def _leaders(fitting: list[Division], text: str, promised: str) -> list[Division]:
    """The best, and then any that read differently and are about as good."""
    best_share = max([each.share for each in fitting])
    near = [each for each in fitting if each.share >= best_share - ABOUT_AS_GOOD]
    scored = [(each, _strength(each, text, promised)) for each in near]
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


def _fitting(divisions: list[Division], lines: list[str], promised: str) -> list[Division]:
    """The marks that divide enough lines to be taken seriously. The weaker a mark is, the more lines it needs."""
    if promised == "tsv":
        divisions = [each for each in divisions if each.share == 1]
    # Some marks only ever begin or end a line, as in "#1" or "to be...".
    divisions = [each for each in divisions if each.separator.quotes or _has_two_sides(each)]
    likely = [each for each in divisions if each.separator.strength >= marks.MIXED.strength]
    alike = [each for each in likely if each.share >= (0.5 if each.separator.strength > marks.SPACES.strength else 0.7)]
    ragged = [each for each in likely if each.reach >= 0.8]
    if alike or ragged or any(is_file_name(line) for line in lines):
        return alike or ragged
    throughout = [each for each in divisions if each.share >= 0.85 or _misses_only_a_title(each)]
    return [each for each in throughout if len(each.usual()[0]) == 2 and not _cuts_terms(each)]


def _misses_only_a_title(division: Division) -> bool:
    return len(division.cells) > 3 and all(len(cells) == 2 for cells in division.cells[1:])


def _cuts_terms(division: Division) -> bool:
    """Whether many of the parts are no cards: they come again, as in "twenty-one", or are letters, as in "x-ray"."""
    if division.separator is not marks.BRACKETS and division.separator.name not in marks.INSIDE_WORDS:
        return False
    usual = division.usual()
    parts = [part for cells in usual for part in cells]
    letters = [cells for cells in usual if any(LONE_LETTER.matches(part) for part in cells)]
    odd = [cells for cells in usual if cells in letters or any(parts.count(part) > 1 for part in cells)]
    return len(odd) * 2 >= len(usual) > 1 and len(letters) < len(usual)


def _has_tabs_left(division: Division) -> bool:
    return any("\t" in cell for cells in division.usual() for cell in cells)


def _has_two_sides(division: Division) -> bool:
    usual = division.usual()
    return len([cells for cells in usual if len(cells) > 1]) * 2 > len(usual)


def _strength(division: Division, text: str, promised: str) -> int:
    separator, usual = division.separator, division.usual()
    strength = separator.strength
    if separator in CSV_MARKS:
        is_bare = (BARE_COMMA if separator is marks.COMMA else BARE_SEMICOLON).search(text)
        if promised == "csv":
            strength = PROMISED if is_bare else marks.LIKELY
        elif not _has_two_sides(division):
            strength = -1  # It only ends each line.
        elif not is_bare:
            strength = marks.PROSE if separator.name + " " in text else 0
    elif separator.pattern.search("1 - 1 – 1"):
        is_minus = len(MINUS.find_all(text)) >= len(usual) and division.agrees_with(_by_minus(text))
        strength = 0 if is_minus else strength
    elif promised == "csv":
        strength = min(strength, marks.LIKELY - 10 if "=" in separator.name else marks.LIKELY)
    if max([len(cells) for cells in usual]) > 2:
        strength += MORE_THAN_TWO
    if len(usual) > 2 and all(cells[:1] == usual[0][:1] for cells in usual) and STAND_IN not in "".join(usual[0][:1]):
        strength += SAME_THROUGHOUT  # A label, as in "Capital: France, Paris".
    return strength


def _by_minus(text: str) -> Division:
    return Division(Separator("minus", "(?<=[0-9)]) [-–] (?=[0-9(])"), text.split("\n"))


def _widened(best: Division, others: list[Division]) -> Division:
    """People are not consistent. A looser form of the best mark may read the same, and read the other lines too."""
    wider = [each for each in others if each.share > best.share and each.width == best.width and each.agrees_with(best)]
    return max(wider, key=lambda each: each.share) if wider else best


def _for_one_column(text: str, promised: str) -> Separator:
    if "\t" in text or promised == "tsv":
        return marks.TAB
    if promised == "csv":
        return marks.SEMICOLON if ";\n" in text + "\n" else marks.COMMA
    return marks.NONE


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in [each.strip() for each in cells] if cell]
