"""What a finished activity comes to. Progress, the gradebook, the host and the hand-in all take this."""

CONTENTS, LOOK, MATCH, PAIRS, QUIZ = "contents", "look", "match", "pairs", "quiz"
# Which pairs a round took: the deal's, those missed in the round before, or those due today.
DEALT, MISSED, PRACTISE = "dealt", "missed", "practise"
NO_FACE = -1  # What is chosen by a slip in a game of pairs, which is no answer.


class Answer:
    """The first answer for one pair."""

    def __init__(self, place: int, key: str, asked: int, wrong_face: int | None) -> None:
        self.place = place  # In the whole deck, whatever the unit.
        self.key = key
        self.asked = asked  # The side that was shown: 0 or 1.
        self.wrong_face = wrong_face  # What was chosen instead of the other side.
        self.right = wrong_face is None


class Result:
    def __init__(self, activity: str, kind: str, units: list[int], seed: int, answers: list[Answer]) -> None:
        self.activity = activity
        self.kind = kind
        self.units = units  # Counted from 0. Empty for a deck that has none.
        self.seed = seed
        self.answers = answers  # In the deck's order.
        self.missed = [answer.place for answer in answers if not answer.right]
        # Match gives no mark, since its last pairs are free.
        self.score = percentage(len(answers) - len(self.missed), len(answers)) if activity == QUIZ else None
        self.graded = activity == QUIZ and kind == DEALT


def tab_id(activity: str) -> str:
    return activity if activity == PRACTISE else "tab-" + activity


def percentage(part: int, whole: int) -> int:
    """A half rounds up, in every Python."""
    return (200 * part + whole) // (2 * whole)
