"""Starts the real game under CPython, so that the packed HTML is the frame the browser will draw."""

from collections import defaultdict
from collections.abc import Callable

from game_py.config import Config
from game_py.grid import Grid
from game_py.parlour.presenter import ParlourPresenter
from game_py.ports import Json
from game_py.presenter import Presenter
from game_py.view import CardView
from linnet_cli.editions import PARLOUR
from linnet_cli.game_config import parlour_config, table_config
from linnet_cli.recipe import Recipe


class Frame:
    """A screen that keeps what is drawn on it."""

    grid: Grid

    def __init__(self) -> None:
        self.wide: bool | None = True
        self.cards: dict[int, CardView] = {}
        self.cursor = 0
        self.texts: dict[str, str] = defaultdict(str)
        self.attributes: dict[str, dict[str, str | None]] = defaultdict(dict)

    def is_wide(self) -> bool | None:
        return self.wide

    def lay_out(self, grid: Grid) -> None:
        self.grid = grid

    def show_card(self, index: int, view: CardView) -> None:
        self.cards[index] = view

    def place_cursor(self, index: int) -> None:
        self.cursor = index

    def set_text(self, element_id: str, text: str) -> None:
        self.texts[element_id] = text

    set_sentences = set_text

    def set_attribute(self, element_id: str, name: str, value: str | None) -> None:
        self.attributes[element_id][name] = value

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


def open_game(recipe: Recipe) -> tuple[Config, Frame]:
    frame, world = Frame(), StillWorld()
    if recipe.edition is PARLOUR:
        parlour = parlour_config(recipe)
        ParlourPresenter(parlour, frame, world, world, world).start("")
        return parlour, frame
    config = table_config(recipe)
    Presenter(config, frame, world, world).start("")
    return config, frame
