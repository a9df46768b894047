"""The packer's advice, sorted by the row that it concerns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.document.sides import side_id
from game_py.lists.advice import PLAINLY_HTML, repeats, side_advice
from game_py.lists.names import is_file_name
from game_py.lists.rows import Note
from game_py.maker.side_edits import is_plain
from game_py.plumbing import Pattern

if TYPE_CHECKING:
    from game_py.maker.draft import Draft, DraftRow

OTHER_MARKUP = Pattern(r"\[sound:|\{\{c[0-9]+::|^\*[^ ].*[^ ]\*$|\*\*[^ *][^*]*\*\*")  # Anki's and Markdown's.


def advise(draft: Draft, typing_in: int = 0) -> dict[int, list[Note]]:
    """By the row's key. The row that is being typed in is not yet told that it lacks a side."""
    advice: dict[int, list[Note]] = {}
    places, ids = [], []
    for place, row in enumerate(draft.rows):
        own, pair_ids = row.fact("advice", _own_advice)
        if pair_ids:
            places.append(place)
            ids.append(pair_ids)
        if own and (pair_ids or row.key != typing_in):
            advice[row.key] = own
    for note in repeats(ids):
        row = draft.rows[places[note.line - 1]]
        if note.kind == "duplicate":
            said = Note("duplicate", number=places[note.values["earlier"] - 1] + 1)
        else:
            said = Note(note.kind, text=row.pair()[note.values["side"]]["label"])
        advice[row.key] = [*advice.get(row.key, []), said]
    return advice


def _own_advice(row: DraftRow) -> tuple[list[Note], list[str]]:
    """With its sides' ids, if it is a pair."""
    pair = row.pair()
    if not pair:
        return [] if row.is_blank() else [Note("no_partner")], []
    notes = []
    for side in pair[:1] if row.mirrors() else pair:
        if is_plain(side) and is_file_name(side["label"]):
            notes.append(Note("names_file", text=side["label"]))
        elif PLAINLY_HTML.search(side["label"]) or OTHER_MARKUP.search(side["label"]):
            notes.append(Note("markup", text=side["label"]))
        else:
            notes += side_advice(0, side)
    return notes, [side_id(pair[0]), side_id(pair[1])]
