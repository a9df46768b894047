"""The notes in an Anki collection's database, old or new, each with what its first card is made from."""

import io
import json
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from linnet_cli.decks.origin import one_line

# A card in a filtered deck remembers its own.
NOTES = """
    select mid, flds, case odid when 0 then did else odid end, min(ord)
    from notes left join cards on nid = notes.id group by notes.id order by notes.id
"""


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
                raise ValueError("no collection")
            kinds, decks = _new_schema(db) if {"fields", "decks"} <= tables else _old_schema(db)
            return [
                AnkiNote(decks.get(deck, "Default"), _card_type(kinds.get(kind, []), card or 0), text.split("\x1f"))
                for kind, text, deck, card in db.execute(NOTES)
            ]


def protobuf_strings(message: bytes) -> Iterator[bytes]:
    """The strings that a message begins with: an index's entries, an entry's name, or a card's two templates."""
    stream = io.BytesIO(message)
    while stream.read(1) in (b"\x0a", b"\x12"):
        size = shift = 0
        while (byte := stream.read(1)[0]) & 0x80:
            size, shift = size | (byte & 0x7F) << shift, shift + 7
        yield stream.read(size | byte << shift)


def _card_type(kinds: list[CardType], number: int) -> CardType:
    """A cloze type has one, whatever the gap's number."""
    return kinds[min(number, len(kinds) - 1)] if kinds else CardType("", ())


def _card_types(name: str, fields: list[str], templates: list[list[str]]) -> list[CardType]:
    return [CardType(name, tuple(map(one_line, fields)), *sides[:2]) for sides in templates or [[]]]


def _new_schema(db: sqlite3.Connection) -> tuple[dict[int, list[CardType]], dict[int, str]]:
    kinds = {}
    for key, name in db.execute("select id, name from notetypes").fetchall():
        fields = db.execute("select name from fields where ntid = ? order by ord", [key])
        configs = db.execute("select config from templates where ntid = ? order by ord", [key])
        templates = [[side.decode() for side in protobuf_strings(config)] for (config,) in configs]
        kinds[key] = _card_types(name, [field for (field,) in fields], templates)
    return kinds, {key: name.replace("\x1f", "::") for key, name in db.execute("select id, name from decks")}


def _old_schema(db: sqlite3.Connection) -> tuple[dict[int, list[CardType]], dict[int, str]]:
    models, decks = map(json.loads, db.execute("select models, decks from col").fetchone())
    kinds = {
        int(key): _card_types(
            model.get("name", ""),
            [field["name"] for field in model["flds"]],
            [[card.get("qfmt", ""), card.get("afmt", "")] for card in model.get("tmpls", [])],
        )
        for key, model in models.items()
    }
    return kinds, {int(key): deck["name"] for key, deck in decks.items()}
