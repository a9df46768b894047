"""What a reader is given, and what it gives back."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import IO, Self, TypeVar

from game_py.document.limits import MAX_ROWS, SPARE_ROWS
from game_py.imports.pairing import comparable
from game_py.lists.rows import ListRow, ListTable
from linnet_cli.decks.files import Files, MediaFile
from linnet_cli.decks.model import Deck, Math
from linnet_cli.decks.origin import Origin, megabytes, quoted
from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import ListOptions


@dataclass(frozen=True)
class Source:
    origin: Origin
    stream: IO[bytes]
    files: Files  # Beside it.

    @property
    def suffix(self) -> str:
        return PurePath(self.origin.name).suffix.lower()

    def head(self, size: int) -> bytes:
        self.stream.seek(0)
        return self.stream.read(size)

    def read(self, most: int) -> bytes:
        if self.stream.seek(0, 2) > most:
            raise self.origin.error(f"is over {megabytes(most)}. Split it into smaller decks.")
        return self.head(-1)


class Cell(str):
    """A side whose files are still to be prepared. To the guesses it is its text, or else its file's name."""

    text: str
    picture: MediaFile | None
    sound: MediaFile | None
    description: str  # What to say where there is no text, if the source has something better than a file's name.
    fault: str  # Why it can be no card.
    math: Math | None
    emoji: str | None

    def __new__(
        cls,
        text: str = "",
        picture: MediaFile | None = None,
        sound: MediaFile | None = None,
        description: str = "",
        fault: str = "",
        math: Math | None = None,
        emoji: str | None = None,
    ) -> Self:
        file = picture or sound
        cell = super().__new__(cls, text or (file.name if file else ""))
        cell.text, cell.picture, cell.sound, cell.description = text, picture, sound, description
        cell.fault, cell.math, cell.emoji = fault, math, emoji
        return cell


@dataclass(frozen=True)
class About:
    """What a game made elsewhere says of itself."""

    title: str | None = None
    language: str | None = None
    accent: str | None = None
    card_back: MediaFile | None = None
    credits: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Sheet:
    origin: Origin
    table: ListTable
    files: Files  # That its cells may name.
    notes: list[str] = field(default_factory=list)
    about: About = About()
    alternatives: list[str] = field(default_factory=list)  # Other separators that would divide it.
    title: str = ""  # Of the unit that it is, where a reader gives several.


Found = Sheet | list[Sheet] | Deck


def span_of(rows: str | None) -> tuple[int, int] | None:
    if rows is None:
        return None
    found = re.fullmatch(r" *([0-9]{0,9}) *(?:[-–:]|\.\.) *([0-9]{0,9}) *", rows)
    first, last = (int(found[1] or 1), int(found[2] or 10**9)) if found else (0, 0)
    if not 1 <= first <= last:
        raise LinnetError(f"--rows takes a first and a last row, not {quoted(rows)}. Try --rows 10-40.")
    return first, last


def filled_rows(origin: Origin, numbered: Iterable[tuple[int, list[str]]]) -> list[ListRow]:
    """Stops as soon as there are too many."""
    rows = []
    for line, cells in numbered:
        if any(cells):
            rows.append(ListRow(line, cells))
            if len(rows) > MAX_ROWS + SPARE_ROWS:
                raise origin.error(f"has more than {MAX_ROWS:,} rows. Split it into smaller decks.")
    return rows


Part = TypeVar("Part")


def choose_sheets(
    origin: Origin, parts: list[tuple[str, Part]], options: ListOptions, load: Callable[[Part], Sheet], kind: str
) -> list[Sheet]:
    """Every named part, if each is to be a unit, and otherwise one. `kind` is "sheet" or the like."""
    if options.wants_units and options.sheet is None and len(parts) > 1:
        return [replace(load(part), title=name) for name, part in parts]
    sheet = choose_sheet(origin, parts, options.sheet, load, kind)
    if options.sheet is None and len(parts) > 1:
        sheet.notes[0] += " --units makes a unit of each."
    return [sheet]


def choose_sheet(
    origin: Origin, parts: list[tuple[str, Part]], wanted: str | int | None, load: Callable[[Part], Sheet], kind: str
) -> Sheet:
    """The named part that was asked for, or else the first with anything in it. `kind` is "sheet" or the like."""
    names = [name for name, _ in parts]
    if not parts:
        raise origin.error("is empty of pairs. Write at least two, one to a row.")
    if wanted is not None:
        known = [comparable(name).strip() for name in names] + [str(number) for number in range(1, len(names) + 1)]
        name = comparable(str(wanted)).strip()
        if name not in known:
            raise origin.error(f"has no {kind} {quoted(str(wanted))}. Choose from {_menu(names)}.")
        return load(parts[known.index(name) % len(names)][1])
    for at, (_, part) in enumerate(parts):
        sheet = load(part)
        if sheet.table.rows or at == len(parts) - 1:
            break
    if len(parts) > 1:
        sheet.notes.insert(0, f"Read the {kind} {quoted(names[at])}. --sheet picks another: {_menu(names, but=at)}.")
    return sheet


def _menu(names: list[str], but: int = -1) -> str:
    entries = [f"{at + 1} {quoted(name)}" for at, name in enumerate(names) if at != but]
    return ", ".join(entries[:30]) + (f" and {len(entries) - 30} more" if len(entries) > 30 else "")
