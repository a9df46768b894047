"""Reads a code's answers against the words of its edition."""

from game_py.activities.round import once_each
from game_py.deal import Deck, choose_pairs
from game_py.document.deck import pair_keys, stored_deck
from game_py.document.progress_keys import progress_key
from game_py.reporting.codes.code import RIGHT, TAKEN_FOR_INDEX, TAKEN_FOR_MARK, Go, HandIn, pair_mark
from game_py.reporting.markbook.catalogue import Part, Word


class Answer:
    def __init__(self, word: Word, is_right: bool, taken_for: Word | None) -> None:
        self.word = word
        self.is_right = is_right
        self.taken_for = taken_for


class AnswerReader:
    """For one source. A word that was mended later is given as it is in the `latest` edition."""

    def __init__(self, parts: list[Part], latest: list[Part]) -> None:
        self._parts = parts
        self._own = [word for part in parts for word in part.words()]
        self._words = _as_mended(self._own, [word for part in latest for word in part.words()])
        self._distinct = self._words
        if parts[1:]:
            deck = Deck(stored_deck([word.pair for word in self._own]))
            self._distinct = [self._words[index] for index in once_each(deck, range(len(self._own)))]
        self._by_mark: dict[int, list[Word]] = {}

    def read(self, hand_in: HandIn, go: Go) -> list[Answer]:
        """Since format 2, a pair that two of the units share is asked once. None, if the words do not fit the code."""
        among, count = self._distinct if hand_in.format > 1 else self._words, len(go.answers)
        if count > len(among) or (go.seed is None) != (count == len(among)):
            return []
        asked = [among[index] for index in sorted(choose_pairs(len(among), count, go.seed or 0))]
        answers = []
        for place, given in enumerate(go.answers):
            named: list[Word] = []
            if given.kind == TAKEN_FOR_INDEX:
                named = (self._words if hand_in.format > 1 else asked)[given.named : given.named + 1]
            elif given.kind == TAKEN_FOR_MARK:
                named = self._elsewhere().get(given.named, [])
            answers.append(Answer(asked[place], given.kind == RIGHT, named[0] if len(named) == 1 else None))
        return answers

    def _elsewhere(self) -> dict[int, list[Word]]:
        if not self._by_mark:
            units = [unit for unit in self._parts[0].beside[1:] if unit not in self._parts]
            for word in {word.key: word for unit in units for word in unit.words()}.values():
                mark = pair_mark(progress_key(word.pair, pair_keys([word.pair])[0]))
                self._by_mark.setdefault(mark, []).append(word)
        return self._by_mark


def _as_mended(words: list[Word], latest: list[Word]) -> list[Word]:
    """A word that has gone is the new one that alone has one of its sides."""
    by_key, keys = {word.key: word for word in latest}, {word.key for word in words}
    by_side: dict[str, list[Word]] = {}
    for word in latest:
        for side in set(word.sides) if word.key not in keys else []:
            by_side.setdefault(side, []).append(word)
    mended = []
    for word in words:
        heirs = [heir for side in set(word.sides) for heir in by_side.get(side, [])]
        mended.append(by_key.get(word.key) or (heirs[0] if len(heirs) == 1 else word))
    return mended
