"""Reads a folder of pictures, of sounds, or of both. `cat.mp3` goes with `cat.jpg`."""

from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from game_py.lists.names import is_picture_name, is_sound_name, spoken_name
from game_py.lists.rows import ListRow, ListTable
from linnet_cli.decks.files import MediaFile, NoFiles, comparable, is_hidden, on_disk
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.origin import Origin, one_line
from linnet_cli.decks.sheet import Cell, Sheet
from linnet_cli.errors import LinnetError


@dataclass(frozen=True)
class FolderOrigin(Origin):
    """Its rows are known by their files' names."""

    names: list[str] = field(default_factory=list, compare=False)

    def place(self, line: int) -> str:
        return self.names[line - 1]

    def fault(self, line: int, message: str) -> LinnetError:
        return LinnetError(str(super().fault(line, message)), file=self.file)


def read_folder(folder: Path, options: ListOptions) -> Sheet:
    entries = [entry for entry in folder.iterdir() if not is_hidden(entry.name)]
    files = [on_disk(entry, entry.name + ("/" if entry.is_dir() else "")) for entry in entries]
    return album(Origin(str(folder), folder), files, options)


def album(origin: Origin, files: list[MediaFile], options: ListOptions) -> Sheet:
    files = sorted(files, key=lambda file: (comparable(file.name), file.name))  # The same order on every system.
    pictures = [file for file in files if is_picture_name(file.name)]
    sounds = [file for file in files if is_sound_name(file.name)]
    if len(pictures) < 2 <= len(sounds) and options.pair_with != "sound":
        pictures = []  # An album's cover.
    voices = {_stem(sound): sound for sound in reversed(sounds)}
    cards = [Cell("", file, voices.get(_stem(file))) for file in pictures] or [Cell(sound=file) for file in sounds]
    if len(cards) < 2:
        state = "has only one pair" if cards else "is empty of pairs"
        raise origin.error(f"{state}. Put at least two pictures or sounds in it, or name a word list's file.")
    if options.pair_with == "sound" and not (pictures and sounds):
        raise origin.error("needs pictures and sounds for --pair-with sound, named alike: cat.jpg and cat.mp3.")
    used = {file for card in cards for file in (card.picture, card.sound)}
    unused = [file for file in files if file not in used]
    notes = _skipped([file for file in unused if file not in sounds], "not a picture that Linnet can read")
    notes += _skipped([file for file in unused if file in sounds], "no picture has the same name")
    rows = [ListRow(number, _pair(card, options.pair_with)) for number, card in enumerate(cards, 1)]
    named = FolderOrigin(origin.name, origin.file, names=[str(card) for card in cards])
    return Sheet(named, ListTable(rows, names=[]), NoFiles(), notes)


def _pair(card: Cell, pair_with: str | None) -> list[str]:
    if pair_with == "name":
        return [card, Cell(spoken_name(card))]
    if pair_with == "sound":
        lack = Cell(str(card), fault="there is no sound with the same name. Add one, or remove the picture.")
        return [Cell(picture=card.picture), Cell(sound=card.sound) if card.sound else lack]
    return [card, card]


def _stem(file: MediaFile) -> str:
    return comparable(PurePosixPath(file.name).stem)


def _skipped(files: list[MediaFile], reason: str) -> list[str]:
    more = f" and {len(files) - 1} more" if len(files) > 1 else ""
    return [f"Skipped {one_line(files[0].name).rstrip('/')}{more}: {reason}."] if files else []
