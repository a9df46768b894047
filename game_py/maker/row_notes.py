"""The packer's notes, sorted by the row that it concerns."""

from collections.abc import Iterator

from game_py.cards.fractions import has_fraction
from game_py.cards.number_doubts import ambiguous, valued
from game_py.cards.numbers import GROUPED
from game_py.document.limits import FEWEST_PAIRS, MAX_CELL_LENGTH
from game_py.lists.file_names import is_file_name
from game_py.lists.maths_checks import equal_values, is_latex
from game_py.lists.pair_checks import PLAINLY_HTML, finding_repeats, repeats_in_units, side_advice
from game_py.lists.rows import Note
from game_py.maker.draft import Draft, DraftRow
from game_py.maker.side_edits import is_plain
from game_py.plumbing import Pattern

OTHER_MARKUP = Pattern(r"\[sound:|\{\{c[0-9]+::|^\*[^ ].*[^ ]\*$|\*\*[^ *][^*]*\*\*")  # Anki's and Markdown's.
ROWS_A_STEP = 25


class RowNotes:
    def __init__(self, draft: Draft, typing_in: int = 0, decimal: str = ".") -> None:
        """The row that is being typed in is not yet told that it lacks a side. `decimal` is the game's language's."""
        self._draft, self._typing_in, self._decimal = draft, typing_in, decimal
        self.by_key: dict[int, list[Note]] = {}
        self.has_fractions = False

    def steps(self) -> Iterator[float]:
        draft = self._draft
        pairs: list[DraftRow] = []
        numbers, ids, number = [], [], 0
        for place, row in enumerate(draft.rows):
            own, pair_ids, is_fraction = row.fact("notes", _own_notes)
            number += row.title is None
            if pair_ids:
                pairs.append(row)
                numbers.append(number)
                ids.append(pair_ids)
            if own and (pair_ids or row.key != self._typing_in):
                self.by_key[row.key] = own
            self.has_fractions = self.has_fractions or is_fraction
            if place % ROWS_A_STEP == 0:
                yield place / len(draft.rows)
        yield 1
        units = draft.units()
        repeated = repeats_in_units(ids, units) if units else []
        yield from finding_repeats([] if units else ids, repeated)
        for note in repeated:
            row = pairs[note.line - 1]
            if note.kind == "duplicate":
                self._add(row, Note("duplicate", number=numbers[note.values["earlier"] - 1]))
            else:
                text = row.pair()[note.values["side"]]["label"]
                self._add(
                    row, Note(note.kind, text=text, **({"name": note.values["first"]} if note.kind != "shared" else {}))
                )
        yield 1
        if draft.options["fractions"]:
            for place, text in ambiguous(draft.pairs(), self._decimal):
                self._add(pairs[place], Note("ambiguous_number", text=text))
        elif self.has_fractions:
            values = []
            for pair in valued(draft.pairs(), self._decimal):
                values.append(pair)
                yield 1
            for note in equal_values(values):
                self._add(pairs[note.line - 1], note)
        headings = [row for row in draft.rows if row.title is not None]
        titles = [unit["title"] for unit in units]
        for row, unit in zip(headings[::-1], units[::-1]):  # noqa: B905
            if len(unit["pairs"]) < FEWEST_PAIRS and row.key != self._typing_in:
                self._add(row, Note("small_unit"))
            elif unit["title"] and titles.count(unit["title"]) > 1:
                self._add(row, Note("same_title"))

    def _add(self, row: DraftRow, note: Note) -> None:
        self.by_key[row.key] = [*self.by_key.get(row.key, []), note]


def has_latex(draft: Draft) -> bool:
    texts = [side["label"] for pair in draft.pairs() for side in pair if "math" not in side]
    return is_latex("\n".join(texts)) and any(map(is_latex, texts))


def _own_notes(row: DraftRow) -> tuple[list[Note], list[str], bool]:
    """With its sides' ids, if it is a pair, and whether it has a fraction."""
    pair = row.pair()
    if not pair:
        if any(len(side["label"]) > MAX_CELL_LENGTH for side in row.sides):
            return [Note("cell_too_long", most=MAX_CELL_LENGTH)], [], False
        return [] if row.is_blank() or row.is_heading() else [Note("no_partner")], [], False
    notes = []
    for side in pair[:1] if row.mirrors() else pair:
        label = side["label"]
        if is_plain(side) and is_file_name(label):
            notes.append(Note("names_file", text=label))
        elif "math" not in side and is_latex(label):
            notes.append(Note("latex"))
        elif PLAINLY_HTML.search(label) or OTHER_MARKUP.search(label):
            notes.append(Note("markup", text=label))
        else:
            notes += side_advice(0, side)
    return notes, row.ids(), any(_has_other_spellings(side["label"]) for side in pair)


def _has_other_spellings(text: str) -> bool:
    return has_fraction(text) or bool(GROUPED.search(text))
