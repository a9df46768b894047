"""All that the game asks of the world outside it. Types only: never packed."""

from collections.abc import Callable
from typing import Any, Protocol

from game_py.view import CardView

Json = dict[str, Any]


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds since any fixed moment."""

    def today(self) -> int:
        """The player's local date as YYYYMMDD."""

    def after(self, delay_ms: int, action: Callable[[], None]) -> int: ...

    def cancel(self, pending: int) -> None: ...


class Host(Protocol):
    def random_seed(self) -> int: ...

    def post(self, message: Json) -> None:
        """Tell the page that embeds the game."""


class Places(Protocol):
    """Where a board's cards lie, as in a Grid."""

    across: int
    down: int
    places: list[tuple[int, int]]

    def rows(self) -> list[list[int]]: ...


class Screen(Protocol):
    def is_wide(self) -> bool | None:
        """None while the game has no size, as in a closed tab of its host."""

    def lay_out(self, grid: Places) -> None: ...

    def show_card(self, index: int, view: CardView) -> None: ...

    def place_cursor(self, index: int) -> None: ...

    def focus_cursor(self) -> None: ...

    def set_text(self, element_id: str, text: str) -> None: ...

    def announce(self, text: str) -> None: ...


class Lettering(Protocol):
    def set_text(self, element_id: str, text: str) -> None: ...

    def set_attribute(self, element_id: str, name: str, value: str | None) -> None: ...

    def set_sentences(self, element_id: str, text: str) -> None:
        """Like set_text, but a line breaks between sentences before it breaks inside one."""

    def announce(self, text: str) -> None: ...


class Marks(Protocol):
    def seal(self, cards: list[int], number: int, label: str) -> None:
        """Gives matched cards the colour of the board's nth pair, and a tick with this label."""

    def cross(self, cards: list[int], crossed: bool) -> None:
        """Whether a miss on these cards is marked as a mistake."""

    def celebrate(self) -> None: ...


class ParlourScreen(Screen, Lettering, Protocol):
    def list_pairs(self, pairs: list[tuple[int, int, bool]]) -> None:
        """Two faces a row, and whether the player slipped on them."""


class SheetScreen(Protocol):
    def set_text(self, element_id: str, text: str) -> None: ...

    def show(self, element_id: str, visible: bool) -> None: ...

    def show_setting(self, name: str, value: str) -> None: ...

    def offer_sizes(self, sizes: list[str]) -> None:
        """Of those in the page, which serves every unit."""

    def show_status(self, text: str) -> None: ...

    def fill(self, element_id: str, text: str) -> None: ...

    def focus(self, element_id: str) -> None: ...

    def copy_link(self, fragment: str, done: Callable[[bool], None]) -> None: ...

    def open_sheet(self) -> None: ...

    def close_sheet(self) -> None: ...


class SheetRules(Protocol):
    @property
    def is_open(self) -> bool: ...
    def open(self) -> None: ...
    def close(self) -> None: ...
    def choose(self, name: str, value: str) -> None: ...


class Speaker(Protocol):
    def play(self, face: int, language: str, done: Callable[[bool], None]) -> None:
        """A face's sound, or else its words. `done` is told whether it was heard, unless it is stopped first."""

    def has_sound(self, face: int) -> bool: ...

    def is_only_sound(self, face: int) -> bool: ...

    def can_read(self, face: int, language: str) -> bool:
        """Whether it shows words, and the device has a voice of its own for them."""

    def stop(self) -> None: ...


class Effects(Protocol):
    def play(self, name: str) -> None:
        """The sound for a "match" or a "win"."""

    def hush(self) -> None: ...


class Storage(Protocol):
    """Never raises: what cannot be read is None, and a refused write returns False."""

    def read(self, key: str) -> object: ...

    def write(self, key: str, value: Json) -> bool: ...

    def remove(self, key: str) -> None: ...


class ParlourHost(Host, Protocol):
    def frame_name(self) -> str:
        """Tells apart several games in one page."""

    def rewrite_address(self, fragment: str) -> None: ...


class Intents(Protocol):
    """What the page's events become."""

    def start(self, fragment: str) -> None: ...

    def tap(self, index: int, doubled: bool = False) -> None: ...

    def arrow(self, key: str, start: int) -> None: ...

    def restart(self) -> None: ...

    def resize(self) -> None: ...

    def follow_address(self, fragment: str) -> None: ...

    def receive(self, message: object) -> None: ...


class ParlourIntents(Intents, Protocol):
    def tap_felt(self) -> None: ...

    def shortcut(self) -> None: ...

    def pause(self, reason: str, paused: bool) -> None: ...
