"""Marks a typed answer as a fair teacher would, against every right answer that the deck has for its question."""

from game_py.activities.spelling import LETTERS, Spelling, writings_of
from game_py.cards.numbers import decimal_in, value_of
from game_py.cards.senses import LETTER, Senses, senses_in, tidied, values_in
from game_py.plumbing import Pattern

LONGEST = 40
TYPABLE = Pattern(f"{LETTER}|[0-9]")
RUN = Pattern(f"(?:{LETTER}|[0-9])+")
LABELS_SAMPLED = 100
MOST_RIVALS = 60


class Marked:
    def __init__(self, is_right: bool, is_nearly: bool = False, taken_for: int | None = None) -> None:
        self.is_right = is_right
        self.is_nearly = is_nearly
        self.taken_for = taken_for  # The place of the pair whose answer it is instead.


class Marker:
    """`side` is the one that is asked."""

    def __init__(self, senses: Senses, languages: list[str], decimal: str) -> None:
        self._senses, self._deck = senses, senses.deck
        sampled = [self._deck.pairs[place] for place in range(min(len(self._deck.pairs), LABELS_SAMPLED))]
        self._spellings = [
            Spelling(languages[side] if languages else "", [self._deck.labels[row[side]] for row in sampled])
            for side in (0, 1)
        ]
        self._decimal = decimal_in([self._deck.labels[face] for row in sampled for face in row], decimal)
        self._small_labels: list[str] = []

    def can_type(self, place: int, side: int) -> bool:
        """Short text or a plain number, which the question does not show already."""
        senses, question, answer = self._senses, self._deck.pairs[place][side], self._deck.pairs[place][1 - side]
        text = senses.shown_text(answer)
        if text == senses.shown_text(question) or not TYPABLE.search(text) or len(LETTERS.find_all(text)) > LONGEST:
            return False
        return senses.kind_of(answer) != "math" or bool(values_in(text))

    def mark(self, place: int, side: int, typed: str) -> Marked:
        deck, spelling, text = self._deck, self._spellings[1 - side], tidied(typed) or typed
        question, own = deck.pairs[place][side], deck.labels[deck.pairs[place][1 - side]]
        rights, rivals = [self._senses.shown_text(face) for face in deck.partners[question]], []
        for other in self._rows_with(typed) + self._rows_with(own):
            row = deck.pairs[other]
            if self._senses.are_alike(question, row[side], True):
                rights.append(self._senses.shown_text(row[1 - side]))
            elif self._is_written(text, deck.labels[row[1 - side]], spelling) and other not in rivals:
                rivals.append(other)
        rights = [right for right in rights if right]
        writings = [writing for right in rights for writing in writings_of(right)]
        if any(spelling.exact(text) == spelling.exact(writing) for writing in writings):
            return Marked(True)
        taken_for = rivals[0] if rivals else None
        if values_in(own):
            is_copied = text == tidied(self._senses.shown_text(question))
            is_equal = any(
                value in self._values_of(right) for right in rights for value in values_in(typed.rstrip(" ."))
            )
            return Marked(True) if is_equal and not is_copied else Marked(False, False, taken_for)
        accepted = {form for writing in writings for form in spelling.loose(writing)}
        if spelling.loose(text) & accepted or all(spelling.loose(sense) & accepted for sense in senses_in(typed)):
            is_anothers = any(
                self._is_written(text, deck.labels[deck.pairs[other][1 - side]], spelling, True) for other in rivals
            )
            return Marked(False, False, taken_for) if is_anothers or self._breaks_case(text, own) else Marked(True)
        is_nearly = not rivals and any(spelling.is_nearly(text, writing) for writing in writings)
        return Marked(False, is_nearly, taken_for)

    def _values_of(self, label: str) -> list[str]:
        """The deck shows how its author writes 1,000. A pupil may write it either way."""
        return [value_of(label, self._decimal)] if self._decimal else values_in(label)

    def _is_written(self, text: str, label: str, spelling: Spelling, exactly: bool = False) -> bool:
        if exactly:
            return any(spelling.exact(text) == spelling.exact(writing) for writing in writings_of(label))
        return any(spelling.loose(text) & spelling.loose(writing) for writing in writings_of(label))

    def _breaks_case(self, text: str, own: str) -> bool:
        """Case matters where two cards differ by it alone."""
        labels = [self._deck.labels[face] for place in self._rows_with(own) for face in self._deck.pairs[place]]
        return text != tidied(own) and any(label != own and label.lower() == own.lower() for label in labels)

    def _rows_with(self, text: str) -> list[int]:
        """Some of the pairs whose cards hold its longest word, with the shortest first. Few others could be it."""
        deck, word = self._deck, max(RUN.find_all(text.lower()) or [text], key=len)
        if not self._small_labels:
            self._small_labels = [f"{deck.labels[row[0]]}\n{deck.labels[row[1]]}".lower() for row in deck.pairs]
        found = [(len(labels), place) for place, labels in enumerate(self._small_labels) if word in labels]
        return [place for _, place in sorted(found)[:MOST_RIVALS]]
