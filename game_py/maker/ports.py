"""What the maker needs of a browser, and what it is built with. Types only: never packed."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol, TypedDict

from game_py.document.resources import Resources
from game_py.lists.rows import Note
from game_py.lists.typed import Divided
from game_py.schema import Locale, Side

Done = Callable[[dict[str, Any]], None]  # With what was read, or with a `fault`.
# Takes a text. Its callback gets it deflated and in base 64, and how many bytes it was.
Deflate = Callable[[str, Callable[[str, int], None]], None]


class Kept(TypedDict):
    """What came with an opened game and is no option."""

    deck_key: str  # Players' bests are stored under it.
    cards_key: str  # What its cards gave as their key, to tell when they have changed.
    built_in: bool
    locale: Locale | None  # For a language that Linnet does not ship.


class MakerResources(Resources, Protocol):
    def print_resources(self) -> Any: ...


class GivenFile(TypedDict):
    handle: int
    name: str
    type: str
    size: int


class FileReader(Protocol):
    def picture(self, file: GivenFile, done: Done) -> None: ...
    def sound(self, file: GivenFile, done: Done) -> None: ...
    def text(self, file: GivenFile, encodings: list[str], done: Done) -> None: ...
    def page(self, file: GivenFile, done: Done) -> None: ...

    def zip(self, file: GivenFile, done: Done) -> None: ...

    def office(self, file: GivenFile, language: str, done: Done) -> None:
        """Gives the `text` of a `FileList`, and the `pictures` in its cells, which are still to be read."""


class ListSource(Protocol):
    """Where a list that is not added yet comes from."""

    name: str  # Of a workbook or a document.
    title: str
    text: str  # Empty if its cells are divided already.
    notes: list[Note]
    names_files: bool  # That must be given with it.

    def divided(self, choices: dict[str, Any]) -> list[tuple[str, Divided]]:
        """Each sheet, with its name."""

    def shown(self, cell: str) -> str: ...
    def is_unread(self, cell: str) -> bool: ...
    def side(self, cell: str, cells: Any) -> Side: ...


class SaveListener(Protocol):
    """Whoever shows the draft that is being saved."""

    def show_saving(self) -> None: ...

    def renewed(self, notes: list[Note]) -> None:
        """The draft has changed, and not by an edit in this tab."""

    def name_of_copy(self, name: str) -> str: ...
    def in_slices(self, steps: Iterator[float]) -> None: ...


class DraftStore(Protocol):
    """Texts are written at once, so that a page that is closing can still save. Media take longer."""

    def keys(self) -> list[str]: ...
    def read(self, key: str) -> str: ...
    def read_heading(self, key: str) -> Any: ...
    def write(self, key: str, text: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def tab_key(self) -> str: ...
    def set_tab_key(self, key: str) -> None: ...
    def read_media(self, key: str, done: Callable[[dict[str, str] | None], None]) -> None:
        """If storage fails or is slow, `done` is given None, and is called again when it answers."""

    def write_media(
        self, key: str, added: dict[str, str], dropped: list[str], done: Callable[[bool], None]
    ) -> None: ...
    def remove_media(self, key: str) -> None: ...
    def unique(self) -> str: ...
    def date(self) -> int: ...
