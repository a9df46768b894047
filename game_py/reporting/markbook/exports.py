"""A term for a spreadsheet. `say` gives the headings, by the keys of the markbook's words."""

from collections.abc import Callable, Iterator

from game_py.lists.spreadsheet import csv_text, guarded
from game_py.reporting.markbook.book import ATTEMPT, DAY, NOT_KNOWN
from game_py.reporting.markbook.roster import Pupil
from game_py.reporting.markbook.tally import Tally
from game_py.reporting.markbook.term import QuizColumn, Term, date_of
from game_py.reporting.markbook.workbook import DATE, PERCENT, PLAIN, Cell, Workbook

MARKS = ("class_first", "class_best", "class_attempts", "class_first_attempt", "class_date")
UNKNOWN_SIGN = "?"


def quiz_title(quiz: QuizColumn, say: Callable[[str], str]) -> str:
    return quiz.title() or say("untitled" if quiz.parts or quiz.is_paper else "unknown_game")


def writing_csv(term: Term, say: Callable[[str], str], use: Callable[[str], None]) -> Iterator[float]:
    """A row a pupil: the marks of each quiz, then 1 or 0 for each word."""
    tally = Tally(term, term.quizzes, term.pupils)
    yield from tally.steps()
    titles = [title + ": " for title in _titles(term, say)] if term.quizzes[1:] else [""]
    header = [say("class_pupil"), *[title + say(mark) for title in titles for mark in MARKS]]
    rows: list[list[Cell]] = [[*header, *[each.word.name for each in tally.words]]]
    for pupil in term.pupils:
        marks = [cell for quiz in term.quizzes for cell in _marks(quiz, pupil)]
        rows.append([pupil.name, *marks, *_answers(tally, pupil)])
        yield 1
    use(csv_text([[_as_text(cell) for cell in row] for row in rows]))


def writing_workbook(
    term: Term, classes: dict[str, str], say: Callable[[str], str], workbook: Workbook
) -> Iterator[float]:
    """A sheet for the term, and one for each quiz. Where there are several classes, each pupil's is named."""
    has_classes = len({pupil.class_id for pupil in term.pupils} - {""}) > 1
    who: list[Cell] = [say(key) for key in ["class_pupil", "class"][: 1 + has_classes]]
    titles = _titles(term, say)

    def named(pupil: Pupil) -> list[Cell]:
        cells: list[Cell] = [pupil.name, classes.get(pupil.class_id, "")]
        return cells[: len(who)]

    rows = [who + [title + ": " + say(mark) for title in titles for mark in MARKS[:2]]]
    for pupil in term.pupils:
        rows.append(named(pupil) + [cell for quiz in term.quizzes for cell in _first_and_best(quiz, pupil)])
        yield 0
    workbook.add(say("term"), rows)
    for done, quiz in enumerate(term.quizzes):
        missing = {pupil.id for pupil in term.missing(quiz)}
        pupils = [pupil for pupil in term.pupils if quiz.has(pupil) or pupil.id in missing]
        tally = Tally(term, [quiz], pupils)
        for _ in tally.steps():
            yield done / len(term.quizzes)
        rows = [who + [say(mark) for mark in MARKS] + [each.word.name for each in tally.words]]
        rows += [named(pupil) + _marks(quiz, pupil) + _answers(tally, pupil) for pupil in pupils]
        workbook.add(quiz.unit or quiz_title(quiz, say), rows)


def _titles(term: Term, say: Callable[[str], str]) -> list[str]:
    """With its game only where there are several, and its date only where that tells it from another."""
    is_one_game = len({quiz.game for quiz in term.quizzes}) == 1
    titles = [quiz.unit if is_one_game and quiz.unit else quiz_title(quiz, say) for quiz in term.quizzes]
    return [
        f"{title} ({date_of(term.quizzes[at].day)})" if titles.count(title) > 1 else title
        for at, title in enumerate(titles)
    ]


def _first_and_best(quiz: QuizColumn, pupil: Pupil) -> list[Cell]:
    return [UNKNOWN_SIGN if mark == NOT_KNOWN else (PERCENT, mark) for mark in quiz.marks(pupil)] or ["", ""]


def _marks(quiz: QuizColumn, pupil: Pupil) -> list[Cell]:
    if not quiz.has(pupil):
        return ["" for _ in MARKS]
    rows = quiz.attempts(pupil)
    first, day = (rows[0][ATTEMPT], rows[-1][DAY]) if rows else (1, quiz.day)
    return [*_first_and_best(quiz, pupil), (PLAIN, quiz.attempt_count(pupil)), (PLAIN, first), (DATE, day)]


def _answers(tally: Tally, pupil: Pupil) -> list[Cell]:
    right = tally.right[pupil.id]
    return [(PLAIN, int(right[each.word.key])) if each.word.key in right else "" for each in tally.words]


def _as_text(cell: Cell) -> str:
    return guarded(cell) if isinstance(cell, str) else date_of(cell[1]) if cell[0] == DATE else str(cell[1])
