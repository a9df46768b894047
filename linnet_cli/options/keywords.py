"""Every option of a game, declared once. Flags, a recipe file's keys and Python's keywords all come from here.

`--help` loads this module, so it stays light.
"""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal, Union

from linnet_cli.decks.options import ListOptions
from linnet_cli.options.flag import Flag
from linnet_cli.progress import Progress

if TYPE_CHECKING:
    from linnet_cli.decks.model import Deck, Picture

File = str | os.PathLike[str]
Pairs = Iterable[Sequence[str | float]]
Names = str | Sequence[str]  # In a list, or with commas between.


@dataclass(frozen=True, kw_only=True)
class Options(ListOptions):
    seed: Annotated[
        int | str | None,
        Flag(
            "The first deal. By default 20261004 in the classic edition, and random in the parlour.", "N|random|daily"
        ),
    ] = None
    title: Annotated[str | None, Flag("The page's title and wordmark.")] = None
    edition: Annotated[
        Literal["classic", "parlour"] | None, Flag("By default classic, unless an option needs the parlour.")
    ] = None
    size: Annotated[
        Literal["easy", "medium", "hard", "all"] | None,
        Flag("6, 8 or 15 pairs, or all of a small deck. By default medium."),
    ] = None
    players: Annotated[
        Literal["solo", "two", "computer"] | None, Flag("Who plays, on a first visit. By default solo.")
    ] = None
    deck: Annotated[
        Union[File, Pairs, "Deck", None], Flag("Your own list, folder or packed game, or - for standard input.", "PATH")
    ] = None
    deck_languages: Annotated[Names | None, Flag("The language of each side, such as en,ja.", "A,B")] = None
    speak: Annotated[bool, Flag("Read word cards aloud, with a voice on the player's device.")] = False
    words: Annotated[File | Mapping[str, Any] | None, Flag("Your own sentences, as `linnet words` prints.", "PATH")] = (
        None
    )
    theme: Annotated[
        Literal["walnut", "paper", "night", "playroom"] | None, Flag("The table's look. By default walnut.")
    ] = None
    colors: Annotated[
        Mapping[str, str] | Names | None,
        Flag("Set frame, felt, card, back, ink, accent or focus. Repeatable.", "NAME=#RRGGBB", ("--color",), True),
    ] = None
    card_back: Annotated[Union[File, "Picture", None], Flag("A logo or photo for the backs.", "PICTURE")] = None
    hide: Annotated[Names | None, Flag("Any of clock, review and settings, or none.", "A,B", repeats=True)] = None
    source: Annotated[bool, Flag("Pack readable Python and the stock Brython.")] = False
    format: Annotated[
        Literal["html", "scorm", "print"] | None,
        Flag("A game, a package for a gradebook, or cards to print. By default html."),
    ] = None
    pass_mark: Annotated[int | None, Flag("For scorm: the score that passes, from 0 to 100.", "N")] = None
    paper: Annotated[Literal["a4", "letter"] | None, Flag("For print. By default a4.")] = None
    card_size: Annotated[float | None, Flag("For print: a card's side, in millimetres. By default 60.", "MM")] = None
    backs: Annotated[bool, Flag("For print: follow each sheet with its backs, as by default.")] = True
    output: Annotated[File | None, Flag("The file, or - for standard output.", "PATH|-", ("--output", "-o"))] = None
    open: Annotated[bool, Flag("Open it in your browser.")] = False
    # For Python only.
    progress: Progress | None = None
    list_options: ListOptions | None = None  # The options above that describe a list, as one value.
