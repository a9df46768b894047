"""The rules of the quiz: one card asked, and its partner among six."""

from collections.abc import Callable

from game_py.deal import Deck
from game_py.learn.round import Round
from game_py.learn.spread import CHOICES

QUESTIONS_BETWEEN = 3  # Before a missed pair comes back.


class QuizRound(Round):
    def __init__(
        self, deck: Deck, places: list[int], seed: int, ask: str, pools: Callable[[int], list[list[int]]]
    ) -> None:
        """`pools` gives, for a place, the places to take wrong answers from, with the nearest first."""
        super().__init__(deck, places, seed)
        self.asked = [pair % 2 if ask == "both" else 1 if ask == "second" else 0 for pair in range(len(places))]
        self._pools = pools
        self._waiting = list(range(len(places)))
        self.next_question()

    def next_question(self) -> None:
        self.pair = pair = self._waiting.pop(0)
        self.side = self.asked[pair]
        self.question = self.face(pair, self.side)
        self.is_first_try = self.wrong_faces[pair] is None
        self.chosen: int | None = None
        self.choices = self._wrong_answers()
        self.answer = self.order(2 * self.tries + 1, len(self.choices) + 1)[0]
        self.choices.insert(self.answer, self.face(pair, 1 - self.side))

    def choose(self, index: int) -> bool:
        self.chosen = index
        self.tries += 1
        self.moves.append(index if index == self.answer else CHOICES + index)
        if index == self.answer:
            self.pairs_left -= 1
            return True
        if self.is_first_try:
            self.wrong_faces[self.pair] = self.choices[index]
        self._waiting.insert(QUESTIONS_BETWEEN, self.pair)
        return False

    def replay(self, move: int) -> bool:
        """A move says whether it was right, since an edit to another unit can change a small one's choices."""
        index = move % CHOICES
        if index >= len(self.choices) or self.chosen is not None or self.choose(index) != (move < CHOICES):
            return False
        if self.pairs_left:
            self.next_question()
        return True

    def _wrong_answers(self) -> list[int]:
        rows, side = self.deck.pairs, 1 - self.side
        barred, found = [self.question, *self.deck.partners[self.question]], []
        for pool in self._pools(self.places[self.pair]):
            order = self.order(2 * self.tries, len(pool))
            for at in range(len(pool)):
                face = rows[pool[order[at]]][side]
                if face not in barred:
                    barred.append(face)
                    found.append(face)
                    if len(found) == CHOICES - 1:
                        return found
        return found
