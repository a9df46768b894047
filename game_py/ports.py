"""All that the game asks of the world outside it. Types only: never packed."""

from collections.abc import Callable
from typing import Any, Protocol

from game_py.schema import Side, Tree
from game_py.view import CardView

Json = dict[str, Any]


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds since any fixed moment."""

    def today(self) -> int:
        """The player's local date as YYYYMMDD."""

    def local_minutes(self) -> int:
        """Since 1970 began, by the player's own clock."""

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

    def focus_card(self, index: int) -> None:
        """It takes the cursor too."""

    def set_text(self, element_id: str, text: str) -> None: ...

    def announce(self, text: str) -> None: ...


class ParlourScreen(Screen, Protocol):
    """A `side` is 0 for a pair's first and 1 for its second."""

    def set_attribute(self, element_id: str, name: str, value: str | None) -> None: ...

    def set_sentences(self, element_id: str, text: str) -> None:
        """Like set_text, but a line breaks between sentences before it breaks inside one."""

    def show(self, element_id: str, visible: bool) -> None: ...

    def focus(self, element_id: str) -> None: ...

    def seal(self, cards: list[int], number: int, label: str) -> None:
        """Gives matched cards the colour of the board's nth pair, and a tick with this label."""

    def cross(self, cards: list[int], crossed: bool) -> None:
        """Whether a miss on these cards is marked as a mistake."""

    def celebrate(self) -> None: ...

    def attend(self, cards: list[int]) -> None:
        """Those in hand. Text that is too small is shown again, and the last one's name is said in its language."""

    def list_pairs(self, pairs: list[tuple[int, int, bool]], mark: str = "") -> None:
        """Two faces a row, and whether it has the `mark`."""


class ActivityScreen(ParlourScreen, Protocol):
    """What a game with activities or units has besides."""

    is_blind: bool  # While taps that were made on the first frame's face-down cards are played.

    def show_activity(self, name: str) -> None: ...

    def deal_in(self) -> None:
        """Moves the cards as if they had just been laid."""

    def side(self, face: int) -> Side: ...

    def has_rows(self, element_id: str) -> bool: ...

    def fill(self, element_id: str, trees: list[Tree], start: int = 0) -> None:
        """In place of the element's children from `start` on."""

    def scroll_to(self, element_id: str, child: int) -> None: ...

    def show_side(self, element_id: str, face: int, side: int) -> None:
        """On a card that is not one of the board's."""

    def announce_side(self, text: str, face: int, side: int) -> None:
        """With that face's name in its own language."""

    def language_name(self, tag: str) -> str:
        """In the game's own language."""

    def field(self, element_id: str) -> str:
        """What has been typed in it."""

    def set_field(self, element_id: str, text: str) -> None: ...

    def show_code_apart(self) -> None:
        """Takes the form for a code out of the ending, and lays it over the table until it is closed."""

    def show_dialog(self, element_id: str, is_open: bool) -> None: ...

    def is_hard_to_read(self, index: int) -> bool:
        """Until it is attended to."""

    def is_in_use(self) -> bool:
        """Whether the player has touched the game and has not left it since. Until then it takes no focus."""


class SheetScreen(Protocol):
    def show_setting(self, name: str, value: str) -> None: ...

    def offer_sizes(self, sizes: list[str]) -> None:
        """Of those in the page, which serves every unit."""

    def show_status(self, text: str) -> None: ...

    def typed_number(self) -> str | None:
        """What the player has put in the deal's box since the sheet opened."""

    def show_number(self, text: str) -> None: ...

    def copy_link(self, fragment: str, done: Callable[[bool], None]) -> None: ...

    def open_sheet(self) -> None: ...

    def close_sheet(self) -> None: ...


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

    def names(self) -> list[str]: ...


class ParlourHost(Host, Protocol):
    def frame_names(self) -> list[str]:
        """What tells this game from its twins in one page, and then what 1.2 called it. Both are "" outside a frame."""

    def rewrite_address(self, fragment: str, is_step: bool) -> None:
        """The browser's Back button undoes a step."""


class Intents(Protocol):
    """What the page's events become."""

    def start(self, fragment: str) -> None: ...

    def tap(self, index: int, doubled: bool = False) -> None: ...

    def arrow(self, key: str, start: int) -> None: ...

    def restart(self) -> None: ...

    def resize(self) -> None: ...

    def follow_address(self, fragment: str) -> None: ...

    def receive(self, message: object) -> None: ...
