"""Reads a code against the teacher's own game, whichever part or form of it the pupil played."""

from typing import TypeAlias

from game_py.deal import choose_pairs
from game_py.document.check import Opened
from game_py.document.deck import key_of
from game_py.publish.link.fitting import has_media, kept_places, without_media
from game_py.reporting.codes.code import RIGHT, HandIn, fingerprint_of
from game_py.runner.sitting import percentage

Part: TypeAlias = tuple[str, list[int]]  # A deck's or a unit's key, and its pairs' places in the teacher's deck.


class Attempt:
    def __init__(self, hand_in: HandIn, places: list[int], units: list[int]) -> None:
        self.name, self.day, self.number = hand_in.name, hand_in.day, hand_in.attempt
        self.units = units  # The teacher's, from 0. Empty for a game that has none.
        answers = hand_in.answers
        self.right = {place: answers[own] == RIGHT for own, place in enumerate(places)}
        self.taken_for = {
            place: places[answers[own] - 1] for own, place in enumerate(places) if answers[own] not in (RIGHT, own + 1)
        }
        self.mark = percentage(answers.count(RIGHT), len(answers))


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
        count = len(hand_in.answers)
        if count > len(among) or (hand_in.seed is None) != (count == len(among)):
            return None
        asked = sorted(choose_pairs(len(among), count, hand_in.seed or 0))
        units = sorted({self._unit_of[place] for place in among}) if self._unit_of else []
        return Attempt(hand_in, [among[index] for index in asked], units)


def _parts_of(form: Opened, places: list[int]) -> list[Part]:
    """The whole deck, and then each unit. `places` says where the form's pairs are in the teacher's deck."""
    parts = [(form.deck_key, places)]
    for unit in form.units:
        parts.append((key_of([form.pairs[own] for own in unit["pairs"]]), [places[own] for own in unit["pairs"]]))
    return parts
