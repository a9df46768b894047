"""A keyword for each row of `game_py/document/options.py`, in the forms that people may give it."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, make_dataclass, replace
from typing import TYPE_CHECKING, Annotated, Any, Literal, Union

from game_py.document.options import OPTIONS, Option
from linnet_cli.options.flag import Flag

if TYPE_CHECKING:
    from linnet_cli.decks.model import Picture

File = str | os.PathLike[str]
Names = str | Sequence[str]  # In a list, or with commas between.

# By kind of option: its type, and its flag apart from the help.
FORMS: dict[str, tuple[Any, Flag]] = {
    "switch": (bool, Flag("")),
    "names": (Names, Flag("", "A,B", repeats=True)),
    "text": (str, Flag("")),
    "picture": (Union[File, "Picture"], Flag("", "PICTURE")),
    "percentage": (int, Flag("", "N")),
    "seed": (int | str, Flag("", "N|random|daily")),
    "size": (int | str, Flag("", "easy|medium|hard|all|N")),
    "languages": (Names, Flag("", "A,B")),
    "words": (File | Mapping[str, Any], Flag("", "PATH")),
    "colors": (Mapping[str, str] | Names, Flag("", "NAME=#RRGGBB", ("--color",), repeats=True)),
}


def _field(option: Option) -> tuple[str, Any, Any]:
    kind, flag = (Literal[*option.known], Flag("")) if option.kind == "choice" else FORMS[option.kind]
    return option.name, Annotated[kind, replace(flag, help=option.meaning)], False if kind is bool else None


if TYPE_CHECKING:  # A type checker cannot read the table. A test holds the two equal.

    @dataclass(frozen=True, kw_only=True)
    class GameKeywords:
        edition: Literal["classic", "parlour"] | None = None
        seed: int | str | None = None
        size: int | str | None = None
        players: Literal["solo", "two", "computer"] | None = None
        title: str | None = None
        words: File | Mapping[str, Any] | None = None
        theme: Literal["walnut", "paper", "night", "playroom"] | None = None
        colors: Mapping[str, str] | Names | None = None
        card_back: File | Picture | None = None
        hide: Names | None = None
        speak: bool = False
        deck_languages: Names | None = None
        source: bool = False
        pass_mark: int | None = None
        activities: Names | None = None
        ask: Literal["first", "second", "both"] | None = None
        hand_in: bool = False
        grow: bool = False
        effects: bool = False
        logo: File | Picture | None = None
        fractions: bool = False

else:
    GameKeywords = make_dataclass(
        "GameKeywords", [_field(option) for option in OPTIONS if option.meaning], frozen=True, kw_only=True
    )
