"""The values that pass between the runner and an activity: which pairs, one go at them, and what it came to."""

from collections.abc import Sequence
from typing import Any

from game_py.document.activities import ActivityRow
from game_py.ports import Json
from game_py.schema import Document

# Which pairs a sitting takes: the deal's, those missed in the one before, or those due today.
DEALT, MISSED, PRACTISE = "dealt", "missed", "practise"


class Selection:
    """Some units of a deck, or with none the whole of it."""

    def __init__(self, document: Document, units: list[int]) -> None:
        self.units = units  # From 0.
        chosen = [document["deck"]["units"][unit] for unit in units]
        self.key = "+".join([unit["key"] for unit in chosen]) or document["deck_key"]  # Its name in storage.
        places = [place for unit in chosen for place in unit["pairs"]]
        self.places: Sequence[int] = places or range(len(document["deck"]["pairs"]))
        # Several units have the boards of the largest.
        largest = max(chosen, key=lambda unit: len(unit["pairs"])) if chosen else None
        self.boards = largest["boards"] if largest else document["boards"]
        self.size = largest["size"] if largest else document["settings"]["size"]


class Sitting:
    """A deal plus its moves. Replayed, they bring it back."""

    def __init__(self, seed: int, setup: Json, kind: str = DEALT) -> None:
        self.seed = seed
        self.setup = setup  # Whatever else decides the deal, in its activity's own terms.
        self.kind = kind
        self.moves: list[Any] = []
        self.elapsed_ms = 0
        self.ticket = 0  # Tells it from another on the same deal.
        self.opened_from: int | None = None  # The seed of the link that this run of deals began with.
        self.ended_on = 0  # The day of its ending.


class Answer:
    """The first answer for one pair."""

    def __init__(self, place: int, right: bool, asked: int = 0, taken_for: int | None = None, typed: str = "") -> None:
        self.place = place  # In the whole deck, whatever the unit.
        self.right = right
        self.asked = asked  # The side that was shown: 0 or 1.
        self.taken_for = taken_for  # The place of the pair whose answer was given instead.
        self.typed = typed


class Result:
    def __init__(
        self, row: ActivityRow, sitting: Sitting, answers: list[Answer], is_graded: bool, is_typed: bool
    ) -> None:
        self.row = row
        self.sitting = sitting
        self.answers = answers  # In the deck's order.
        self.missed = [answer.place for answer in answers if not answer.right]
        self.score = percentage(len(answers) - len(self.missed), len(answers))
        self.is_graded = is_graded  # Its score is the game's mark.
        self.is_typed = is_typed
        self.is_new = not sitting.ended_on  # Or it is being shown again, and has been counted.


def percentage(part: int, whole: int) -> int:
    """A half rounds up, in every Python."""
    return (200 * part + whole) // (2 * whole)
