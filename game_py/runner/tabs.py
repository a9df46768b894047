"""The ways between a game's activities and units: its tabs, its address, the host, and an ending's next step."""

from game_py.document.activities import CHOSEN, ROW, WITH_UNITS, ActivityRow, chosen_rows
from game_py.host import command_in
from game_py.progress.stored import MOST_PAIRS
from game_py.runner.activity import Listener
from game_py.runner.learning import Learning
from game_py.runner.preferences import Preferences
from game_py.runner.runner import Runner
from game_py.runner.sitting import Result, Selection
from game_py.schema import Unit
from game_py.seeds import address_field, parse_seed


def add_tabs(runner: Runner, pinned_unit: int | None = None, most_pairs: int = MOST_PAIRS) -> None:
    """Makes it a game with activities or units. An LMS pins each of its items to one unit, and has little room."""
    if pinned_unit is not None:
        runner.whole = runner.selection = Selection(runner.document, [pinned_unit])
        for row in [row for row in runner.offered if row.comes == WITH_UNITS]:
            runner.offered.remove(row)
            runner.screen.show(row.tab, False)
    tabs = Tabs(runner)
    runner.route = tabs.route
    runner.listeners += [tabs, Learning(runner, most_pairs), Preferences(runner)]


def read_units(field: str, count: int) -> list[int]:
    """`2`, `1-5` or `1,3`, as indexes. Units that the game does not have are left out."""
    units: list[int] = []
    for span in field.replace("%2C", ",").split(",")[:count]:
        ends = [parse_seed(end) or 0 for end in span.split("-")]
        units += range(ends[0] - 1, min(ends[-1], count)) if ends[0] else []
    return sorted(set(units))


def left_off(runner: Runner) -> list[tuple[int, ActivityRow]]:
    """The units that the player has been in, and at what. The latest is last.

    Other games' units may have the same id, so a note also names some of its pairs. 1.2 went by a unit's key alone.
    """
    units, found = runner.document["deck"]["units"], []
    numbers = {"#" + name: number for number, unit in enumerate(units) for name in (unit["key"], unit["id"])}
    for name, text in runner.learner.left_off.all():
        activity, *keys = text.split(" ")
        number = numbers.get("#" + name.split(" ")[0])
        if number is not None and activity in [row.name for row in runner.offered]:
            held = runner.learner.keys_of(units[number]["pairs"]) if keys else []
            if not keys or any(key in held for key in keys):
                found.append((number, ROW[activity]))
    return found


class Tabs(Listener):
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._chosen = chosen_rows(runner.document["options"]["activities"])
        self._units: list[Unit] = [] if runner.whole.units else runner.document["deck"].get("units", [])

    def route(self, fragment: str) -> tuple[ActivityRow, list[int]]:
        runner, units = self._runner, read_units(address_field(fragment, "unit"), len(self._units))
        named = [row for row in runner.offered if row.name == address_field(fragment, "activity")]
        linked = [row for row in self._chosen if row.link_fields and address_field(fragment, row.link_fields[0])]
        row = (named or ([] if units else runner.offered[: bool(self._units)]) or linked or self._chosen)[0]
        if self._units and not units:
            units = [number for number, _ in left_off(runner)[-1:]] or [0]
        return row, units or runner.whole.units

    def on_open(self) -> None:
        runner, screen, units = self._runner, self._runner.screen, self._runner.selection.units
        screen.show_activity(runner.row.kind)
        screen.set_text("place", self._place_name())
        screen.set_attribute("table", "data-mode", "solo")
        screen.set_attribute("table", "data-player", "solo")
        screen.set_attribute("table", "data-open", runner.row.name)
        screen.set_attribute("table", "data-numbers", None)
        screen.set_attribute("table", "data-typing", None)
        screen.attend([])
        screen.show("again", True)
        screen.show("restart", True)
        for row in runner.offered:
            screen.set_attribute(row.tab, "aria-current", "true" if row is runner.row else None)
        if self._units and len(units) == 1 and runner.row in self._chosen:
            unit = self._units[units[0]]
            keys = runner.learner.keys_of([unit["pairs"][at] for at in (0, len(unit["pairs"]) // 2, -1)])
            runner.learner.left_off.put(f"{unit['id']} {keys[0]}", " ".join([runner.row.name, *keys]))

    def on_begin(self) -> None:
        """An activity with no ending has its way on in view from the start."""
        row = self._runner.row
        if row in self._chosen and row.saved_as is None:
            self._show_onward(row.name + "-onward")
        else:
            self._runner.screen.show("missed", False)
            self._show_onward("onward")

    def on_ending(self, result: Result | None) -> None:
        if result is not None:
            runner = self._runner
            runner.screen.show("missed", bool(result.missed) and self._retrying_row() is not None)
            runner.screen.set_text("missed", runner.words.say("missed", number=len(result.missed)))
            self._show_onward("onward")

    def on_press(self, button: str) -> bool:
        runner, result, retrying = self._runner, self._runner.result, self._retrying_row()
        tabs = [row for row in runner.offered if row.tab == button]
        if tabs:
            if tabs[0] is not runner.row or result is not None:
                runner.open(tabs[0])
            return True
        if button.endswith("onward"):
            row, units = self._next_step()
            runner.open(row or runner.row, units)
        elif button == "missed" and result is not None and result.missed and retrying is not None:
            runner.open_missed(retrying, result)
        else:
            return False
        runner.activity.focus()
        return True

    def on_message(self, message: object) -> None:
        runner, command = self._runner, command_in(message, "open")
        name = command.get("activity", self._chosen[0].name if runner.row.comes == WITH_UNITS else runner.row.name)
        rows, unit = [row for row in runner.offered if row.name == name], command.get("unit")
        units = read_units(str(unit), len(self._units)) if isinstance(unit, (int, str)) else []
        if command and rows and (units or "unit" not in command):
            runner.open(rows[0], units or None)

    def _place_name(self) -> str:
        runner, units = self._runner, self._runner.selection.units
        if runner.row.comes == WITH_UNITS or not units:
            return ""
        return runner.words.plain("revising") if units[1:] else runner.document["deck"]["units"][units[0]]["title"]

    def _next_step(self) -> tuple[ActivityRow | None, list[int] | None]:
        """The next activity; then practice, while it has pairs to ask; then the next unit."""
        runner, chosen, units = self._runner, self._chosen, self._runner.selection.units
        if runner.row in chosen[:-1]:
            return chosen[chosen.index(runner.row) + 1], None
        practice = [row for row in runner.offered if row.comes not in (CHOSEN, WITH_UNITS) and row is not runner.row]
        if practice:
            survey = runner.learner.survey(runner.selection.key, runner.selection.places, runner.today())
            if survey.known + survey.learning < survey.total:
                return practice[0], None
        if len(units) == 1 and units[0] + 1 < len(self._units):
            return chosen[0], [units[0] + 1]
        return None, None

    def _retrying_row(self) -> ActivityRow | None:
        """For a round of the missed pairs. Face down, it would test places again."""
        return next((row for row in [self._runner.row, *self._runner.offered] if row.retries), None)

    def _show_onward(self, button: str) -> None:
        runner = self._runner
        row, units = self._next_step()
        runner.screen.show(button, row is not None)
        if row is not None:
            runner.screen.set_text(button + "-name", runner.words.plain("next_unit" if units else "tab_" + row.name))
