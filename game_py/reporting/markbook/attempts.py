"""Reads a code against the teacher's own game, whichever part or form of it the pupil played."""

from typing import TypeAlias

from game_py.activities.round import once_each
from game_py.deal import Deck, choose_pairs
from game_py.document.check import Opened
from game_py.document.deck import key_of, pair_keys, stored_deck
from game_py.document.progress_keys import progress_key
from game_py.publish.link.fitting import has_media, kept_places, without_media
from game_py.reporting.codes.code import MISSED, RIGHT, TAKEN_FOR_MARK, HandIn, fingerprint_of, pair_mark
from game_py.runner.sitting import percentage

Part: TypeAlias = tuple[str, list[int]]  # A deck's or a unit's key, and its pairs' places in the teacher's deck.


class Attempt:
    def __init__(self, hand_in: HandIn, places: list[int], taken_for: dict[int, int], units: list[int]) -> None:
        self.name, self.day, self.number = hand_in.name, hand_in.day, hand_in.attempt
        self.units = units  # The teacher's, from 0. Empty for a game that has none.
        self.right = {place: hand_in.go.answers[own].kind == RIGHT for own, place in enumerate(places)}
        self.taken_for = taken_for
        self.mark = percentage(list(self.right.values()).count(True), len(places))


class AttemptReader:
    def __init__(self, game: Opened) -> None:
        self._game = game
        self._unit_of = {place: number for number, unit in enumerate(game.units) for place in unit["pairs"]}
        self._forms = [_parts_of(game, list(range(len(game.pairs))))]
        linked = without_media(game) if has_media(game) else None  # As a link holds it.
        if linked is not None:
            self._forms.append(_parts_of(linked, [place for group in kept_places(game) for place in group]))

    def read(self, hand_in: HandIn) -> Attempt | None:
        """None for one from another game, or from before its cards were edited."""
        for whole, *units in self._forms:
            choices = [[part] for part in [*units, whole]]
            if hand_in.units:
                choices = [[units[unit] for unit in hand_in.units]] if max(hand_in.units) < len(units) else []
            for parts in choices:
                if fingerprint_of([key for key, _ in parts]) == hand_in.fingerprint:
                    return self._attempt(hand_in, [place for _, places in parts for place in places])
        return None

    def _attempt(self, hand_in: HandIn, among: list[int]) -> Attempt | None:
        """Since format 2, a pair that two of the units share is asked once."""
        pairs, answers = self._game.pairs, hand_in.go.answers
        distinct = among
        if hand_in.format > 1 and hand_in.units:
            distinct = [among[index] for index in once_each(Deck(stored_deck(pairs)), among)]
        if len(answers) > len(distinct) or (hand_in.go.seed is None) != (len(answers) == len(distinct)):
            return None
        places = [distinct[index] for index in sorted(choose_pairs(len(distinct), len(answers), hand_in.go.seed or 0))]
        taken_for = {}
        for place, given in zip(places, answers, strict=False):
            named = (among if hand_in.format > 1 else places)[given.named : given.named + 1]
            if given.kind == TAKEN_FOR_MARK:
                keys = [progress_key(pair, key) for pair, key in zip(pairs, pair_keys(pairs), strict=False)]
                named = [
                    other for other, key in enumerate(keys) if pair_mark(key) == given.named and other not in among
                ]
            if given.kind > MISSED and len(named) == 1:
                taken_for[place] = named[0]
        units = sorted({self._unit_of[place] for place in among}) if self._unit_of else []
        return Attempt(hand_in, places, taken_for, units)


def _parts_of(form: Opened, places: list[int]) -> list[Part]:
    """The whole deck, and then each unit. `places` says where the form's pairs are in the teacher's deck."""
    parts = [(form.deck_key, places)]
    for unit in form.units:
        parts.append((key_of([form.pairs[own] for own in unit["pairs"]]), [places[own] for own in unit["pairs"]]))
    return parts
