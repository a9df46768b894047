"""Warnings about a deck that will play, but not as well as it could."""

from collections.abc import Callable

from game_py.lists.pair_checks import repeats_in_units, side_advice
from game_py.lists.rows import Note
from game_py.schema import Unit
from linnet_cli.decks import wording
from linnet_cli.decks.model import Pair


def advise(pairs: list[Pair], place: Callable[[int], str], units: list[Unit]) -> list[str]:
    """`place` says where a pair came from, given its number."""
    notes = []
    for note in repeats_in_units([[one.id, other.id] for one, other in pairs], units):
        values = {**note.values, "text": pairs[note.line - 1][note.values.get("side", 0)].label}
        if note.kind == "duplicate":
            values["earlier"] = place(note.values["earlier"])
        notes.append(Note(note.kind, note.line, **values))
    seen = set()
    for number, pair in enumerate(pairs, 1):
        for face in pair:
            if face.id not in seen:
                seen.add(face.id)
                notes += side_advice(number, face.as_side())
    return wording.grouped((note.kind, wording.advice(note, place(note.line))) for note in notes)
