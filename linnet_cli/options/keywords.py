"""All that `pack` takes: a game's options, those that read a list, and those that say what to write."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal, Union

from linnet_cli.decks.options import ListOptions
from linnet_cli.options.flag import Flag
from linnet_cli.options.game_keywords import File, GameKeywords, Names
from linnet_cli.progress import Progress

if TYPE_CHECKING:
    from linnet_cli.decks.model import Deck

__all__ = ["File", "Keywords", "Names"]

Pairs = Iterable[Sequence[str | float]]


@dataclass(frozen=True, kw_only=True)
class Keywords(GameKeywords, ListOptions):
    deck: Annotated[
        Union[File, Sequence[File], Pairs, "Deck", None],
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
        Flag("A game, a package for a gradebook, cards to print, or a spreadsheet. By default html."),
    ] = None
    paper: Annotated[Literal["a4", "letter"] | None, Flag("For print. By default a4.")] = None
    card_size: Annotated[float | None, Flag("For print: a card's side, in millimetres. By default 60.", "MM")] = None
    unit: Annotated[int | str | None, Flag("For print: only these units, such as 2 or 1-3,5.", "N")] = None
    backs: Annotated[bool, Flag("For print: follow each sheet with its backs, as by default.")] = True
    output: Annotated[File | None, Flag("The file, or - for standard output.", "PATH|-", ("--output", "-o"))] = None
    open: Annotated[bool, Flag("Open it in your browser.")] = False

    # For Python only.
    progress: Progress | None = None
    list_options: ListOptions | None = None  # The options that describe a list, as one value.
