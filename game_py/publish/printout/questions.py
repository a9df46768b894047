"""What paper asks of a pair, and every answer that is right, by the rules of the quiz."""

from game_py.cards.partners import readable
from game_py.cards.senses import BRACKETS, Senses, senses_in, values_in
from game_py.cards.sides import is_only_sound
from game_py.deal import Deck
from game_py.publish.printout.material import Material


class PaperQuestion:
    def __init__(self, side: int, face: int, answer: int, rights: list[int], is_dictated: bool) -> None:
        self.side = side  # The one that is asked.
        self.face = face
        self.answer = answer
        self.rights = rights  # Its own answer, and then every other.
        self.is_dictated = is_dictated


class Examiner:
    def __init__(self, material: Material) -> None:
        self._material, self._deck = material, Deck(material.deck)
        self._partners = readable(self._deck.partners, len(self._deck.labels))
        self._senses = Senses(self._deck, material.side)
        self._places: list[dict[str, list[int]]] = [{}, {}]  # For each side, by sense.
        self._rights: dict[int, list[int]] = {}

    def learn(self, place: int) -> None:
        """Each of the deck's pairs, before any is asked: a right answer may be in a unit that is not printed."""
        for side, face in enumerate(self._deck.pairs[place]):
            for sense in self._bare_senses(face):
                self._places[side].setdefault(sense, []).append(place)

    def question(self, place: int) -> PaperQuestion:
        """Nobody can write a picture or a sound, so that side is asked. A word paired with itself is dictated."""
        row, side = self._deck.pairs[place], self._material.asked_side(place)
        if self._hardness_to_write(row[1 - side]) > self._hardness_to_write(row[side]):
            side = 1 - side
        face, answer = row[side], row[1 - side]
        is_dictated = is_only_sound(self._material.side(face)) or (face == answer and not self._deck.faces[face])
        others = [right for right in self._rights_of(face, side) if right != answer]
        return PaperQuestion(side, face, answer, [answer, *others], is_dictated)

    def _hardness_to_write(self, face: int) -> int:
        side = self._material.side(face)
        if is_only_sound(side):
            return 2
        return int("drawing" in side or not self._senses.shown_text(face))

    def _rights_of(self, face: int, side: int) -> list[int]:
        if 2 * face + side not in self._rights:
            rights = list(self._partners[face])
            for sense in self._bare_senses(face):
                rows = [self._deck.pairs[place] for place in self._places[side].get(sense, [])]
                rights += [row[1 - side] for row in rows if self._senses.are_alike(face, row[side], True)]
            self._rights[2 * face + side] = [right for right in dict.fromkeys(rights) if right != face]
        return self._rights[2 * face + side]

    def _bare_senses(self, face: int) -> list[str]:
        """Two faces can be alike only if they share one, which saves comparing each with every other."""
        text = self._senses.shown_text(face)
        return values_in(text) or [BRACKETS.replace(sense, "").strip() or sense for sense in senses_in(text) if sense]
