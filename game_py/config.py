"""The shape of what the packer hands to the game. Types only: never packed."""

from typing import TypedDict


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
