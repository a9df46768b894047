"""The contents of a game with units: what each holds, how much of it is known, and where it was left."""

from game_py.learn.activity import Activity
from game_py.learn.lesson import Lesson
from game_py.learn.result import QUIZ
from game_py.seeds import parse_seed


def read_units(field: str, count: int) -> list[int]:
    """`2`, `1-5` or `1,3`, as indexes. Units that the game does not have are left out."""
    units: list[int] = []
    for span in field.replace("%2C", ",").split(",")[:count]:
        ends = [parse_seed(end) or 0 for end in span.split("-")]
        units += range(ends[0] - 1, min(ends[-1], count)) if ends[0] else []
    return sorted(set(units))


def last_unit(lesson: Lesson) -> int:
    keys = [unit["key"] for unit in lesson.all_units]
    for key, _ in reversed(lesson.left_off.under("")):
        if key in keys:
            return keys.index(key)
    return 0


class Contents(Activity):
    """Its rows come with the page, which always opens on them."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._ticked: list[int] = []
        self._left_at: dict[str, str] = {}
        self._changed: list[int] = []  # Rows that are no longer as on a first visit.
        self._cursor = self._latest = 0

    def open(self) -> None:
        lesson = self.lesson
        self._left_at = {"#" + key: name for key, name in lesson.left_off.under("") if name in lesson.offered}
        for number in range(len(lesson.all_units)):
            self._draw_unit(number)
        self.screen.set_attribute(f"unit-{self._latest}", "aria-current", None)
        self._cursor = self._latest = last_unit(lesson)
        if self._left_off(self._latest):
            self.screen.set_attribute(f"unit-{self._latest}", "aria-current", "true")
            self.screen.scroll_to("unit-list", self._latest)
        self._tick(lesson.units if len(lesson.units) > 1 else [])
        self.screen.set_text("status", self.words.plain("contents_prompt"))
        lesson.post("deal", lesson.opening_seed(), {"pairs": len(lesson.keys)})

    def put_aside(self) -> None:
        """The switcher leads to the ticked units, or else to the latest."""
        self.lesson.choose_units(self._ticked or [self._latest])

    def focus(self) -> None:
        self.screen.focus(f"unit-{self._cursor}")

    def press(self, action: str, number: int) -> None:
        lesson = self.lesson
        if action == "unit":
            lesson.go(self._left_off(number) or lesson.offered[0], [number])
        elif action == "tick":
            self._cursor = number
            others = [unit for unit in self._ticked if unit != number]
            self._tick(others if number in self._ticked else sorted([*others, number]))
        elif action == "revise" and self._ticked:
            lesson.go(lesson.offered[0], self._ticked)

    def arrow(self, key: str, start: int) -> None:
        forward = key in ("ArrowDown", "ArrowLeft" if self.lesson.is_right_to_left else "ArrowRight")
        self._cursor = min(max(self._cursor + (1 if forward else -1), 0), len(self.lesson.all_units) - 1)
        self.focus()

    def _left_off(self, unit: int) -> str:
        return self._left_at.get("#" + self.lesson.all_units[unit]["key"], "")

    def _tick(self, units: list[int]) -> None:
        for unit in self._ticked + units:
            self.screen.set_attribute(f"tick-{unit}", "aria-checked", "true" if unit in units else "false")
        self._ticked = units
        self.lesson.show("revise-bar", bool(units))
        self.screen.set_text("revise", self.words.say("revise", number=len(units)))

    def _draw_unit(self, number: int) -> None:
        lesson, words, places = self.lesson, self.words, self.lesson.all_units[number]["pairs"]
        has_history = QUIZ in lesson.offered and not lesson.progress.is_empty()
        known, left_off = (
            lesson.progress.count_known(lesson.keys_of(places)) if has_history else 0,
            self._left_off(number),
        )
        if not (known or left_off or number in self._changed):
            return
        if number not in self._changed:
            self._changed.append(number)
        facts = [words.count("unit_pairs", len(places))]
        if known or (left_off and QUIZ in lesson.offered):
            facts = [words.say("known", known=known, total=len(places))]
        if left_off:
            facts.append(words.say("left_off", name=words.plain("tab_" + left_off)))
        self.screen.set_text(f"facts-{number}", " · ".join(facts))
        self.screen.set_attribute(f"share-{number}", "value", str(known))
