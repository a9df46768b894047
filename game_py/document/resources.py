"""The shape of what documents and pages are made from. Types only: never packed."""

from typing import Protocol, TypedDict

from game_py.schema import Drawing, Locale


class Language(TypedDict):
    name: str  # In the language itself.
    locale: Locale
    words: dict[str, dict[str, str]]  # By section. A sentence with plurals is `moves_one`, `moves_other` and so on.


class Theme(TypedDict):
    colors: dict[str, str]
    shades: dict[str, str]  # Chosen by eye, for as long as the colours that they follow from are the theme's own.


class Supplies(TypedDict):
    themes: dict[str, Theme]
    decks: dict[str, list[Drawing]]  # The built-in ones.


class Part(TypedDict):
    style: str
    bridge: str  # JavaScript that runs at once.
    payload: str  # The program, deflated and in base 85.
    payload_hash: str  # Of the inflated program.
    readable: dict[str, str]  # Python by module, in a player that is not compiled.


class Font(TypedDict):
    url: str
    letters: list[int]


class Player(TypedDict):
    """The same for every deck and language. A page takes only the parts and fonts that its document needs."""

    version: str
    template: str
    icon: str
    guard: str
    notices: str
    fonts: dict[str, Font]
    parts: dict[str, Part]


class Resources(Protocol):
    """All of the above, as a page that makes games carries it."""

    languages: list[str]

    def language(self, code: str) -> Language: ...
    def supplies(self) -> Supplies: ...
    def player(self) -> Player: ...
