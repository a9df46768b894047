"""Works out each side's parts from its cells: text, a picture, a sound."""

import re
from typing import NamedTuple

from game_py.imports.furigana import has_readings, set_readings, without_readings
from game_py.lists.emoji_cells import side_in
from game_py.lists.file_names import is_file_name, is_picture_name, spoken_name
from game_py.lists.rows import tidy
from linnet_cli.decks.files import Files, MediaFile, OutsideError
from linnet_cli.decks.media.maths import BadMathError, typeset
from linnet_cli.decks.model import Math
from linnet_cli.decks.origin import quoted
from linnet_cli.decks.sheet import Cell

URL = re.compile(r"(?:https?|ftp|file)://\S+|data:(?:image|audio)/\S+", re.IGNORECASE)


class BadSideError(Exception):
    """Its message says why a row is no pair."""


class Parts(NamedTuple):
    label: str
    shows_label: bool = True
    picture: MediaFile | None = None
    sound: MediaFile | None = None
    math: Math | None = None
    emoji: str | None = None


def side_parts(cells: list[str], files: Files, has_math: bool) -> Parts:
    if len(cells) == 1 and not has_math and _is_plain(cells[0]) and not has_readings(cells[0]):
        side = side_in(str(cells[0]))
        return Parts(side["label"], side["shows_label"], emoji=side.get("emoji"))
    whole = [_resolved(cell, files) for cell in cells]
    if fault := next((cell.fault for cell in whole if cell.fault), ""):
        raise BadSideError(fault)
    picture = _only("pictures", [cell.picture for cell in whole if cell.picture])
    sound = _only("sounds", [cell.sound for cell in whole if cell.sound])
    text = " ".join(cell.text for cell in whole if cell.text)
    if not text and (file := picture or sound):
        description = next((cell.description for cell in whole if cell.description), "")
        return Parts(description or spoken_name(file.name), False, picture, sound)
    if has_readings(text):
        return Parts(tidy(without_readings(text)), True, picture, sound, Math(**set_readings(text)))
    try:
        label, math = typeset(text) if has_math else (text, None)
    except BadMathError as error:
        raise BadSideError(f"{quoted(text)} is not LaTeX that Linnet can set: {error}. Mend the formula.") from None
    return Parts(tidy(label), True, picture, sound, math)


def _is_plain(cell: str) -> bool:
    return type(cell) is str and not is_file_name(cell) and not (":" in cell and URL.fullmatch(cell))


def _only(what: str, files: list[MediaFile]) -> MediaFile | None:
    if len(set(files)) > 1:
        raise BadSideError(f"one side has two {what}, {quoted(files[0].name)} and {quoted(files[-1].name)}. Keep one.")
    return files[0] if files else None


def _resolved(cell: str, files: Files) -> Cell:
    """With the file that it names, if it names one."""
    if isinstance(cell, Cell):
        return cell
    if _is_plain(cell):
        return Cell(cell)
    if URL.fullmatch(cell):
        raise BadSideError(
            f"{quoted(cell)} is a URL, and Linnet fetches nothing. Save the file beside the list and name it."
        )
    try:
        file = files.find(cell)
    except OutsideError:
        raise BadSideError(
            f"{quoted(cell)} is outside the list's folder. Copy it in, and name it from there."
        ) from None
    if file is None:
        kind = "picture" if is_picture_name(cell) else "sound"
        raise BadSideError(f"there is no {kind} {quoted(cell)} beside the list. Add it, or mend the name.")
    return Cell(picture=file) if is_picture_name(cell) else Cell(sound=file)
