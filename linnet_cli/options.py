"""The command line's options, declared once for the commands that share them."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option


class EditionName(StrEnum):
    classic = "classic"
    parlour = "parlour"


class SizeName(StrEnum):
    easy = "easy"
    medium = "medium"
    hard = "hard"
    all = "all"


class PlayersName(StrEnum):
    solo = "solo"
    two = "two"
    computer = "computer"


Seed = Annotated[
    str | None,
    Option(
        metavar="N|random|daily",
        help="The first deal. By default 20261004 in the classic edition, and random in the parlour.",
    ),
]
Edition = Annotated[EditionName | None, Option(help="By default classic. --size, --players and --deck imply parlour.")]
Size = Annotated[SizeName | None, Option(help="6, 8 or 15 pairs, or all of a small deck. By default medium.")]
Players = Annotated[PlayersName | None, Option(help="Who plays, on a first visit. By default solo.")]
DeckPath = Annotated[Path | None, Option(metavar="PATH", help="Your own word list, or a folder of pictures.")]
Columns = Annotated[str | None, Option(metavar="A,B", help="The list's two columns to use, by name or number.")]
Header = Annotated[
    bool | None,
    Option("--header/--no-header", help="Whether the list's first row names its columns. By default, a guess."),
]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
