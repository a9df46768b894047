"""Guesses which mark divides a list's lines. The first of `STRATEGIES` that has an answer gives it."""

from game_py.lists import separators as marks
from game_py.lists.compounds import are_compounds
from game_py.lists.division import Division, SeparatorChoice, leaders
from game_py.lists.file_names import is_file_name
from game_py.lists.markers import DIGIT
from game_py.lists.quoting import STAND_IN, without_quoted_cells
from game_py.lists.rows import spread
from game_py.plumbing import Pattern

SAMPLE_LINES = 32
SAMPLE_WIDTH = 2_100  # Two cells of the greatest length.

# Shares of the lines. The weaker a mark is, the more of them it needs.
TABBED, TABBED_IN_CSV = 0.2, 0.5
FOR_STRONG_MARK, FOR_PLAIN_MARK, FOR_RAGGED_MARK, FOR_WEAK_MARK = 0.5, 0.7, 0.8, 0.85
ONE_MARK_ENOUGH = 0.66  # Below it, several marks are tried as one.
WORTH_OFFERING = 0.3

INNER_TAB = Pattern(r"[^ \t] *\t[ \t]*[^ \t]")
# As in "1,000 one thousand", and "der Hund, -e (dog)".
COMMA_IN_TERM = Pattern(r"(?<![0-9])[0-9]{1,3}(?:,[0-9]{3})+ (?=[^0-9 =])|, [-¨]{1,2}[a-z]* (?=[(\[])")
# Formulas and HTML's entities, whose signs are no separators.
FORMULA = Pattern(
    r"&(?:nbsp|amp|lt|gt|quot|[a-zA-Z](?:acute|grave|uml)|#[0-9]+);"
    r"|\\\([^\n]{1,300}?\\\)|\$[^$ \t\n,;][^$\t\n]*\$(?![0-9])"
)


class LineSample:
    def __init__(self, lines: list[str], promised: str) -> None:
        self.lines = lines
        self.promised = promised
        self.text = "\n".join(lines)
        self._divisions: list[Division] | None = None

    def divisions(self) -> list[Division]:
        """By each mark that the lines have."""
        if self._divisions is None:
            tried = marks.COMMON + marks.unusual_separators(self.lines)
            if self.promised != "csv" and "," not in COMMA_IN_TERM.replace(self.text, ""):
                tried = [each for each in tried if each is not marks.COMMA]
            self._divisions = [Division(each, self.lines) for each in tried if each.pattern.search(self.text)]
            if all(each.share < ONE_MARK_ENOUGH for each in self._divisions):
                self._divisions.append(Division(marks.MIXED, self.lines))
        return self._divisions

    def candidates(self, least_strength: int = 0) -> list[Division]:
        """Without the marks that only ever begin or end a line, as in "#1" or "to be..."."""
        return [
            each
            for each in self.divisions()
            if each.separator.strength >= least_strength
            and (each.share == 1 or self.promised != "tsv")
            and (each.separator.quotes or each.has_two_sides())
        ]

    def is_tabbed(self) -> bool:
        """Hardly anyone types a tab inside a word, so a small share of them settles it."""
        tabbed = len([line for line in self.lines if "\t" in line and INNER_TAB.search(line)])
        return tabbed > len(self.lines) * (TABBED_IN_CSV if self.promised == "csv" else TABBED)

    def best_of(self, fitting: list[Division]) -> SeparatorChoice | None:
        if not fitting:
            return None
        best, *rivals = leaders(fitting, self.text, self.promised)
        return SeparatorChoice(_widened(best, fitting), fitting, rivals[0] if rivals else None)


def _mark_lined_up_by_tabs(sample: LineSample) -> SeparatorChoice | None:
    """Not among sums, where that mark is part of the card."""
    lines = sample.lines
    if sample.promised or not sample.is_tabbed() or len(list(filter(DIGIT.search, lines))) * 2 >= len(lines):
        return None
    for separator in (marks.EQUALS, marks.DASH, marks.ARROWS):
        if separator.pattern.search(lines[-1]):
            other = Division(separator, lines)
            has_tabs_left = any("\t" in cell for cells in other.usual() for cell in cells)
            if other.width == 2 and other.share >= Division(marks.TAB, lines).reach and not has_tabs_left:
                return SeparatorChoice(other, [])
    return None


def _tabs(sample: LineSample) -> SeparatorChoice | None:
    if not sample.is_tabbed():
        return None
    return SeparatorChoice(_widened(Division(marks.TAB, sample.lines), [Division(marks.SPACES, sample.lines)]), [])


def _mark_that_divides_alike(sample: LineSample) -> SeparatorChoice | None:
    def needed(division: Division) -> float:
        return FOR_STRONG_MARK if division.separator.strength > marks.SPACES.strength else FOR_PLAIN_MARK

    return sample.best_of([each for each in sample.candidates(marks.MIXED.strength) if each.share >= needed(each)])


def _mark_that_divides_unevenly(sample: LineSample) -> SeparatorChoice | None:
    return sample.best_of([each for each in sample.candidates(marks.MIXED.strength) if each.reach >= FOR_RAGGED_MARK])


def _weak_mark_throughout(sample: LineSample) -> SeparatorChoice | None:
    if any(is_file_name(line) for line in sample.lines):
        return None
    throughout = [each for each in sample.candidates() if each.share >= FOR_WEAK_MARK or _misses_only_a_title(each)]
    return sample.best_of([each for each in throughout if len(each.usual()[0]) == 2 and not _cuts_terms(each)])


STRATEGIES = [
    ("a mark that tabs line up", _mark_lined_up_by_tabs),
    ("tabs", _tabs),
    ("a mark that divides most lines alike", _mark_that_divides_alike),
    ("a mark that divides nearly all, unevenly", _mark_that_divides_unevenly),
    ("a weak mark that halves nearly all", _weak_mark_throughout),
]


def choose_separator(lines: list[str], promised: str = "") -> SeparatorChoice:
    """From a sample of lines, none empty. `promised` is "csv" or "tsv" where a file's name says so."""
    sample = LineSample(lines, promised)
    for _, strategy in STRATEGIES:
        choice = strategy(sample)
        if choice:
            return choice
    partial = [each for each in sample.divisions() if each.share > WORTH_OFFERING]
    return SeparatorChoice(Division(_for_one_column(sample), lines), partial)


def choose_for_text(text: str, promised: str) -> SeparatorChoice:
    masked = without_quoted_cells(text)
    if not promised and masked.count("\n") < text.count("\n"):  # A cell of several lines, or two stray quotes?
        as_typed = choose_separator(_sample_of(text))
        if as_typed.share == 1 and not as_typed.separator.quotes:
            return as_typed
    return choose_separator(_sample_of(masked), promised)


def _sample_of(text: str) -> list[str]:
    lines = [line for line in FORMULA.replace(text, STAND_IN).split("\n") if line.strip(" \t,;\xa0")]
    return [line[:SAMPLE_WIDTH].strip(" \xa0") for line in spread(lines, SAMPLE_LINES)] or [text[:SAMPLE_WIDTH]]


def _misses_only_a_title(division: Division) -> bool:
    return len(division.cells) > 3 and all(len(cells) == 2 for cells in division.cells[1:])


def _cuts_terms(division: Division) -> bool:
    may_be_inside = division.separator is marks.BRACKETS or division.separator.name in marks.INSIDE_WORDS
    return may_be_inside and are_compounds(division.usual())


def _widened(best: Division, others: list[Division]) -> Division:
    """People are not consistent. A looser form of the best mark may read the same, and read the other lines too."""
    wider = [each for each in others if each.share > best.share and each.width == best.width and each.agrees_with(best)]
    return max(wider, key=lambda each: each.share) if wider else best


def _for_one_column(sample: LineSample) -> marks.Separator:
    if "\t" in sample.text or sample.promised == "tsv":
        return marks.TAB
    if sample.promised == "csv":
        return marks.SEMICOLON if ";\n" in sample.text + "\n" else marks.COMMA
    return marks.NONE
