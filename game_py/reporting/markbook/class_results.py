"""A game and its class's codes in; the tally, what could not be counted, and a spreadsheet out."""

from collections.abc import Callable

from game_py.document.check import Opened
from game_py.lists.spreadsheet import csv_text, guarded
from game_py.reporting.codes.code import read_code
from game_py.reporting.markbook.attempts import Attempt, AttemptReader
from game_py.reporting.markbook.tally import ClassTally, Pupil, quiz_name

MOST_CODES = 5000
# Each is a column, for each quiz.
MARKS = ("first", "best", "attempts", "first_attempt", "date")


class ClassResults:
    def __init__(self, game: Opened) -> None:
        self._game = game
        self._reader = AttemptReader(game)
        self._seen: set[str] = set()
        self.attempts: list[Attempt] = []
        self.strangers: list[str] = []  # The names in codes from another game, or an earlier edit of this one.

    def add(self, code: str) -> bool:
        """Whether it is this game's, and new."""
        hand_in = None if code in self._seen else read_code(code)
        self._seen.add(code)
        attempt = self._reader.read(hand_in) if hand_in else None
        if attempt:
            self.attempts.append(attempt)
        elif hand_in and hand_in.name not in self.strangers:
            self.strangers.append(hand_in.name)
        return attempt is not None

    def tally(self, units: list[int] | None = None) -> ClassTally:
        """Of every quiz, or of the one over these units."""
        return ClassTally([attempt for attempt in self.attempts if units is None or attempt.units == units])

    def title(self, units: list[int]) -> str:
        """Of a quiz. Empty in a game without units."""
        return " + ".join([self._game.units[unit]["title"] for unit in units])

    def pair_name(self, place: int) -> str:
        one, other = [side["label"] for side in self._game.pairs[place]]
        return one if one == other else one + " = " + other

    def as_csv(self, heading: Callable[[str], str]) -> str:
        """A row a pupil: the marks, then 1 or 0 for each pair. `heading` names "pupil" and each of MARKS."""
        tally = self.tally()
        titles = [self.title(units) + ": " if len(tally.quizzes) > 1 else "" for units in tally.quizzes] or [""]
        header = [heading("pupil"), *[title + heading(mark) for title in titles for mark in MARKS]]
        header += [self.pair_name(pair.place) for pair in tally.pairs]
        return csv_text([[guarded(cell) for cell in header], *[_row(pupil, tally) for pupil in tally.pupils]])


def _row(pupil: Pupil, tally: ClassTally) -> list[str]:
    row = [guarded(pupil.name)]
    for units in tally.quizzes:
        marks = pupil.marks.get(quiz_name(units))
        row += [str(getattr(marks, name)) if marks else "" for name in MARKS]
    answers = [pupil.right.get(pair.place) for pair in tally.pairs]
    return row + ["" if right is None else "1" if right else "0" for right in answers]
