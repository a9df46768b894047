"""Reads Anki's packages, old and new. A note's fields are its columns, and decks are sheets or units."""

import io
import json
import sqlite3
import sys
from collections import Counter, defaultdict
from dataclasses import replace

from game_py.document.limits import MAX_ROWS, SPARE_ROWS
from game_py.imports.cloze import with_gaps_as_pairs
from game_py.imports.furigana import from_brackets
from game_py.imports.pairing import comparable
from game_py.lists.columns import are_by_name
from game_py.lists.rows import ListRow, ListTable
from game_py.lists.unit_names import in_counting_order, short_titles
from linnet_cli.decks.files import MAX_ENTRY_BYTES, MediaFile
from linnet_cli.decks.origin import megabytes, one_line, quoted
from linnet_cli.decks.reader_contract import Sheet, Source, choose_sheet, filled_rows
from linnet_cli.decks.readers import marked_up_cells
from linnet_cli.decks.readers.anki_collection import AnkiNote, CardType, CollectionError, protobuf_strings, read_notes
from linnet_cli.decks.readers.anki_sides import SideChooser
from linnet_cli.decks.readers.archive import DAMAGED, Archive
from linnet_cli.options.keywords import ListOptions

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# The first that is there is the real one. The others hold a note that asks for a newer Anki.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
ZSTD = b"\x28\xb5\x2f\xfd"
MOST_NAMED = 6


def read(source: Source, options: ListOptions) -> Sheet:
    archive = Archive(source)
    origin = replace(source.origin, unit="note")
    collection = next((name for name in COLLECTIONS if name in archive.names), COLLECTIONS[0])
    with origin.blamed(DAMAGED, sqlite3.Error, CollectionError):
        notes, files = read_notes(_inflated(archive, collection)), _Media(archive)

    def load(deck: str) -> Sheet:
        chosen = [note for note in notes if not deck or f"{note.deck}::".startswith(f"{deck}::")]
        if options.wants_units:
            chosen.sort(key=lambda note: in_counting_order(note.deck))
        names, cells, used = _columns(chosen[: MAX_ROWS + SPARE_ROWS + 1], options)
        rows = with_gaps_as_pairs(filled_rows(origin, enumerate(cells, 1)))
        if options.columns is None:  # Each gap's pair is in its note's unit.
            rows = [ListRow(row.line, row.cells[:2] + cells[row.line - 1][2:]) for row in rows]
        unit_of = dict(enumerate(short_titles([note.deck for note in chosen], "::"), 1))
        table = ListTable(rows, names=names, front_first=True, unit_of=unit_of)
        table, left_out = marked_up_cells.read_cells(table, origin, files, is_html=True)
        return Sheet(origin, table, files, used + left_out)

    if notes and options.wants_units and options.sheet is None:
        return load("")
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


def _columns(notes: list[AnkiNote], options: ListOptions) -> tuple[list[str], list[list[str]], list[str]]:
    """Their names, each note's cells, and what to tell the author."""
    if options.columns is not None:
        return *_every_field(notes, options.columns), []
    by_kind: dict[CardType, list[AnkiNote]] = defaultdict(list)
    for note in notes:
        by_kind[note.kind].append(note)
    choosers = {kind: SideChooser(kind, each) for kind, each in by_kind.items()}
    sides = [choosers[note.kind].sides(note) for note in notes]
    uses = Counter(
        (note.kind.name, note.kind.fields, tuple(name for at in columns for name in note.kind.fields[at : at + 1]))
        for note, (columns, _) in zip(notes, sides, strict=True)
    )
    names, cells = [*uses.most_common(1)[0][0][2], "", ""][:2], [pair for _, pair in sides]
    if (unit := options.unit_column) and unit not in names and any(unit in kind.fields for kind in by_kind):
        names, cells = [*names, unit], [[*pair, _field(note, unit)] for pair, note in zip(cells, notes, strict=True)]
    told = [_used(*use, count) for use, count in uses.most_common(MOST_NAMED) if use[2]]
    return names, cells, [" ".join([*told, "--columns picks others, and + joins several."])]


def _used(kind: str, fields: tuple[str, ...], used: tuple[str, ...], count: int) -> str:
    others = [quoted(name) for name in fields if name not in used]
    rest = f", and left out {', '.join(others[: MOST_NAMED * 2])}" if others else ""
    notes = f"{count:,} note{'s' * (count > 1)} of the type {quoted(kind)}"
    return f"Used {' and '.join(map(quoted, used))} from {notes}{rest}."


def _every_field(notes: list[AnkiNote], wanted: str) -> tuple[list[str], list[list[str]]]:
    """Notes of several types line up by position, unless columns were asked for by name."""
    types = [names for names, _ in Counter(note.kind.fields for note in notes).most_common()]
    if are_by_name(wanted, [ListRow(0, list(names)) for names in types]):
        names = list(dict.fromkeys(name for each in types for name in each))
        cells = [[_field(note, name) for name in names] for note in notes]
    else:
        names, cells = list(types[0]), [note.fields for note in notes]
    return names, [[from_brackets(cell) for cell in row] for row in cells]


def _field(note: AnkiNote, name: str) -> str:
    return "".join(note.fields[note.kind.fields.index(name) :][:1]) if name in note.kind.fields else ""


class _Media:
    """The package's files are numbered, and an index has their names."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        index = _inflated(archive, "media") if "media" in archive.names else b""
        if index.startswith(b"{"):
            names = json.loads(index)
        else:
            names = {
                str(at): next(protobuf_strings(entry), b"").decode() for at, entry in enumerate(protobuf_strings(index))
            }
        self._entries = {
            comparable(name): entry for entry, name in names.items() if entry in archive.names and isinstance(name, str)
        }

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
    with archive.origin.blamed(DAMAGED, zstd.ZstdError):
        content = zstd.ZstdFile(io.BytesIO(content)).read(MAX_ENTRY_BYTES + 1)
    if len(content) > MAX_ENTRY_BYTES:
        raise archive.origin_of(name).error(f"inflates to over {megabytes(MAX_ENTRY_BYTES)}. Export fewer notes.")
    return content
