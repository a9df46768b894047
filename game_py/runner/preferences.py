"""How a player likes to be asked. It is chosen in the sheet, from any activity."""

from game_py.ports import SheetScreen
from game_py.runner.activity import Listener
from game_py.runner.runner import Runner

ISOLATE, END_OF_ISOLATE = "\u2068", "\u2069"  # Each name keeps its own direction.


def side_names(runner: Runner) -> list[str]:
    """The list's headings, or else the sides' languages, or else its first pair. None, if those are the same twice."""
    options, deck = runner.document["options"], runner.deck
    languages = [runner.screen.language_name(tag) for tag in options["deck_languages"]]
    named = [options["headings"], languages, [deck.labels[deck.pairs[0][side]] for side in (0, 1)]]
    return next((names for names in named if names and names[0] != names[1]), []) if deck.backs == 2 else []


class Preferences(Listener):
    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    def ask(self) -> str:
        """Which side is asked."""
        chosen = self._chosen("ask")
        return chosen if chosen in ("first", "second", "both") else self._runner.document["options"]["ask"]

    def types(self) -> bool:
        return self._chosen("answers") == "type"

    def on_sheet(self, sheet: SheetScreen) -> None:
        runner, names = self._runner, side_names(self._runner)
        arrow = " ← " if runner.document["locale"]["direction"] == "rtl" else " → "
        if names:
            first, second = [ISOLATE + name + END_OF_ISOLATE for name in names]
            runner.screen.set_text("ask-first", first + arrow + second)
            runner.screen.set_text("ask-second", second + arrow + first)
        sheet.show_setting("ask", self.ask())
        sheet.show_setting("answers", "type" if self.types() else "choose")

    def on_choice(self, name: str, value: str) -> None:
        runner = self._runner
        if name in ("ask", "answers"):
            runner.learner.choices.put(self._note(name), value)
            is_begun = runner.row.schedules and bool(runner.sitting.moves) and runner.result is None
            runner.screen.set_text("ask-note", runner.words.plain("from_next_quiz") if is_begun else "")

    def on_begin(self) -> None:
        self._runner.screen.set_text("ask-note", "")

    def _chosen(self, name: str) -> str:
        """With no sheet, a player could not undo what they once chose in one."""
        return "" if "settings" in self._runner.document["hide"] else self._runner.learner.choices.get(self._note(name))

    def _note(self, name: str) -> str:
        """Typing is for every game. The side is not by the whole deck's key, which changes as a unit is added."""
        document, units = self._runner.document, self._runner.document["deck"].get("units")
        return (
            name
            if name == "answers"
            else f"{units[0]['key'] if units else document['deck_key']}:{document['options']['ask']}"
        )
