"""The shape of a game's document, which docs/document.md describes. Types only: never packed."""

from typing import Any, NotRequired, TypedDict

Tree = str | list[Any]  # Text, or [tag, attributes, *children].


class Media(TypedDict):
    name: str
    digest: str  # Of the original file, so that it outlasts a change of encoder.
    url: str
    tones: NotRequired[list[str]]  # Of a logo or a card back: see tones.py.


class Drawing(TypedDict):
    name: str
    shapes: list[Tree]


class Formula(TypedDict):
    source: str
    runs: list[Tree]  # Plain text, and a `math` tree for each formula.


class Side(TypedDict):
    label: str  # What is spoken.
    shows_label: bool
    drawing: NotRequired[Drawing]
    picture: NotRequired[Media]
    emoji: NotRequired[str]  # A picture that costs no bytes. No side has both.
    sound: NotRequired[Media]
    math: NotRequired[Formula]  # Shown in place of the label.


class StoredFace(TypedDict):
    """A side without its label, and with its files as places in the deck's `media`."""

    shows_label: bool
    drawing: NotRequired[Drawing]
    picture: NotRequired[int]
    emoji: NotRequired[str]
    sound: NotRequired[int]
    math: NotRequired[Formula]


class Board(TypedDict):
    pairs: int
    perfect_average: str


class Unit(TypedDict):
    title: str
    pairs: list[int]  # Places in the deck.
    id: NotRequired[str]  # It outlasts renaming, moving and edits. See `unit_ids`, which gives one where there is none.
    # A document adds what it would have as a deck of its own.
    key: NotRequired[str]
    size: NotRequired[str]
    boards: NotRequired[dict[str, Board]]


class DeckConfig(TypedDict):
    labels: list[str]  # Each face's spoken name.
    pairs: list[list[int]]  # Two faces each.
    backs: int  # 2 where questions and answers have different backs.
    partners: NotRequired[list[list[int]]]  # For each face. A large deck would take too long to index in the page.
    faces: NotRequired[list[StoredFace | None]]  # None for a plain word.
    media: NotRequired[list[Media]]
    units: NotRequired[list[Unit]]
    keys: NotRequired[list[str]]  # For each pair, in a game with activities or units.
    earlier_keys: NotRequired[list[list[str]]]  # A pair's key in 1.2, and today's, wherever they differ.


class Locale(TypedDict):
    direction: str
    plurals: str  # The initial of each count's form, from 0 to 199. "x" is other.
    digits: str
    decimal: str


class Options(TypedDict):
    """What a game's author chose. `options.py` has a row for each, and a test holds the two equal."""

    edition: str
    seed: int | str
    size: str
    players: str
    title: str | None
    language: str
    words: dict[str, str]  # Only the author's own.
    theme: str
    colors: dict[str, str]
    card_back: Media | None
    hide: list[str]
    speak: bool
    deck_languages: list[str]  # None, or one for each side.
    credits: list[str]
    source: bool
    pass_mark: int | None  # Only a gradebook package uses it.
    activities: list[str]  # In the order offered. None is the plain game of pairs.
    ask: str
    answers: str
    instruction: str | None
    headings: list[str]  # None, or one for each side.
    hand_in: bool
    grow: bool
    effects: bool
    logo: Media | None
    fractions: bool


class Document(TypedDict):
    format: int
    options: Options
    deck: DeckConfig
    deck_key: str
    # The rest is worked out from those.
    parts: list[str]  # Of the player.
    seed: int | str  # A seed, "random" or "daily".
    options_key: str
    boards: dict[str, Board]  # By size name.
    settings: dict[str, str]  # Where a first visit starts.
    lists_pairs: bool
    modes: list[str]
    hide: list[str]
    words: dict[str, str]
    locale: Locale
    palette: dict[str, str]
