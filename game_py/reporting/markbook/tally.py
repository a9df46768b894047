"""A class's attempts, by pupil and by pair."""

from game_py.plumbing import composed
from game_py.reporting.markbook.attempts import Attempt

HARDEST_PAIRS = 12


class PupilMarks:
    """One pupil's attempts at one quiz."""

    def __init__(self, attempts: list[Attempt]) -> None:
        """The earliest comes first."""
        self.first = attempts[0].mark
        self.best = max([attempt.mark for attempt in attempts])
        self.first_attempt = attempts[0].number  # Above 1, if earlier ones were not handed in.
        self.attempts = max([len(attempts), *[attempt.number for attempt in attempts]])
        self.date = date_of(attempts[-1].day)
        # As two pupils of one name would give, or one pupil on two devices.
        self.has_clash = len({attempt.number for attempt in attempts}) < len(attempts)


class Pupil:
    def __init__(self, attempts: list[Attempt]) -> None:
        ordered = [
            attempts[place] for _, _, place in sorted([_when(attempts, place) for place in range(len(attempts))])
        ]
        self.name = attempts[0].name
        self.marks: dict[str, PupilMarks] = {}  # By `quiz_name`.
        for quiz in {quiz_name(attempt.units) for attempt in ordered}:
            self.marks[quiz] = PupilMarks([attempt for attempt in ordered if quiz_name(attempt.units) == quiz])
        # By a pair's place, from the first time that it was asked.
        self.right: dict[int, bool] = {}
        self.taken_for: dict[int, int] = {}
        for attempt in ordered:
            for place in attempt.right:
                if place not in self.right:
                    self.right[place] = attempt.right[place]
                    if place in attempt.taken_for:
                        self.taken_for[place] = attempt.taken_for[place]


class PairTally:
    def __init__(self, place: int, pupils: list[Pupil]) -> None:
        self.place = place
        answers = [pupil.right[place] for pupil in pupils if place in pupil.right]
        self.asked, self.missed = len(answers), answers.count(False)
        others = sorted([pupil.taken_for[place] for pupil in pupils if place in pupil.taken_for])
        # The pair that it was most often taken for, if more than one pupil did so.
        common = [other for other in others if others.count(other) > 1]
        self.taken_for = max(common, key=others.count) if common else None


class ClassTally:
    def __init__(self, attempts: list[Attempt]) -> None:
        by_name: dict[str, list[Attempt]] = {}
        for attempt in attempts:
            by_name.setdefault("#" + composed(attempt.name).lower(), []).append(attempt)
        self.pupils = [Pupil(by_name[name]) for name in sorted(by_name)]
        quizzes = {quiz_name(attempt.units): attempt.units for attempt in attempts}
        self.quizzes = sorted(quizzes.values(), key=lambda units: [len(units), *units])  # The units of each.
        places = sorted({place for pupil in self.pupils for place in pupil.right})
        pairs = [PairTally(place, self.pupils) for place in places]
        self.pairs = sorted(pairs, key=lambda pair: (-pair.missed / pair.asked, -pair.missed))  # The hardest first.

    def hardest(self) -> list[int]:
        """The places for a game of their own, which needs two. None, if nobody missed any."""
        missed = len([pair for pair in self.pairs if pair.missed])
        return [pair.place for pair in self.pairs[: min(max(missed, 2), HARDEST_PAIRS)]] if missed else []


def quiz_name(units: list[int]) -> str:
    return "units " + ",".join([str(unit) for unit in units])


def date_of(day: int) -> str:
    """YYYY-MM-DD, for a day from 1 January 1970. Every fourth year is a leap year for as long as a code can count."""
    cycles, day = divmod(day + 671, 1461)  # From 1 March 1968, so that a leap day comes last.
    year = min(day // 365, 3)
    day -= 365 * year
    month = (5 * day + 2) // 153
    day -= (153 * month + 2) // 5
    return f"{1968 + 4 * cycles + year + month // 10}-{str((month + 2) % 12 + 1).zfill(2)}-{str(day + 1).zfill(2)}"


def _when(attempts: list[Attempt], place: int) -> tuple[int, int, int]:
    return attempts[place].day, attempts[place].number, place
