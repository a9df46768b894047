"""Reads a code's answers against the words of its edition."""

from game_py.activities.round import once_each
from game_py.deal import Deck, choose_pairs
from game_py.document.deck import pair_keys, stored_deck
from game_py.document.progress_keys import progress_key
from game_py.plumbing import from_json, to_json
from game_py.reporting.codes.code import RIGHT, TAKEN_FOR_INDEX, TAKEN_FOR_MARK, Go, HandIn, pair_mark
from game_py.reporting.markbook.book import NOT_KNOWN
from game_py.reporting.markbook.catalogue import DeckPart, Word

NO_SEED, KINDS = -1, 4


class ReadAnswer:
    def __init__(self, word: Word, is_right: bool, taken_for: Word | None) -> None:
        self.word = word
        self.is_right = is_right
        self.taken_for = taken_for


class CodeReport:
    """What a code says beyond its marks, from `answers_text`. A go is its seed, and a number for each answer."""

    def __init__(self, text: str) -> None:
        self.format, self.practice_days, self.go, self.first = from_json(text)


def answers_text(hand_in: HandIn) -> str:
    days = NOT_KNOWN if hand_in.practice_days is None else hand_in.practice_days
    first = _stored(hand_in.first) if hand_in.first and hand_in.attempt > 1 else []
    return to_json([hand_in.format, days, _stored(hand_in.go), first])


def _stored(go: Go) -> list[int]:
    return [NO_SEED if go.seed is None else go.seed, *[given.kind + KINDS * given.named for given in go.answers]]


class AnswerReader:
    """For one source. A word that was mended later is given as it is in the `latest` edition."""

    def __init__(self, parts: list[DeckPart], latest: list[DeckPart]) -> None:
        self._parts = parts
        self._own = [word for part in parts for word in part.words()]
        self._words = _as_mended(self._own, [word for part in latest for word in part.words()])
        self._distinct = self._words
        if parts[1:]:
            deck = Deck(stored_deck([word.pair for word in self._own]))
            self._distinct = [self._words[index] for index in once_each(deck, range(len(self._own)))]
        self._by_mark: dict[int, list[Word]] = {}

    def read(self, code_format: int, go: list[int]) -> list[ReadAnswer]:
        """Since format 2, a pair that two of the units share is asked once. None, if the words do not fit the code."""
        among, seed, count = self._distinct if code_format > 1 else self._words, go[0], len(go) - 1
        if count > len(among) or (seed == NO_SEED) != (count == len(among)):
            return []
        asked = among if seed == NO_SEED else [among[at] for at in sorted(choose_pairs(len(among), count, seed))]
        answers: list[ReadAnswer] = []
        for given in go[1:]:
            kind, number = given % KINDS, given // KINDS
            named: list[Word] = []
            if kind == TAKEN_FOR_INDEX:
                named = (self._words if code_format > 1 else asked)[number : number + 1]
            elif kind == TAKEN_FOR_MARK:
                named = self._elsewhere().get(number, [])
            answers.append(ReadAnswer(asked[len(answers)], kind == RIGHT, named[0] if len(named) == 1 else None))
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
