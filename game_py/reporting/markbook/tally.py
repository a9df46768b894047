"""Which words were missed, by whom, and for what."""

from collections.abc import Iterator

from game_py.reporting.markbook.attempts import AnswerReader, CodeReport, ReadAnswer
from game_py.reporting.markbook.book import ANSWERS, ATTEMPT, NOT_KNOWN, SOURCE
from game_py.reporting.markbook.catalogue import Word
from game_py.reporting.markbook.roster import Pupil
from game_py.reporting.markbook.term import QuizColumn, Term

HARDEST_WORDS = 12


class WordTally:
    def __init__(self, word: Word) -> None:
        self.word = word
        self.asked = self.missed = 0
        self.is_right_now = True  # The last time that it was asked.
        self._taken_for: list[str] = []

    def count(self, answer: ReadAnswer) -> None:
        self.asked += 1
        self.missed += 0 if answer.is_right else 1
        self.is_right_now = answer.is_right
        if answer.taken_for is not None:
            self._taken_for.append(answer.taken_for.name)

    def taken_for(self) -> str:
        """The pair whose answer was most often chosen in its place, if any was."""
        return max(sorted(self._taken_for), key=self._taken_for.count) if self._taken_for else ""


class Tally:
    def __init__(self, term: Term, quizzes: list[QuizColumn], pupils: list[Pupil]) -> None:
        self._term, self._quizzes, self._pupils = term, quizzes, pupils
        self.words: list[WordTally] = []  # By each pupil's first answer to each, the hardest first.
        self.right: dict[str, dict[str, bool]] = {}  # Those answers, by pupil and then by word.
        self.practice_days: dict[str, int] = {}  # By pupil: the most that a code of hers tells of.
        self._answers: dict[str, list[ReadAnswer]] = {}
        self._readers: dict[str, AnswerReader] = {}

    def steps(self) -> Iterator[float]:
        words = {word.key: WordTally(word) for quiz in self._quizzes for part in quiz.parts for word in part.words()}
        for done, pupil in enumerate(self._pupils):
            answers: list[ReadAnswer] = []
            for quiz in self._quizzes:
                if pupil.id in quiz.rows:
                    answers += self._read(quiz, pupil)
                    yield done / len(self._pupils)
            right: dict[str, bool] = {}
            for answer in answers:
                if answer.word.key not in right:
                    right[answer.word.key] = answer.is_right
                    _count(words, answer)
            self._answers[pupil.id], self.right[pupil.id] = answers, right
        self.words = _hardest_first([each for each in words.values() if each.asked])

    def hardest(self) -> list[WordTally]:
        return [each for each in self.words[:HARDEST_WORDS] if each.missed]

    def for_a_game(self) -> list[Word]:
        """A game needs two. None, if nobody missed any."""
        return [each.word for each in self.words[: max(len(self.hardest()), 2)]] if self.hardest() else []

    def kept_missing(self, pupil: Pupil) -> list[WordTally]:
        """Over all her attempts: more than once, or when she was last asked."""
        words: dict[str, WordTally] = {}
        for answer in self._answers[pupil.id]:
            _count(words, answer)
        missed = [each for each in words.values() if each.missed > 1 or not each.is_right_now]
        return sorted(missed, key=lambda each: (-each.missed, each.is_right_now))[:HARDEST_WORDS]

    def _read(self, quiz: QuizColumn, pupil: Pupil) -> list[ReadAnswer]:
        """A later attempt's code tells of the first, which is read from it unless it came itself."""
        rows, answers = quiz.attempts(pupil), []
        begun = {row[SOURCE] for row in rows if row[ATTEMPT] == 1}
        for row in rows:
            report, source = CodeReport(row[ANSWERS]), row[SOURCE]
            if report.practice_days != NOT_KNOWN:
                self.practice_days[pupil.id] = max(self.practice_days.get(pupil.id, 0), report.practice_days)
            if quiz.parts:
                if source not in self._readers:
                    self._readers[source] = AnswerReader(self._term.catalogue.parts_of(source), quiz.parts)
                if report.first and source not in begun:
                    begun.add(source)
                    answers += self._readers[source].read(report.format, report.first)
                answers += self._readers[source].read(report.format, report.go)
        return answers


def _count(words: dict[str, WordTally], answer: ReadAnswer) -> None:
    if answer.word.key not in words:
        words[answer.word.key] = WordTally(answer.word)
    words[answer.word.key].count(answer)


def _hardest_first(words: list[WordTally]) -> list[WordTally]:
    return sorted(words, key=lambda each: (-each.missed / each.asked, -each.missed))
