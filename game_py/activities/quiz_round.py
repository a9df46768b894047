"""The rules of the quiz: each pair is asked until it is answered rightly, and only its first answer counts."""

from typing import Any

from game_py.activities.round import Round
from game_py.deal import Deck
from game_py.runner.sitting import Answer

QUESTIONS_BETWEEN = 3  # Before a missed pair comes back.
# A move says what happened, so that it outlasts any change to the choices. A wrong answer is [the key of the pair whose
# answer it was or "", what was typed or ""].
RIGHT, PASSED, NEARLY = 0, 1, 2


class QuizRound(Round):
    def __init__(self, deck: Deck, keys: list[str], places: list[int], seed: int, ask: str) -> None:
        super().__init__(deck, places, seed)
        self._keys = keys
        self._ask = ask
        self._waiting = list(range(len(places)))
        self.shown: list[int] = []  # The places whose right answers the player has seen.
        self.is_answered = not places
        if places:
            self.next_question()

    def next_question(self) -> None:
        self.pair = pair = self._waiting.pop(0)
        self.place = self.places[pair]
        self.side = pair % 2 if self._ask == "both" else 1 if self._ask == "second" else 0
        self.question, self.answer = self.face(pair, self.side), self.face(pair, 1 - self.side)
        self.is_first_try = pair not in self.firsts
        self.is_answered = self.was_nearly = False

    def nearly(self) -> None:
        """The one more try is kept as a move, so that a reload gives no third."""
        self.was_nearly = True
        self.moves.append(NEARLY)

    def give(self, right: bool, taken_for: int | None = None, typed: str = "") -> Answer | None:
        """The pair's first answer, if this was it."""
        self.is_answered = True
        self.tries += 1
        self.shown.append(self.place)
        if right:
            self.moves.append(RIGHT)
            self.pairs_left -= 1
        else:
            is_named = self.is_first_try and (taken_for is not None or typed)
            self.moves.append(["" if taken_for is None else self._keys[taken_for], typed] if is_named else PASSED)
            self._waiting.insert(QUESTIONS_BETWEEN, self.pair)
        if not self.is_first_try:
            return None
        self.firsts[self.pair] = Answer(self.place, right, self.side, taken_for, "" if right else typed)
        return self.firsts[self.pair]

    def replay(self, move: Any) -> bool:
        is_wrong = isinstance(move, list) and len(move) == 2 and all(isinstance(each, str) for each in move)
        if self.is_answered or not (is_wrong or (type(move) is int and move in (RIGHT, PASSED, NEARLY))):
            return False
        if move == NEARLY:
            self.nearly()
            return True
        if is_wrong:
            self.give(False, self._keys.index(move[0]) if move[0] in self._keys else None, move[1])
        else:
            self.give(move == RIGHT)
        if self.pairs_left:
            self.next_question()
        return True
