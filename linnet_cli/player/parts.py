"""What each part of the player is made of. `game_py/document/compose.py` chooses a game's parts."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Makings:
    entry: str | None = None  # The module that its program begins with.
    builds_on: tuple[str, ...] = ()  # Parts that are always there with it, whose modules it need not carry.
    styles: tuple[str, ...] = ()
    scripts: tuple[str, ...] = ()


RUNTIME = "runtime"
WITH_CARDS = ("parlour", "deck")
IN_LESSON = (*WITH_CARDS, "learn")
PARTS = {
    RUNTIME: Makings(scripts=("boot",)),
    "table": Makings(styles=("tokens", "table", "card"), scripts=("table",)),
    "classic": Makings("game_py.web.classic_main", styles=("classic",)),
    "parlour": Makings(
        "game_py.web.parlour_main", styles=("parlour", "marks", "result"), scripts=("parlour", "regroup", "cheer")
    ),
    "sheet": Makings("game_py.web.sheet", ("parlour",), styles=("sheet",)),
    "computer": Makings("game_py.parlour.opponent", ("parlour",)),
    "deck": Makings("game_py.web.deck_screen", ("parlour",), ("deck", "pair-list"), ("patterns", "deck")),
    "sound": Makings("game_py.web.speaker", ("parlour",), ("sound",), ("sound",)),
    "gradebook": Makings("game_py.web.gradebook", ("parlour",), ("gradebook",), ("patterns", "gradebook")),
    "learn": Makings("game_py.web.lesson_main", WITH_CARDS, ("lesson",), ("lesson",)),
    "contents": Makings("game_py.learn.contents", IN_LESSON, ("contents",)),
    "look": Makings("game_py.learn.look", IN_LESSON, ("look",)),
    "pairs": Makings("game_py.learn.pairs", IN_LESSON),
    "round": Makings("game_py.learn.round_activity", IN_LESSON, ("round",)),
    "match": Makings("game_py.learn.match", (*IN_LESSON, "round"), ("match",)),
    "quiz": Makings("game_py.learn.quiz", (*IN_LESSON, "round"), ("quiz",)),
    "practise": Makings("game_py.learn.practise", (*IN_LESSON, "round", "quiz")),
    "hand-in": Makings("game_py.web.hand_in", (*IN_LESSON, "round"), ("hand-in",), ("hand-in",)),
    "math": Makings(styles=("math",)),
    "card-back": Makings(styles=("card-back",)),
    "grow": Makings("game_py.parlour.growth", ("parlour",)),
    "effects": Makings(scripts=("effects",)),
    "logo": Makings(styles=("logo",)),
    "playroom": Makings(styles=("playroom",)),
}
