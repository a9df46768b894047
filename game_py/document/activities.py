"""Every activity, one to a row: what it needs and what it gives. docs/architecture.md says how to add one."""

from game_py.schema import Options

CHOSEN, WITH_UNITS = "chosen by the author", "with units"


class ActivityRow:
    def __init__(
        self,
        name: str,
        presenter: str,
        mark: str,
        *,
        comes: str = CHOSEN,
        builds_on: tuple[str, ...] = (),
        is_kind_of: str = "",
        saved_as: str | None = None,
        link_fields: tuple[str, ...] = (),
        spans_units: bool = False,
        schedules: bool = False,
        retries: bool = False,
        grades: int = 0,
    ) -> None:
        self.name = name  # Also that of its part, its words, and any stylesheet, script and template.
        self.presenter = presenter  # Loaded as it is first opened.
        self.mark = mark  # Its tab's drawing.
        self.comes = comes  # CHOSEN, WITH_UNITS, or the activity that brings it.
        self.builds_on = builds_on  # Other parts of the player.
        self.kind = is_kind_of or name  # What hosts and stylesheets know it as.
        self.tab = name if is_kind_of else "tab-" + name
        self.saved_as = saved_as  # How its keys in storage begin. With None it has nothing to save.
        self.link_fields = link_fields  # What a link says of its deal, besides the seed.
        self.spans_units = spans_units  # It takes in the whole game, whichever unit is chosen.
        self.schedules = schedules  # Its answers make a pair known. Any other's can only make one due.
        self.retries = retries  # It can hold a round of only the missed pairs.
        self.grades = grades  # Of those on offer, the highest above 0 gives the mark.


ROWS = [
    ActivityRow("contents", "game_py.activities.contents:Contents", "contents", comes=WITH_UNITS, spans_units=True),
    ActivityRow("look", "game_py.activities.look:Look", "eye"),
    ActivityRow(
        "match", "game_py.activities.match:Match", "joined", builds_on=("round",), saved_as="match-", retries=True
    ),
    ActivityRow(
        "pairs",
        "game_py.parlour.pairs:Pairs",
        "cards",
        saved_as="",
        link_fields=("size", "mode", "first", "shape"),
        grades=1,
    ),
    ActivityRow(
        "quiz",
        "game_py.activities.quiz:Quiz",
        "question",
        builds_on=("round",),
        saved_as="quiz-",
        schedules=True,
        retries=True,
        grades=2,
    ),
    ActivityRow(
        "practise",
        "game_py.activities.practise:Practise",
        "sprout",
        comes="quiz",
        builds_on=("round", "quiz"),
        is_kind_of="quiz",
        saved_as="practise-",
        spans_units=True,
        schedules=True,
        retries=True,
    ),
]
ROW = {row.name: row for row in ROWS}
PLAIN_GAME = "pairs"  # What a game is that names no activity.


def chosen_rows(activities: list[str]) -> list[ActivityRow]:
    return [ROW[name] for name in activities or [PLAIN_GAME]]


def on_offer(options: Options, has_units: bool) -> list[ActivityRow]:
    """In the tabs' order. The first one opens."""
    before = [row for row in ROWS if has_units and row.comes == WITH_UNITS]
    return before + chosen_rows(options["activities"]) + [row for row in ROWS if row.comes in options["activities"]]


def graded_activity(activities: list[str]) -> str:
    """The one that gives the mark, or "" if a game that offers these has none."""
    best = max(chosen_rows(activities), key=lambda row: row.grades)
    return best.name if best.grades else ""
