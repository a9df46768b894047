"""The contents of a game with units: what each holds, how much of it is known, and where it was left."""

from game_py.document.activities import ActivityRow, chosen_rows
from game_py.ports import Json
from game_py.runner.activity import Activity
from game_py.runner.learning import known_text
from game_py.runner.runner import Runner
from game_py.runner.sitting import Selection
from game_py.runner.tabs import left_off
from game_py.schema import Tree


class Contents(Activity):
    def __init__(self, runner: Runner) -> None:
        self._runner, self._screen, self._words = runner, runner.screen, runner.words
        self._units = runner.document["deck"]["units"]
        self._first = chosen_rows(runner.document["options"]["activities"])[0]
        self._left_at: dict[int, ActivityRow] = {}
        self._ticked: list[int] = []
        self._cursor = self._latest = 0
        self._is_plain = not runner.has_begun  # Its rows are as on a first visit.

    def show(self, is_first: bool) -> None:
        runner, screen = self._runner, self._screen
        if not screen.has_rows("unit-list"):
            screen.fill("unit-list", [self._row(number) for number in range(len(self._units))])
        visits = left_off(runner)
        self._left_at = dict(visits)
        if visits or not (self._is_plain and runner.learner.progress.is_empty()):
            self._is_plain = False
            for number in range(len(self._units)):
                self._draw_unit(number)
        self._cursor = self._latest = visits[-1][0] if visits else 0
        if visits:
            screen.set_attribute(f"unit-{self._latest}", "aria-current", "true")
            screen.scroll_to("unit-list", self._latest)
        self._tick(runner.selection.units if runner.selection.units[1:] else [])
        screen.set_text("status", self._words.plain("contents_prompt"))

    def leave(self) -> None:
        """The tabs lead to the ticked units, or else to the latest."""
        self._runner.selection = Selection(self._runner.document, self._ticked or [self._latest])
        self._tick([])

    def deal_facts(self) -> Json:
        return {"pairs": len(self._runner.whole.places)}

    def focus(self) -> None:
        self._screen.focus(f"unit-{self._cursor}")

    def press(self, button: str, number: int) -> None:
        if button == "tick":
            self._cursor = number
            others = [unit for unit in self._ticked if unit != number]
            self._tick(others if number in self._ticked else sorted([*others, number]))
        elif button == "unit":
            self._go(self._left_at.get(number, self._first), [number])
        elif button == "revise" and self._ticked:
            self._go(self._first, self._ticked)

    def arrow(self, key: str, start: int) -> None:
        onward = "ArrowLeft" if self._runner.document["locale"]["direction"] == "rtl" else "ArrowRight"
        self._cursor = min(max(self._cursor + (1 if key in ("ArrowDown", onward) else -1), 0), len(self._units) - 1)
        self.focus()

    def _go(self, row: ActivityRow, units: list[int]) -> None:
        self._runner.open(row, units, True)
        self._runner.activity.focus()

    def _tick(self, units: list[int]) -> None:
        for unit in self._ticked + units:
            self._screen.set_attribute(f"tick-{unit}", "aria-checked", "true" if unit in units else "false")
        self._ticked = units
        self._screen.show("revise-bar", bool(units))
        self._screen.set_text("revise", self._words.say("revise", number=len(units)))

    def _draw_unit(self, number: int) -> None:
        runner, words, unit = self._runner, self._words, self._units[number]
        facts, known = [words.count("unit_pairs", len(unit["pairs"]))], 0
        if any(row.schedules for row in runner.offered):
            survey = runner.learner.survey(unit["key"], unit["pairs"], runner.today())
            known = survey.known
            if known or survey.learning:
                facts = [known_text(words, known, survey.learning, survey.total)]
        if number in self._left_at:
            facts.append(words.say("left_off", name=words.plain("tab_" + self._left_at[number].name)))
        self._screen.set_text(f"facts-{number}", " · ".join(facts))
        self._screen.set_attribute(f"share-{number}", "value", str(known))
        self._screen.set_attribute(f"unit-{number}", "aria-current", None)

    def _row(self, number: int) -> Tree:
        words, title, size = self._words, self._units[number]["title"], len(self._units[number]["pairs"])
        opens: Tree = [
            "button",
            {"type": "button", "id": f"unit-{number}", "class": "unit"},
            ["b", {}, words.in_digits(str(number + 1))],
            ["strong", {"dir": "auto"}, title],
            ["small", {"id": f"facts-{number}"}, words.count("unit_pairs", size)],
            ["progress", {"id": f"share-{number}", "value": "0", "max": str(size), "aria-hidden": "true"}],
        ]
        name = words.say("revise_unit", title=title)
        tick = {
            "type": "button",
            "id": f"tick-{number}",
            "role": "checkbox",
            "aria-checked": "false",
            "aria-label": name,
        }
        return ["li", {}, opens, ["button", tick]]
