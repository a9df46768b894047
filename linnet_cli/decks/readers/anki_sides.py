"""Which of a note's fields are its two sides. Its card's templates say which are asked and which answer."""

import re
from dataclasses import dataclass
from functools import cache

from game_py.imports.cloze import has_gaps
from game_py.imports.furigana import from_brackets
from game_py.imports.html_cells import parse_html
from game_py.lists.column_names import meaning_of
from game_py.lists.pair_checks import are_mostly_alike
from game_py.lists.rows import spread
from linnet_cli.decks.readers.anki_collection import AnkiNote, CardType

SAMPLE = 60
PLACEHOLDER = re.compile(r"\{\{\s*([#^/]?)([^{}]*?)\s*\}\}")
UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)|<[a-z][^<>]*>", re.IGNORECASE | re.DOTALL)
ASIDE = re.compile(r"example|sentence|note|hint|extra|info|index|rank|\bid\b|source|pinyin|reading", re.IGNORECASE)
READING_FILTERS = ("furigana", "kanji", "kana")


@dataclass(frozen=True)
class Shown:
    """A field, where a template shows it."""

    column: int
    style: str = ""  # Of its readings.
    is_typed: bool = False  # The learner types it, so it is the answer.


class SideChooser:
    """For the notes of one card type."""

    def __init__(self, kind: CardType, notes: list[AnkiNote]) -> None:
        self._kind = kind
        self._sample = [_padded(note) for note in spread(notes, SAMPLE)]
        self._chosen = cache(self._choose)
        self._texts = cache(self._read_texts)

    def sides(self, note: AnkiNote) -> tuple[list[int], list[str]]:
        """The fields' places, and their HTML. A sentence with gaps holds both sides."""
        fields = _padded(note)
        for column, field in enumerate(fields):
            if has_gaps(field):
                return [column], [from_brackets(field), ""]
        chosen = self._chosen(tuple(bool(field.strip()) for field in fields))
        cells = [from_brackets(fields[each.column], each.style) for each in chosen]
        return [each.column for each in chosen], [*cells, "", ""][:2]

    def _choose(self, filled: tuple[bool, ...]) -> list[Shown]:
        """Where the templates show too little, as when a script draws the card, any field may serve."""
        asked, answered = (self._shown(template, filled) for template in (self._kind.front, self._kind.back))
        every = [Shown(column) for column in range(len(filled))]
        fronts = [each for each in asked if not each.is_typed]
        front = self._best(fronts or every, filled)
        if front is None:
            return []
        # A script or a style may hide on the front what the back then reveals.
        typed, others = [each for each in asked if each.is_typed], [each.column for each in fronts]
        for backs in (typed, [each for each in answered if each.column not in others], answered + fronts, every):
            if backs := [each for each in backs if each.column != front.column]:
                back = self._best(backs, filled, front)
                return [front, back] if back else [front]
        return [front]

    def _shown(self, template: str, filled: tuple[bool, ...]) -> list[Shown]:
        columns = {name: column for column, name in enumerate(self._kind.fields)}
        shown = []
        conditions: list[bool] = []
        for sign, inside in PLACEHOLDER.findall(UNSEEN.sub("", template)):
            *filters, name = [part.strip() for part in inside.split(":")]
            if sign == "/":
                del conditions[-1:]
            elif sign:
                conditions.append((name in columns and filled[columns[name]]) == (sign == "#"))
            elif name in columns and all(conditions) and not any(each.startswith(("hint", "tts")) for each in filters):
                style = next((each for each in filters if each in READING_FILTERS), "")
                shown.append(Shown(columns[name], style, "type" in filters))
        return shown

    def _best(self, shown: list[Shown], filled: tuple[bool, ...], front: Shown | None = None) -> Shown | None:
        """The first of those with least against them."""
        return min(
            [each for each in shown if filled[each.column]], key=lambda each: self._flaws(each, front), default=None
        )

    def _flaws(self, shown: Shown, front: Shown | None) -> tuple[bool, ...]:
        """The gravest comes first."""
        texts = self._texts(shown)
        values = [fields[shown.column] for fields in self._sample if fields[shown.column].strip()]
        name = self._kind.fields[shown.column] if shown.column < len(self._kind.fields) else ""
        pairs = [[one, other] for one, other in zip(self._texts(front), texts, strict=True) if other] if front else []
        repeats_front = are_mostly_alike(pairs)
        is_a_label = len(set(values)) * 3 < len(values) or len(set(values)) == 1 < len(values)
        has_no_words = sum(map(bool, texts)) * 2 <= len(values)
        is_sparse = len(values) * 2 < len(self._sample)
        return (
            repeats_front,
            is_a_label,
            has_no_words,
            is_sparse,
            meaning_of(name) == "other" or bool(ASIDE.search(name)),
        )

    def _read_texts(self, shown: Shown) -> list[str]:
        return [parse_html(from_brackets(fields[shown.column], shown.style)).text for fields in self._sample]


def _padded(note: AnkiNote) -> list[str]:
    count = len(note.kind.fields) or 2
    return (note.fields + [""] * count)[:count]
