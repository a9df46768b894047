"""Starts the real game with no browser, so that a page's HTML is the frame that the player will draw."""

from collections.abc import Callable

from game_py.ports import Json, Places
from game_py.schema import Document
from game_py.view import CardView


class FirstFrame:
    """A screen that keeps what is drawn on it."""

    grid: Places

    def __init__(self) -> None:
        self.wide: bool | None = True
        self.cards: dict[int, CardView] = {}
        self.cursor = 0
        self.texts: dict[str, str] = {}
        self.attributes: dict[str, dict[str, str | None]] = {}

    def is_wide(self) -> bool | None:
        return self.wide

    def lay_out(self, grid: Places) -> None:
        self.grid = grid

    def show_card(self, index: int, view: CardView) -> None:
        self.cards[index] = view

    def place_cursor(self, index: int) -> None:
        self.cursor = index

    def set_text(self, element_id: str, text: str) -> None:
        self.texts[element_id] = text

    set_sentences = set_text

    def set_attribute(self, element_id: str, name: str, value: str | None) -> None:
        self.attributes.setdefault(element_id, {})[name] = value

    # Nothing is focused, spoken or listed before the first move.
    def focus_cursor(self) -> None: ...
    def announce(self, text: str) -> None: ...
    def list_pairs(self, pairs: list[tuple[int, int, bool]]) -> None: ...


class StillWorld:
    """A clock, host and storage for a first visit in which no time passes."""

    def now(self) -> int:
        return 0

    today = random_seed = now

    def after(self, delay_ms: int, action: Callable[[], None]) -> int:
        return 0

    def frame_name(self) -> str:
        return ""

    def write(self, key: str, value: Json) -> bool:
        return False

    def read(self, key: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def cancel(self, pending: int) -> None: ...
    def post(self, message: Json) -> None: ...
    def rewrite_address(self, fragment: str) -> None: ...


def first_frame(document: Document) -> FirstFrame:
    # A lesson's first frame needs neither, and a link's player is in a hurry.
    from game_py.parlour.presenter import ParlourPresenter
    from game_py.presenter import Presenter

    frame, world = FirstFrame(), StillWorld()
    if "parlour" in document["parts"]:
        ParlourPresenter(document, frame, world, world, world).start("")
    else:
        Presenter(document, frame, world, world).start("")
    return frame
