"""What each part of the player is made of. `game_py/document/compose.py` chooses a game's parts."""

from dataclasses import dataclass

from game_py.document.activities import PLAIN_GAME, ROWS, ActivityRow
from linnet_cli.shell import SHELL


@dataclass(frozen=True)
class Makings:
    entries: tuple[str, ...] = ()  # The modules of game_py that its program begins with.
    builds_on: tuple[str, ...] = ()  # Parts that are always there with it, whose modules it need not carry.
    styles: tuple[str, ...] = ()
    scripts: tuple[str, ...] = ()


RUNTIME = "runtime"
WITH_CARDS = ("parlour", "deck")
WITH_TABS = (*WITH_CARDS, "learn")


def _of_activity(row: ActivityRow) -> Makings:
    module = row.presenter.partition(":")[0].removeprefix("game_py.")
    base = ("parlour",) if row.name == PLAIN_GAME else WITH_TABS
    styles, scripts = [
        (row.name,) * (SHELL / path.format(row.name)).is_file() for path in ("css/{}.css", "scripts/{}.js")
    ]
    return Makings((module,), (*base, *row.builds_on), styles, scripts)


PARTS = {
    RUNTIME: Makings(scripts=("boot",)),
    "table": Makings(styles=("tokens", "table", "card"), scripts=("table",)),
    "classic": Makings(("web.classic_main",), styles=("classic",)),
    "parlour": Makings(("web.parlour_main",), (), ("parlour", "marks", "result"), ("parlour", "regroup", "cheer")),
    "sheet": Makings(("web.sheet", "parlour.panel"), ("parlour", PLAIN_GAME), styles=("sheet",)),
    "computer": Makings(("parlour.opponent",), ("parlour", PLAIN_GAME)),
    "deck": Makings(("web.deck_screen",), ("parlour",), ("deck", "pair-list"), ("patterns", "deck")),
    "sound": Makings(("web.speaker", "parlour.voice"), ("parlour",), ("sound",), ("sound",)),
    "gradebook": Makings(("web.gradebook",), ("parlour",), ("gradebook",), ("patterns", "gradebook")),
    "learn": Makings(("web.activity_screen",), WITH_CARDS, ("activities", "dialogs"), ("activities",)),
    "round": Makings(("activities.face_up",), WITH_TABS, ("round",)),
    **{row.name: _of_activity(row) for row in ROWS},
    "learners": Makings(("web.who",), WITH_TABS, ("who",), ("who",)),
    "typing": Makings(("activities.typed",), (*WITH_TABS, "round", "quiz"), ("typing",), ("typing",)),
    "hand-in": Makings(("web.hand_in",), (*WITH_TABS, "round", "quiz"), ("hand-in",), ("hand-in",)),
    "math": Makings(styles=("math",)),
    "card-back": Makings(styles=("card-back",)),
    "effects": Makings(scripts=("effects",)),
    "logo": Makings(styles=("logo",)),
    "playroom": Makings(styles=("playroom",)),
}
