"""The notes in an Anki collection's database, old or new, each with what its first card is made from."""

import io
import json
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from linnet_cli.decks.origin import one_line

# A card in a filtered deck remembers its own.
NOTES = """
    select mid, coalesce(cast(flds as text), ''), case odid when 0 then did else odid end, min(cast(ord as integer))
    from notes left join cards on nid = notes.id group by notes.id order by notes.id
"""


class CollectionError(Exception):
    """It is not what Anki writes."""


@dataclass(frozen=True)
class CardType:
    """One of a note type's kinds of card."""

    name: str  # Of the note type.
    fields: tuple[str, ...]
    front: str = ""  # The templates.
    back: str = ""


@dataclass(frozen=True)
class AnkiNote:
    deck: str
    kind: CardType
    fields: list[str]


def read_notes(database: bytes) -> list[AnkiNote]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "collection")  # SQLite cannot open Anki's databases from memory.
        path.write_bytes(database)
        with closing(sqlite3.connect(path)) as db:
            db.create_collation(
                "unicase", lambda one, other: (one.lower() > other.lower()) - (one.lower() < other.lower())
            )
            tables = {name for (name,) in db.execute("select name from sqlite_master where type = 'table'")}
            if not {"notes", "cards", "col"} <= tables:
                raise CollectionError
            kinds, decks = _new_schema(db) if {"fields", "decks"} <= tables else _old_schema(db)
            return [
                AnkiNote(
                    decks.get(str(deck), "Default"), _card_type(kinds.get(str(kind), []), card or 0), text.split("\x1f")
                )
                for kind, text, deck, card in db.execute(NOTES)
            ]


def protobuf_strings(message: bytes) -> Iterator[bytes]:
    """The strings that a message begins with: an index's entries, an entry's name, or a card's two templates."""
    stream = io.BytesIO(message)
    while stream.read(1) in (b"\x0a", b"\x12"):
        size = shift = 0
        while (byte := int.from_bytes(stream.read(1))) & 0x80:
            size, shift = size | (byte & 0x7F) << shift, shift + 7
        yield stream.read(min(size | byte << shift, len(message)))


def _card_type(kinds: list[CardType], number: int) -> CardType:
    """A cloze type has one, whatever the gap's number."""
    return kinds[min(number, len(kinds) - 1)] if kinds else CardType("", ())


def _card_types(name: str, fields: list[str], templates: list[list[str]]) -> list[CardType]:
    return [CardType(name, tuple(map(one_line, fields)), *sides[:2]) for sides in templates or [[]]]


def _new_schema(db: sqlite3.Connection) -> tuple[dict[str, list[CardType]], dict[str, str]]:
    kinds = {}
    for key, name in db.execute("select id, name from notetypes").fetchall():
        fields = db.execute("select name from fields where ntid = ? order by ord", [key])
        configs = db.execute("select config from templates where ntid = ? order by ord", [key])
        templates = [[side.decode() for side in protobuf_strings(config)] for (config,) in configs]
        kinds[str(key)] = _card_types(name, [field for (field,) in fields], templates)
    return kinds, {str(key): str(name).replace("\x1f", "::") for key, name in db.execute("select id, name from decks")}


def _old_schema(db: sqlite3.Connection) -> tuple[dict[str, list[CardType]], dict[str, str]]:
    row = db.execute("select cast(models as text), cast(decks as text) from col").fetchone() or ("", "")
    models, decks = (_field({"all": json.loads(text or "")}, "all", dict) for text in row)
    kinds = {
        key: _card_types(
            _field(model, "name", str),
            [_field(field, "name", str) for field in _field(model, "flds", list)],
            [[_field(card, "qfmt", str), _field(card, "afmt", str)] for card in _field(model, "tmpls", list)],
        )
        for key, model in models.items()
    }
    return kinds, {key: _field(deck, "name", str) for key, deck in decks.items()}


def _field(entry: object, name: str, kind: type) -> Any:
    value = entry.get(name, kind()) if isinstance(entry, dict) else None
    if not isinstance(value, kind):
        raise CollectionError
    return value
