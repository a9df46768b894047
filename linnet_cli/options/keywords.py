"""All that `pack` takes. Each field is a flag, a recipe's key and a keyword."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, make_dataclass, replace
from typing import Annotated, Any, Literal, Protocol, runtime_checkable

from game_py.document.options import OPTIONS, Option
from linnet_cli.progress import Progress

File = str | os.PathLike[str]
Names = str | Sequence[str]  # In a list, or with commas between.
Pairs = Iterable[Sequence[str | float]]


@runtime_checkable
class DeckAlreadyRead(Protocol):
    pairs: Any
    warnings: list[str]


@dataclass(frozen=True)
class Flag:
    """How an option appears on the command line."""

    help: str = ""
    metavar: str | None = None
    names: tuple[str, ...] = ()  # By default the option's own name, with dashes.
    repeats: bool = False


@dataclass(frozen=True)
class ListOptions:
    """How a deck is to be read."""

    columns: Annotated[str | None, Flag("Each side's column, by name, number or letter. + joins several.", "A,B")] = (
        None
    )
    header: Annotated[bool | None, Flag("Whether the first row names the columns. By default, a guess.")] = None
    separator: Annotated[str | None, Flag("What divides a line's sides. By default, a guess.", "TEXT")] = None
    row_separator: Annotated[str | None, Flag("What divides the cards, if they are all on one line.", "TEXT")] = None
    encoding: Annotated[str | None, Flag("A text list's encoding, such as cp1250. By default, a guess.", "NAME")] = None
    sheet: Annotated[str | int | None, Flag("Which sheet, table or Anki deck to read.", "NAME|N")] = None
    rows: Annotated[str | None, Flag("Only these rows, such as 10-40.", "FROM-TO")] = None
    skip_bad_rows: Annotated[bool, Flag("Report and leave out rows that are not pairs.")] = False
    html: Annotated[bool, Flag("Read cells as HTML.")] = False
    math: Annotated[bool, Flag("Set LaTeX between \\( and \\), or dollar signs, as maths.")] = False
    pair_with: Annotated[Literal["name", "sound"] | None, Flag("What each picture in a folder goes with.")] = None
    language: Annotated[str | None, Flag("The game's language, such as es. By default English.", "CODE")] = None
    units: Annotated[bool, Flag("Divide the deck into units, as its headings, sheets or folders do.")] = False
    unit_column: Annotated[str | None, Flag("The column that says which unit a row is in.", "NAME")] = None

    @property
    def wants_units(self) -> bool:
        return self.units or self.unit_column is not None


# By kind of option: its type, and its flag apart from the help. Any other kind is text.
FORMS: dict[str, tuple[Any, Flag]] = {
    "switch": (bool, Flag()),
    "names": (Names, Flag("", "A,B", repeats=True)),
    "text": (str, Flag("", "TEXT")),
    "picture": (File | Mapping[str, Any], Flag("", "PICTURE")),
    "percentage": (int, Flag("", "N")),
    "seed": (int | str, Flag("", "N|random|daily")),
    "size": (int | str, Flag("", "easy|medium|hard|all|N")),
    "languages": (Names, Flag("", "A,B")),
    "headings": (Sequence[str], Flag()),
    "words": (File | Mapping[str, Any], Flag("", "PATH")),
    "colors": (Mapping[str, str] | Names, Flag("", "NAME=#RRGGBB", ("--color",), repeats=True)),
}
# The language is among the options that read a list, and credits come with the cards.
GAME_OPTIONS = [option for option in OPTIONS if option.name not in ("language", "credits")]


def _field(option: Option) -> tuple[str, Any, Any]:
    kind, flag = FORMS.get(option.kind, (str, Flag()))
    kind = Literal[*option.known] if option.kind == "choice" else kind
    declared = Annotated[kind, replace(flag, help=option.meaning)] if option.meaning else kind
    return option.name, declared, False if kind is bool else None


_GameKeywords: Any = make_dataclass("_GameKeywords", map(_field, GAME_OPTIONS), frozen=True, kw_only=True)


@dataclass(frozen=True, kw_only=True)
class Keywords(_GameKeywords, ListOptions):  # type: ignore[misc]
    deck: Annotated[
        File | Sequence[File] | Pairs | DeckAlreadyRead | None,
        Flag("Your own list, folder, packed game or link, or - for standard input.", "PATH", repeats=True),
    ] = None
    units: Annotated[  # A recipe or a program may list them instead.
        bool | Sequence[Mapping[str, Any]], Flag("Divide the deck as its headings, sheets, folders or files do.")
    ] = False  # type: ignore[assignment]
    starter: Annotated[
        Literal["animals", "food", "vehicles", "clothes", "nature", "home", "school", "colours"] | None,
        Flag("A ready deck: pictures with their names, in the game's language."),
    ] = None
    twins: Annotated[bool, Flag("For a starter: pair each picture with itself.")] = False
    format: Annotated[
        Literal["html", "scorm", "print", "csv"] | None,
        Flag("A game, a package for a gradebook, pages to print, or a spreadsheet. By default html."),
    ] = None
    layout: Annotated[
        Literal["cards", "flashcards", "list", "worksheet", "test"] | None, Flag("What to print. By default cards.")
    ] = None
    site: Annotated[
        str | None, Flag("For a list or a worksheet: add a QR code to practise on this `linnet site`.", "URL")
    ] = None
    paper: Annotated[Literal["a4", "letter"] | None, Flag("By default a4.")] = None
    card_size: Annotated[float | None, Flag("A card's side, in millimetres. By default 60.", "MM")] = None
    unit: Annotated[int | str | None, Flag("Only these units, such as 1-3,5. A package takes one.", "N")] = None
    backs: Annotated[bool, Flag("Follow each sheet of cards with its backs, as by default.")] = True
    output: Annotated[File | None, Flag("The file, or - for standard output.", "PATH|-", ("--output", "-o"))] = None
    open: Annotated[bool, Flag("Open it in your browser.")] = False

    # For Python only.
    progress: Progress | None = None
    list_options: ListOptions | None = None  # The options that describe a list, as one value.

    @property
    def is_for_paper(self) -> bool:
        return self.format == "print" or (self.format is None and self.layout is not None)
