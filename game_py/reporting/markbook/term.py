"""A class's pupils by its quizzes."""

from game_py.plumbing import from_json
from game_py.reporting.markbook.book import (
    ATTEMPT,
    CODE,
    DAY,
    FIRST,
    MARK,
    PAPER,
    SITTING,
    SOURCE,
    TITLE,
    Book,
    Row,
)
from game_py.reporting.markbook.catalogue import Catalogue, DeckPart, lineages
from game_py.reporting.markbook.roster import Pupil


class QuizColumn:
    """A column: every edition of one deck or unit, a revision of several, or a test on paper."""

    def __init__(self, source: str, day: int) -> None:
        self.sources = [source]  # The earliest first.
        self.day = day
        self.parts: list[DeckPart] = []  # Of its latest edition. None, where its words are not known.
        self.game = self.unit = ""  # Titles.
        self.is_paper = False
        self.rows: dict[str, list[Row]] = {}  # By pupil.
        self.typed: dict[str, int] = {}

    def title(self) -> str:
        return " · ".join([title for title in (self.game, self.unit) if title])

    def has(self, pupil: Pupil) -> bool:
        return pupil.id in self.rows or pupil.id in self.typed

    def attempts(self, pupil: Pupil) -> list[Row]:
        """In the order that they were made, and each once."""
        rows = {row[SITTING]: row for row in self.rows.get(pupil.id, [])}
        return sorted(rows.values(), key=self._when)

    def marks(self, pupil: Pupil) -> list[int]:
        """Her first, which may be NOT_KNOWN, and her best; or none. A mark that was typed in is a first."""
        rows, typed = self.rows.get(pupil.id), self.typed.get(pupil.id)
        if not rows:
            return [] if typed is None else [typed, typed]
        earliest, best = rows[0], typed or 0
        for row in rows:
            best = max(best, row[MARK], row[FIRST])
            if row is not earliest and row[DAY] <= earliest[DAY] and self._when(row) < self._when(earliest):
                earliest = row
        return [earliest[FIRST] if typed is None else typed, best]

    def attempt_count(self, pupil: Pupil) -> int:
        """With those that were not handed in. Each edition counts its own."""
        rows = self.attempts(pupil)
        numbers = [[row[ATTEMPT] for row in rows if row[SOURCE] == source] for source in self.sources]
        return sum([max([len(each), *each]) for each in numbers]) + (pupil.id in self.typed)

    def has_clash(self, pupil: Pupil) -> bool:
        """Two codes for one attempt, as two pupils of one name would give, or one pupil on two devices."""
        rows = self.attempts(pupil)
        return len({f"{row[SOURCE]} {row[ATTEMPT]}" for row in rows}) < len(rows)

    def _when(self, row: Row) -> tuple[int, int, int, str]:
        return row[DAY], self.sources.index(row[SOURCE]), row[ATTEMPT], row[CODE]


class Term:
    def __init__(self, book: Book, catalogue: Catalogue, pupils: list[Pupil], class_id: str = "") -> None:
        self.catalogue, self.pupils = catalogue, pupils
        self.quizzes: list[QuizColumn] = []  # In order of date.
        self.by_source: dict[str, QuizColumn] = {}
        papers = {fact[1]: from_json(fact[3]) for fact in book.facts(PAPER)}  # Each a title, a day and a class.
        days = {source: papers[source][1] for source in papers if class_id in ("", papers[source][2])}
        for pupil in pupils:
            for row in pupil.rows:
                if row[DAY] < days.get(row[SOURCE], row[DAY] + 1):
                    days[row[SOURCE]] = row[DAY]
        for pupil in pupils:
            for source in pupil.typed:
                days.setdefault(source, pupil.typed[source][2])
        self._gather(days)
        for quiz in self.quizzes:
            source = quiz.sources[0]
            quiz.is_paper = source.startswith(PAPER)
            quiz.unit = " + ".join([part.unit_title for part in quiz.parts])
            quiz.game = quiz.parts[0].game_title if quiz.parts else papers.get(source, [book.says(TITLE, source)])[0]
        by_source = self.by_source
        for pupil in pupils:
            pupil_id = pupil.id
            for row in pupil.rows:
                by_source[row[SOURCE]].rows.setdefault(pupil_id, []).append(row)
            for source in pupil.typed:
                by_source[source].typed[pupil_id] = pupil.typed[source][1]

    def missing(self, quiz: QuizColumn) -> list[Pupil]:
        """From the classes that took it."""
        classes = {pupil.class_id for pupil in self.pupils if pupil.class_id and quiz.has(pupil)}
        classes = classes or {pupil.class_id for pupil in self.pupils if pupil.class_id}
        return [pupil for pupil in self.pupils if pupil.class_id in classes and not quiz.has(pupil)]

    def _gather(self, days: dict[str, int]) -> None:
        parts = {source: self.catalogue.parts_of(source) for source in days}
        names = lineages(list({"#" + part.key: part for source in parts for part in parts[source]}.values()))
        columns: dict[str, QuizColumn] = {}
        for source in sorted(days, key=lambda each: (days[each], len(parts[each]), _order(parts[each]), each)):
            name = (
                "#" + "+".join(sorted([names["#" + part.key] for part in parts[source]])) if parts[source] else source
            )
            if name in columns:
                columns[name].sources.append(source)
            else:
                columns[name] = QuizColumn(source, days[source])
                self.quizzes.append(columns[name])
            quiz = self.by_source[source] = columns[name]
            quiz.parts = max(quiz.parts, parts[source], key=_fullness)


def date_of(day: int) -> str:
    """YYYY-MM-DD, for a day from 1 January 1970. Every fourth year is a leap year for as long as a code can count."""
    cycles, day = divmod(day + 671, 1461)  # From 1 March 1968, so that a leap day comes last.
    year = min(day // 365, 3)
    day -= 365 * year
    month = (5 * day + 2) // 153
    day -= (153 * month + 2) // 5
    return f"{1968 + 4 * cycles + year + month // 10}-{str((month + 2) % 12 + 1).zfill(2)}-{str(day + 1).zfill(2)}"


def _fullness(parts: list[DeckPart]) -> tuple[bool, int]:
    """A link's edition may lack the pairs that are pictures."""
    return bool(parts) and parts[0].original == parts[0].key, _order(parts)


def _order(parts: list[DeckPart]) -> int:
    return max([-1, *[part.order for part in parts]])
