"""What each part of the player is made of. `game_py/document/compose.py` chooses a game's parts."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Makings:
    entry: str | None = None  # The module that its program begins with.
    builds_on: tuple[str, ...] = ()  # Parts that are always there with it, whose modules it need not carry.
    styles: tuple[str, ...] = ()
    scripts: tuple[str, ...] = ()


RUNTIME = "runtime"
PARTS = {
    RUNTIME: Makings(scripts=("boot",)),
    "table": Makings(styles=("tokens", "table", "card"), scripts=("table",)),
    "classic": Makings("game_py.web.classic_main", styles=("classic",)),
    "parlour": Makings("game_py.web.parlour_main", styles=("parlour", "result"), scripts=("parlour", "regroup")),
    "sheet": Makings("game_py.web.sheet", ("parlour",), styles=("sheet",)),
    "computer": Makings("game_py.parlour.opponent", ("parlour",)),
    "deck": Makings("game_py.web.deck_screen", ("parlour",), ("deck", "pair-list"), ("patterns", "deck")),
    "sound": Makings("game_py.web.speaker", ("parlour", "deck"), ("sound",), ("sound",)),
    "gradebook": Makings("game_py.web.gradebook", ("parlour",), ("gradebook",), ("patterns", "gradebook")),
    "math": Makings(styles=("math",)),
    "card-back": Makings(styles=("card-back",)),
    # In no game: linnet_cli/writers/maker.py puts it in a page of its own.
    "maker": Makings(
        "game_py.web.maker_main",
        ("parlour", "deck", "computer"),
        ("tokens", *(f"maker/{name}" for name in ("controls", "frame", "pairs", "look", "dialogs"))),
        (
            *("patterns", "plumbing", "sound"),
            *(f"maker/{name}" for name in ("kit", "page", "rows", "events", "files", "pictures", "sounds", "store")),
        ),
    ),
}
