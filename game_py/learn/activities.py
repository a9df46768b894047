"""The table of activities. Each is loaded as it is first opened, and carried only by a game that offers it."""

from collections.abc import Callable

from game_py.learn.activity import Activity
from game_py.learn.result import CONTENTS, LOOK, MATCH, PAIRS, PRACTISE, QUIZ
from game_py.schema import Options


class ActivityRow:
    def __init__(self, parts: list[str], entry: Callable[[], type[Activity]], first_frame: str) -> None:
        self.parts = parts  # Of the player.
        self.entry = entry
        self.first_frame = first_frame  # One of those in publish/lesson_frame.py, for a game that opens with it.


def _contents() -> type[Activity]:
    from game_py.learn.contents import Contents

    return Contents


def _look() -> type[Activity]:
    from game_py.learn.look import Looking

    return Looking


def _match() -> type[Activity]:
    from game_py.learn.match import Match

    return Match


def _pairs() -> type[Activity]:
    from game_py.learn.pairs import Pairs

    return Pairs


def _quiz() -> type[Activity]:
    from game_py.learn.quiz import Quiz

    return Quiz


def _practise() -> type[Activity]:
    from game_py.learn.practise import Practise

    return Practise


ACTIVITIES = {
    CONTENTS: ActivityRow(["contents"], _contents, "units"),
    LOOK: ActivityRow(["look"], _look, "rows"),
    MATCH: ActivityRow(["round", "match"], _match, "columns"),
    PAIRS: ActivityRow(["pairs"], _pairs, "parlour"),
    QUIZ: ActivityRow(["round", "quiz"], _quiz, "choices"),
    PRACTISE: ActivityRow(["round", "quiz", "practise"], _practise, "choices"),
}


def on_offer(options: Options, has_units: bool) -> list[str]:
    """In the switcher's order. The first one opens."""
    chosen = options["activities"] or [PAIRS]
    return ([CONTENTS] if has_units else []) + chosen + ([PRACTISE] if QUIZ in chosen else [])


def lesson_parts(options: Options, has_units: bool) -> list[str]:
    """None for the plain game of pairs."""
    parts = ["learn"] if options["activities"] or has_units else []
    for name in on_offer(options, has_units) if parts else []:
        parts += [part for part in ACTIVITIES[name].parts if part not in parts]
    return parts
