"""Starts the real game with no browser, so that a page's HTML is the frame that the player will draw."""

from collections.abc import Callable

from game_py.cards.sides import side_of
from game_py.classic import Classic
from game_py.ports import Json, Places
from game_py.runner.runner import Runner
from game_py.runner.tabs import add_tabs
from game_py.schema import Document, Side, Tree
from game_py.view import CardView

NO_PICTURE = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E"


class KeptScreen:
    """A screen that keeps what is drawn on it."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.wide: bool | None = True
        self.grid: Places | None = None
        self.cards: dict[int, CardView] = {}
        self.cursor = 0
        self.activity = ""
        self.is_blind = False
        self.texts: dict[str, str] = {}
        self.attributes: dict[str, dict[str, str | None]] = {}
        self.lists: dict[str, list[Tree]] = {}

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

    def show(self, element_id: str, visible: bool) -> None:
        self.set_attribute(element_id, "hidden", None if visible else "")

    def show_activity(self, name: str) -> None:
        self.activity = name

    def side(self, face: int) -> Side:
        """With a blank picture, or the page would carry each twice."""
        side = side_of(self.document["deck"], face)
        if "picture" in side:
            side["picture"] = {"name": "", "digest": "", "url": NO_PICTURE}
        return side

    def has_rows(self, element_id: str) -> bool:
        return bool(self.lists.get(element_id))

    def fill(self, element_id: str, trees: list[Tree], start: int = 0) -> None:
        self.lists[element_id] = self.lists.get(element_id, [])[:start] + trees

    def is_in_use(self) -> bool:
        return False

    def is_hard_to_read(self, index: int) -> bool:
        return False

    def language_name(self, tag: str) -> str:
        return tag

    def field(self, element_id: str) -> str:
        return ""

    def _ignore(self, *given: object) -> None:
        """Nothing is focused, spoken, moved or listed before the first move."""

    focus = focus_card = announce = announce_side = show_side = attend = set_field = _ignore
    seal = cross = celebrate = list_pairs = deal_in = scroll_to = _ignore
    show_code_apart = show_dialog = _ignore


class StillWorld:
    """A clock, host and storage for a first visit in which no time passes."""

    def now(self) -> int:
        return 0

    today = local_minutes = random_seed = now

    def after(self, delay_ms: int, action: Callable[[], None]) -> int:
        return 0

    def frame_names(self) -> list[str]:
        return ["", ""]

    def write(self, key: str, value: Json) -> bool:
        return False

    def names(self) -> list[str]:
        return []

    def _ignore(self, *given: object) -> None: ...

    read = remove = cancel = post = rewrite_address = _ignore


def first_frame(document: Document) -> KeptScreen:
    frame, world = KeptScreen(document), StillWorld()
    if "parlour" not in document["parts"]:
        Classic(document, frame, world, world).start("")
        return frame
    runner = Runner(document, frame, world, world, world)
    if runner.has_tabs:
        add_tabs(runner)
    runner.start("")
    return frame
