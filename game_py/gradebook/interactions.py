"""Each pair of a cleared board, as a line of the teacher's report."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.plain_text import length_of, shortened, slug

if TYPE_CHECKING:
    from game_py.parlour.game import Game

STRING_LENGTH = 255
SLUG_LENGTH = 40
BETWEEN = " = "


def interactions_of(game: Game) -> list[list[tuple[str, str]]]:
    """Elements and values, in the order that they must be set."""
    deck, lines = game.deck, []
    for place in sorted({card.pair for card in game.cards}):
        one, other = deck.pairs[place][0], deck.pairs[place][1]
        names = [deck.labels[one]] if deck.labels[one] == deck.labels[other] else [deck.labels[one], deck.labels[other]]
        # An id is ASCII. A response takes any script, and some reports show only one of the two responses.
        text = _in_full(names)
        lines.append(
            [
                ("id", _identifier(place, names)),
                ("type", "fill-in"),
                ("correct_responses.0.pattern", text),
                ("student_response", text),
                ("result", "wrong" if place in game.review.slipped_pairs else "correct"),
            ]
        )
    return lines


def _identifier(place: int, names: list[str]) -> str:
    """Numbered as in the printed answer key."""
    slugs = [slug(name)[:SLUG_LENGTH].rstrip("-") for name in names]
    return "_".join([f"pair-{place + 1}"] + [each for each in slugs if each])


def _in_full(names: list[str]) -> str:
    """A short side leaves its room to a long one."""
    if len(names) == 1:
        return shortened(names[0], STRING_LENGTH)
    room = STRING_LENGTH - len(BETWEEN)
    first = shortened(names[0], max(room // 2, room - length_of(names[1])))
    return first + BETWEEN + shortened(names[1], room - length_of(first))
