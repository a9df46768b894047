"""Reads Anki's packages, old and new. A note's fields are its columns, and decks are sheets."""

import io
import json
import sqlite3
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from game_py.lists.columns import are_by_name
from game_py.lists.headings import meaning_of
from game_py.lists.rows import ListRow, ListTable
from linnet_cli.decks.files import MediaFile, comparable
from linnet_cli.decks.limits import MAX_ENTRY_BYTES
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.origin import megabytes, one_line
from linnet_cli.decks.readers import cloze, markup
from linnet_cli.decks.readers.archive import DAMAGED, Archive
from linnet_cli.decks.sheet import Sheet, Source, choose_sheet, filled_rows

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# The first that is there is the real one. The others hold a note that asks for a newer Anki.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
ZSTD = b"\x28\xb5\x2f\xfd"
# A card in a filtered deck remembers its own.
NOTES = """
    select mid, flds, (select case odid when 0 then did else odid end from cards where nid = notes.id order by ord)
    from notes order by id
"""


@dataclass(frozen=True)
class Note:
    deck: str
    names: tuple[str, ...]
    fields: list[str]


def read(source: Source, options: ListOptions) -> Sheet:
    archive = Archive(source)
    origin = replace(source.origin, unit="note")
    with origin.blamed(DAMAGED):
        notes = _notes(_inflated(archive, next(name for name in COLLECTIONS if name in archive.names)))
        files = _Media(archive)

    def load(deck: str) -> Sheet:
        chosen = [note for note in notes if f"{note.deck}::".startswith(f"{deck}::")]
        names, cells = _columns(chosen, options.columns)
        rows = cloze.with_gaps_as_pairs(filled_rows(origin, enumerate(cells, 1)))
        table, left_out = markup.read_cells(ListTable(rows, names=names, front_first=True), origin, files, is_html=True)
        return Sheet(origin, table, files, left_out)

    decks = _decks([note.deck for note in notes])
    # A deck inside another is also known by its own name.
    wanted = [deck for deck in decks if comparable(deck.rpartition("::")[2]) == comparable(str(options.sheet))]
    sheet = wanted[0] if len(wanted) == 1 and options.sheet not in decks else options.sheet
    return choose_sheet(origin, [(deck, deck) for deck in decks], sheet, load, "deck")


def _decks(names: list[str]) -> list[str]:
    """Those that hold notes, and any that gather several of them."""
    paths = {tuple(name.split("::")) for name in names}
    parents = Counter(path[:depth] for path in paths for depth in range(1, len(path)))
    return ["::".join(path) for path in sorted(paths | {path for path, count in parents.items() if count > 1})]


def _columns(notes: list[Note], wanted: str | None) -> tuple[list[str], list[list[str]]]:
    """Notes of several types line up by position, unless columns were asked for by name."""
    types = [names for names, _ in Counter(note.names for note in notes).most_common()]
    if wanted is None and len(types) > 1:
        # An index or a sound may come first in one type and not in another.
        order = {names: sorted(range(len(names)), key=lambda at: meaning_of(names[at]) == "other") for names in types}
        cells = [
            [note.fields[at] for at in order[note.names] if at < len(note.fields)] or note.fields for note in notes
        ]
        return [types[0][at] for at in order[types[0]]], cells
    if not are_by_name(wanted or "", [ListRow(0, list(names)) for names in types]):
        return list(types[0]), [note.fields for note in notes]
    names = list(dict.fromkeys(name for each in types for name in each))
    named = [dict(zip(note.names, note.fields, strict=False)) for note in notes]
    return names, [[fields.get(name, "") for name in names] for fields in named]


def _notes(database: bytes) -> list[Note]:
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
            fields, decks = _new_names(db) if {"fields", "decks"} <= tables else _old_names(db)
            return [
                Note(decks.get(deck, "Default"), tuple(map(one_line, fields.get(kind, []))), text.split("\x1f"))
                for kind, text, deck in db.execute(NOTES)
            ]


def _new_names(db: sqlite3.Connection) -> tuple[dict[int, list[str]], dict[int, str]]:
    """Those of each note type's fields, and of each deck."""
    fields: dict[int, list[str]] = {}
    for kind, name in db.execute("select ntid, name from fields order by ntid, ord"):
        fields.setdefault(kind, []).append(name)
    return fields, {deck: name.replace("\x1f", "::") for deck, name in db.execute("select id, name from decks")}


def _old_names(db: sqlite3.Connection) -> tuple[dict[int, list[str]], dict[int, str]]:
    kinds, decks = map(json.loads, db.execute("select models, decks from col").fetchone())
    fields = {int(key): [each["name"] for each in kind["flds"]] for key, kind in kinds.items()}
    return fields, {int(key): deck["name"] for key, deck in decks.items()}


class _Media:
    """The package's files are numbered, and an index has their names."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        index = _inflated(archive, "media") if "media" in archive.names else b""
        if index.startswith(b"{"):
            names = json.loads(index)
        else:
            names = {str(at): next(_strings(entry)).decode() for at, entry in enumerate(_strings(index))}
        self._entries = {comparable(name): entry for entry, name in names.items() if entry in archive.names}

    def find(self, name: str) -> MediaFile | None:
        entry = self._entries.get(comparable(name))
        if entry is None:
            return None
        return MediaFile(
            one_line(name), self._archive.origin_of(name), lambda: io.BytesIO(_inflated(self._archive, entry))
        )


def _inflated(archive: Archive, name: str) -> bytes:
    content = archive.read(name)
    if not content.startswith(ZSTD):
        return content
    with archive.origin.blamed(DAMAGED):
        content = zstd.ZstdFile(io.BytesIO(content)).read(MAX_ENTRY_BYTES + 1)
    if len(content) > MAX_ENTRY_BYTES:
        raise archive.origin_of(name).error(f"inflates to over {megabytes(MAX_ENTRY_BYTES)}. Export fewer notes.")
    return content


def _strings(message: bytes) -> Iterator[bytes]:
    """The leading run of a protobuf message's field 1: the index's entries, or an entry's name."""
    stream = io.BytesIO(message)
    while stream.read(1) == b"\x0a":
        size = shift = 0
        while (byte := stream.read(1)[0]) & 0x80:
            size, shift = size | (byte & 0x7F) << shift, shift + 7
        yield stream.read(size | byte << shift)
