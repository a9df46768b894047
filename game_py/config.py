"""The shape of what the packer hands to the game. Types only: never packed."""

from typing import Any, NotRequired, TypedDict

Tree = str | list[Any]  # Text, or [tag, attributes, *children].


class Media(TypedDict):
    name: str
    digest: str  # Of the original file, so that it outlasts a change of encoder.
    url: str


class Drawing(TypedDict):
    name: str
    shapes: list[Tree]


class Math(TypedDict):
    source: str
    runs: list[Tree]  # Plain text, and a `math` tree for each formula.


class Side(TypedDict):
    label: str  # What is spoken.
    shows_label: bool
    drawing: NotRequired[Drawing]
    picture: NotRequired[Media]
    sound: NotRequired[Media]
    math: NotRequired[Math]  # Shown in place of the label.


class DeckConfig(TypedDict):
    labels: list[str]  # Each face's spoken name.
    pairs: list[list[int]]  # Two faces each.
    backs: int  # 2 where questions and answers have different backs.


class Config(TypedDict):
    seed: int | str  # A seed, "random" or "daily".
    deck: DeckConfig
    words: dict[str, str]


class Board(TypedDict):
    pairs: int
    perfect_average: str


class ParlourConfig(Config):
    boards: dict[str, Board]  # By size name.
    settings: dict[str, str]  # Where a first visit starts.
    deck_key: str
    options_key: str
    lists_pairs: bool
