"""What an author may choose."""

from game_py.document.activities import CHOSEN, ROWS
from game_py.grid import GROWN_PAIRS, SHAPES
from game_py.plumbing import Pattern

EDITIONS = ["classic", "parlour"]
SIZES = {"easy": 6, "medium": 8, "hard": 15}
WHOLE_DECK = "all"
NUMBERED_SIZES = [str(pairs) for pairs in range(2, 16)]
MODES = ["solo", "two", "computer"]
THEMES = ["walnut", "paper", "night", "playroom"]
ACTIVITIES = [row.name for row in ROWS if row.comes == CHOSEN]
ASKED = ["first", "second", "both"]
ANSWERS = ["choose", "type"]
TOP_SCORE = 100
HIDEABLE = ["clock", "review", "settings", "restart"]
# A game for a small child. The gear stays, since it is the way back to a smaller board.
LITTLE_ONES = {"theme": "playroom", "size": "3", "grow": True, "effects": True, "hide": ["clock", "restart"]}
COLOR_NAMES = ["frame", "felt", "card", "back", "ink", "accent", "focus"]
COLOR = Pattern("#[0-9a-f]{6}")
LANGUAGE_TAG = Pattern("[A-Za-z]{2,3}(?:-[A-Za-z0-9]{2,8})*")


def is_pass_mark(value: object) -> bool:
    return type(value) is int and 0 <= value <= TOP_SCORE


def boards_of(pair_count: int) -> dict[str, int]:
    """The sizes that a deck can fill, and the whole of it if that is another board."""
    boards = {size: pairs for size, pairs in SIZES.items() if pairs <= pair_count}
    if pair_count in SHAPES and pair_count not in list(boards.values()):
        boards[WHOLE_DECK] = pair_count
    return boards


def boards_with(pair_count: int, size: str, grows: bool) -> dict[str, int]:
    """Those too that a game needs which starts at this size. Numbers come first, as a browser would put them."""
    named = boards_of(pair_count)
    first = int(size) if size in NUMBERED_SIZES else named.get(size, GROWN_PAIRS)
    last = min(max(first, GROWN_PAIRS) if grows else first, pair_count)
    boards = {str(pairs): pairs for pairs in range(first, last + 1) if pairs not in list(named.values())}
    boards.update(named)
    return boards


def board_named(size: str | None, pair_count: int) -> str | None:
    """The size as a game knows it: the usual one for None, and None if the deck has no such board."""
    boards = boards_of(pair_count)
    largest = list(boards)[-1]
    if size is None:
        return "medium" if "medium" in boards else largest
    if size == WHOLE_DECK and boards[largest] == pair_count:
        return largest
    if size in NUMBERED_SIZES and int(size) <= pair_count:
        names = [name for name in boards if boards[name] == int(size)]
        return names[0] if names else size
    return size if size in boards else None


def board_for(size: str, pair_count: int) -> str:
    """That size, or the usual one if a deck or a unit cannot fill it."""
    return board_named(size, pair_count) or str(board_named(None, pair_count))
