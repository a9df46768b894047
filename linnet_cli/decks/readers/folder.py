"""Reads a folder of pictures, of sounds, or of both. `cat.mp3` goes with `cat.jpg`."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from game_py.imports.pairing import FileCard, comparable, file_cards, file_units, is_hidden
from game_py.lists.file_names import is_file_name, is_picture_name, is_sound_name, spoken_name, stem
from game_py.lists.rows import ListRow, ListTable
from linnet_cli.decks.files import MAX_ARCHIVE_ENTRIES, MediaFile, NoFiles, on_disk
from linnet_cli.decks.mends import MendableError
from linnet_cli.decks.origin import Origin, one_line
from linnet_cli.decks.reader_contract import Cell, Sheet
from linnet_cli.decks.readers import detection
from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import ListOptions

MOST_LOOKED_AT = 200
UNITS_SEEN = "It has subfolders of pictures or sounds. --units makes a unit of each."


@dataclass(frozen=True)
class FolderOrigin(Origin):
    """Its rows are known by their files' names."""

    names: list[str] = field(default_factory=list, compare=False)

    def place(self, line: int) -> str:
        return self.names[line - 1]

    def fault(self, line: int, message: str) -> LinnetError:
        return LinnetError(str(super().fault(line, message)), file=self.file)


def read_folder(folder: Path, options: ListOptions) -> list[Sheet]:
    origin = Origin(str(folder), folder)
    detection.check_options(origin, detection.FOLDER, options)
    if options.wants_units:
        paths = list(islice(_files_under(folder), MAX_ARCHIVE_ENTRIES + 1))
        if len(paths) > MAX_ARCHIVE_ENTRIES:
            raise origin.error(f"has more than {MAX_ARCHIVE_ENTRIES:,} files in it. Name a smaller folder.")
        return album(origin, {path.relative_to(folder).as_posix(): on_disk(path, path.name) for path in paths}, options)
    entries = {entry.name + "/" * entry.is_dir(): entry for entry in folder.iterdir() if not is_hidden(entry.name)}
    inner = (path for name, entry in entries.items() if name.endswith("/") for path in _files_under(entry))
    has_units = any(is_file_name(path.name) for path in islice(inner, MOST_LOOKED_AT))
    return album(origin, {name: on_disk(entry, name) for name, entry in entries.items()}, options, has_units)


def album(origin: Origin, files: dict[str, MediaFile], options: ListOptions, has_units: bool = False) -> list[Sheet]:
    """The files are by their paths. `has_units` says that there are more in subfolders."""
    pictures, sounds = [path for path in files if is_picture_name(path)], [p for p in files if is_sound_name(p)]
    needs_both = options.pair_with == "sound"
    units = file_units(pictures, sounds, stem(origin.name), needs_both)
    hint = [UNITS_SEEN] if (units or has_units) and not options.wants_units else []
    if not (units and options.wants_units):
        units = [("", file_cards(pictures, sounds, needs_both))]
    cards = [card for _, each in units for card in each]
    if len(cards) < 2:
        state = "has only one pair" if cards else "is empty of pairs"
        mend = "Put at least two pictures or sounds in it, or name a word list's file."
        raise MendableError(origin.error(f"{state}. {mend}"), [{"units": True}] if hint else [])
    if needs_both and not (pictures and sounds):
        raise origin.error("needs pictures and sounds for --pair-with sound, named alike: cat.jpg and cat.mp3.")
    used = {path for card in cards for path in (card.picture, card.sound)}
    unused = sorted((files[path] for path in files if path not in used), key=lambda file: comparable(file.name))
    notes = _skipped([file for file in unused if not is_sound_name(file.name)], "not a picture that Linnet can read")
    notes += _skipped([file for file in unused if is_sound_name(file.name)], "no picture has the same name")
    sheets = [_sheet(origin, title, each, files, options.pair_with) for title, each in units]
    sheets[0].notes.extend(notes + hint)
    return sheets


def _files_under(folder: Path) -> Iterator[Path]:
    for top, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        yield from (Path(top, name) for name in sorted(names) if not is_hidden(name))


def _sheet(origin: Origin, title: str, cards: list[FileCard], files: dict[str, MediaFile], way: str | None) -> Sheet:
    cells = [Cell("", files.get(card.picture), files.get(card.sound)) for card in cards]
    rows = [ListRow(number, _pair(cell, way)) for number, cell in enumerate(cells, 1)]
    named = FolderOrigin(origin.name, origin.file, names=[str(cell) for cell in cells])
    return Sheet(named, ListTable(rows, names=[]), NoFiles(), title=title)


def _pair(card: Cell, pair_with: str | None) -> list[str]:
    if pair_with == "name":
        return [card, Cell(spoken_name(card))]
    if pair_with == "sound":
        lack = Cell(str(card), fault="there is no sound with the same name. Add one, or remove the picture.")
        return [Cell(picture=card.picture), Cell(sound=card.sound) if card.sound else lack]
    return [card, card]


def _skipped(files: list[MediaFile], reason: str) -> list[str]:
    more = f" and {len(files) - 1} more" if len(files) > 1 else ""
    return [f"Skipped {one_line(files[0].name).rstrip('/')}{more}: {reason}."] if files else []
