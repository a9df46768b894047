"""A word list or a folder of pictures in; a deck out. Heavy libraries load only when one is needed."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from linnet_cli.decks.advice import advise
from linnet_cli.decks.columns import ListOptions, pair_rows
from linnet_cli.decks.limits import MAX_PICTURES
from linnet_cli.decks.model import Deck, Face
from linnet_cli.decks.picture_files import cell_picture, folder_pictures, is_picture_name, spoken_name
from linnet_cli.decks.rows import WordList, tidy
from linnet_cli.decks.text_list import read_text_list
from linnet_cli.errors import LinnetError

OTHER_FORMATS = {
    ".xls",
    ".ods",
    ".numbers",
    ".doc",
    ".docx",
    ".odt",
    ".pages",
    ".rtf",
    ".pdf",
    ".apkg",
    ".json",
}


Progress = Callable[[str, int, int], None]
Source = str | os.PathLike[str] | Iterable[Sequence[str | float]]


def read_deck(path: Source, options: ListOptions | None = None, *, progress: Progress | None = None) -> Deck:
    options = replace(options or ListOptions(), language=None)
    if not isinstance(path, str | os.PathLike):
        return Deck([(Face(tidy(str(one))), Face(tidy(str(other)))) for one, other in path])
    path = Path(path)
    if not path.exists():
        raise LinnetError(f"There is no {path}. Name a word list, or a folder of pictures.")
    deck, places = _from_folder(path, options) if path.is_dir() else _from_list(path, options)
    deck.warnings += advise(deck, places)
    deck.inputs = [path]
    return deck


def _from_folder(folder: Path, options: ListOptions) -> tuple[Deck, list[str]]:
    if options != ListOptions():
        raise LinnetError(f"{folder} is a folder, which has no columns. Leave out --columns and --header.")
    notes: list[str] = []
    files = {tidy(path.name): path for path in folder_pictures(folder, notes)}
    _check_enough(folder, len(files), "Put at least two pictures in it, or name a word list's file.")
    faces = _picture_faces(folder, files)
    return Deck([(face, face) for face in faces.values()], warnings=notes), list(faces)


def _from_list(path: Path, options: ListOptions) -> tuple[Deck, list[str]]:
    word_list = _read_rows(path)
    rows = pair_rows(word_list, options)
    _check_enough(path, len(rows), " ".join(["Write at least two, one to a row.", *word_list.notes]))
    files: dict[str, Path] = {}
    for row in rows:
        for cell in row.cells:
            if cell not in files and (file := cell_picture(word_list, row.line, cell)):
                files[cell] = file
    pictures = _picture_faces(path, files)
    sides = [[pictures.get(cell) or Face(cell) for cell in row.cells] for row in rows]
    deck = Deck([(one, other) for one, other in sides], warnings=word_list.notes)
    return deck, [f"line {row.line}" for row in rows]


def _read_rows(path: Path) -> WordList:
    suffix = path.suffix.lower()
    if suffix in OTHER_FORMATS:
        raise LinnetError(f"{path}: Linnet cannot read {suffix} files. Export it as .xlsx, CSV or plain text.")
    if is_picture_name(path.name):
        raise LinnetError(f"{path} is one picture. Name the folder that holds them all.")
    if suffix in (".xlsx", ".xlsm"):
        from linnet_cli.decks.workbook import read_workbook

        return read_workbook(path)
    return read_text_list(path)


def _check_enough(path: Path, count: int, mend: str) -> None:
    if count < 2:
        raise LinnetError(f"{path} has only one pair. {mend}" if count else f"{path} is empty of pairs. {mend}")


def _picture_faces(deck_path: Path, files: dict[str, Path]) -> dict[str, Face]:
    if not files:
        return {}
    if len(files) > MAX_PICTURES:
        raise LinnetError(f"{deck_path} has more than {MAX_PICTURES} pictures. Split it into smaller decks.")
    from linnet_cli.decks.media.pictures import prepare_pictures

    return {name: Face(spoken_name(name), picture=picture) for name, picture in prepare_pictures(files).items()}
