"""A question's wrong choices: those most like the right one in shape, none of which could be right too."""

from collections.abc import Sequence

from game_py.activities.quiz_round import QuizRound
from game_py.cards.senses import Senses
from game_py.plumbing import Pattern
from game_py.schema import Unit

CHOICES = 6
MOST_CANDIDATES = 160  # Of a longer deck, a sample that follows from the seed.
SHAPE = Pattern("^([^ '’]{1,3}[ '’])?(.?)")  # A short first word, such as an article, and the letter after it.
ENDING = Pattern("(?:(.)?(.))?$")
SIGNS = Pattern("[?!,;/(]")
NUMBER = Pattern("^[^A-Za-z]*[0-9][^A-Za-z]*$")
# What a difference in each of a shape's features costs, in the order of `_shape_of`, beside 8 for twice the length.
COSTS = (50, 4, 3, 3, 4, 1, 1, 1)
LENGTH_COST = 16
SHOWN_COST = 1000


class WrongChoices:
    def __init__(self, senses: Senses, units: list[Unit]) -> None:
        self._senses = senses
        self._units = units
        self._shapes: dict[int, tuple[list[object], int]] = {}

    def choose(self, quiz: QuizRound, chosen_units: list[int]) -> list[int]:
        """Their pairs' places. A small deck gives fewer."""
        senses, rows, side = self._senses, quiz.deck.pairs, 1 - quiz.side
        features, length = self._shape_of(quiz.answer)
        shown = {rows[place][side] for place in quiz.shown}
        candidates = self._candidates(quiz, chosen_units)
        ranked = []
        for turn, at in enumerate(quiz.order(2 * quiz.tries + 2, len(candidates))):
            face = rows[candidates[at]][side]
            others, other_length = self._shapes.get(face) or self._shape_of(face)
            cost = LENGTH_COST * abs(length - other_length) // max(length, other_length) + SHOWN_COST * (face in shown)
            for feature in range(len(COSTS)):
                if features[feature] != others[feature]:
                    cost += COSTS[feature]
            ranked.append((cost * 1024 + turn) * 1024 + at)  # Numbers sort far sooner than tuples do.
        found: list[int] = []
        for rank in sorted(ranked):
            place = candidates[rank % 1024]
            is_repeat = any(senses.are_alike(rows[place][side], rows[other][side]) for other in found)
            if not (
                is_repeat or rows[place][side] == quiz.question or senses.could_answer(quiz.place, quiz.side, place)
            ):
                found.append(place)
            if len(found) == CHOICES - 1:
                break
        return found

    def _candidates(self, quiz: QuizRound, chosen_units: list[int]) -> list[int]:
        """From this unit or earlier ones, which the player has met. The sitting's own pairs are always among them."""
        pool: Sequence[int] = range(len(quiz.deck.pairs))
        if self._units:
            own = next(number for number, unit in enumerate(self._units) if quiz.place in unit["pairs"])
            met: list[int] = []
            for unit in self._units[: max([own, *chosen_units]) + 1]:
                met += unit["pairs"]
            pool = met
        if len(pool) <= MOST_CANDIDATES:
            return list(pool)
        order = quiz.order(-1, len(pool))
        return sorted(
            {*[pool[order[at]] for at in range(MOST_CANDIDATES)], *[each for each in quiz.places if each in pool]}
        )

    def _shape_of(self, face: int) -> tuple[list[object], int]:
        """What a player who knows no word can see of a card, in any language; and its length."""
        kind, text = self._senses.kind_of(face), self._senses.shown_text(face)
        _, opening, first = SHAPE.search(text)
        _, before_last, last = ENDING.search(text.partition("(")[0].partition(",")[0].strip())
        features: list[object] = [
            kind + ("number" if NUMBER.matches(text) else ""),
            opening.lower(),
            min(text.count(" "), 3),
            first != first.lower(),
            "".join(SIGNS.find_all(text))[:2],
            first.lower(),
            last,
            before_last + last,
        ]
        self._shapes[face] = features, len(text) + 1
        return self._shapes[face]
