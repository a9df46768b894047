"""Each pair of a graded game, as a line of the teacher's report."""

from typing import TypeAlias

from game_py.deal import Deck
from game_py.publish.scorm.text import length_of, shortened, slug
from game_py.runner.sitting import Answer

Interaction: TypeAlias = list[str]  # Its id, the right response, the pupil's, and the result.

STRING_LENGTH = 254  # One short of SCORM's, which leaves the delivery room.
SLUG_LENGTH = 40
BETWEEN = " = "


def interaction(deck: Deck, given: Answer, is_typed: bool) -> Interaction:
    labels, faces, asked = deck.labels, deck.pairs[given.place], given.asked
    question, answer = labels[faces[asked]], labels[faces[1 - asked]]
    names = [question] if question == answer else [labels[faces[0]], labels[faces[1]]]
    # An id is ASCII. A response takes any script, so it has the question too.
    pattern = shortened(question, STRING_LENGTH) if question == answer else _in_full(question, answer)
    instead = given.typed or ("" if given.taken_for is None else labels[deck.pairs[given.taken_for][1 - asked]])
    response = _in_full(question, instead) if instead and not given.right else pattern
    return [
        _identifier(given.place, names) + "_typed" * is_typed,
        pattern,
        response,
        "correct" if given.right else "wrong",
    ]


def elements_of(line: Interaction) -> list[tuple[str, str]]:
    """With their values, in the order that they must be set."""
    return [
        ("id", line[0]),
        ("type", "fill-in"),
        ("correct_responses.0.pattern", line[1]),
        ("student_response", line[2]),
        ("result", line[3]),
    ]


def _identifier(place: int, names: list[str]) -> str:
    """Numbered as in the printed answer key."""
    slugs = [slug(name)[:SLUG_LENGTH].rstrip("-") for name in names]
    return "_".join([f"pair-{place + 1}"] + [each for each in slugs if each])


def _in_full(question: str, answer: str) -> str:
    """A short side leaves its room to a long one."""
    room = STRING_LENGTH - len(BETWEEN)
    first = shortened(question, max(room // 2, room - length_of(answer)))
    return first + BETWEEN + shortened(answer, room - length_of(first))
