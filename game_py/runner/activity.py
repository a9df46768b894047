"""What the runner asks of an activity, and what it tells its listeners. Each answers only what concerns it."""

from game_py.ports import Json, SheetScreen
from game_py.runner.sitting import Answer, Result, Sitting


class SheetPanel:
    """An activity's own part of the settings sheet."""

    def draw(self) -> None: ...

    def press(self, button: str) -> None: ...


class Activity:
    keeps_ending = False  # Whether a reload shows it again.

    # Its sittings

    def enter(self) -> None:
        """It has the table, and the runner's selection may have changed."""

    def set_up(self, seed: int, link: str) -> Sitting:
        """A new one. `link` is the one that asked for it, or ""."""
        return Sitting(seed, {})

    def set_up_missed(self, seed: int, places: list[int]) -> Sitting:
        raise NotImplementedError

    def resumes(self, sitting: Sitting, link: str) -> bool:
        """Whether this one, which may be damaged, is what the player has come for."""
        return True

    def take(self, sitting: Sitting) -> bool:
        """Replays it. False, with nothing changed, if its setup or its moves make no sense."""
        return True

    def show(self, is_first: bool) -> None:
        """The whole table, for the sitting that it has taken. `is_first` is for the one that the page opens with."""

    def leave(self) -> None: ...

    def link(self) -> str:
        """The fields after the seed, in a link to its deal."""
        return ""

    def deal_facts(self) -> Json:
        """What the host is told of a deal."""
        return {}

    # Its ending

    def is_finished(self) -> bool:
        return False

    def answers(self) -> list[Answer]:
        return []

    def was_typed(self) -> bool:
        return False

    def show_ending(self, result: Result) -> None: ...

    def win_facts(self, result: Result) -> Json:
        return {}

    # Intents

    def tap(self, index: int, doubled: bool = False) -> None:
        """On a card of the board."""

    def tap_felt(self) -> None:
        """A tap or Enter on no card in particular."""

    def press(self, button: str, number: int) -> None:
        """`side` and 3, for the button `side-3`."""

    def key(self, key: str) -> None:
        """Any but an arrow."""

    def arrow(self, key: str, start: int) -> None: ...

    def resize(self) -> None: ...

    def focus(self) -> None:
        """For when the button that had the focus has gone."""

    def choose(self, name: str, value: str) -> None:
        """A setting."""

    def sheet_panel(self, sheet: SheetScreen) -> SheetPanel:
        return SheetPanel()

    def on_pause(self) -> None:
        """Play has paused, or has gone on."""

    def rename_cards(self) -> None:
        """Sounds' names have come or gone."""


class Listener:
    """New behaviour that is not an activity is a new listener."""

    def on_open(self) -> None:
        """An activity has taken the table."""

    def on_begin(self) -> None:
        """A sitting has been dealt or resumed."""

    def on_answers(self, answers: list[Answer]) -> None:
        """First answers, a moment after they were given."""

    def on_ending(self, result: Result | None) -> None:
        """An ending has come, or with None has gone."""

    def on_pause(self, reason: str, paused: bool) -> None: ...

    def on_press(self, button: str) -> bool:
        """Whether the button was its own."""
        return False

    def on_message(self, message: object) -> None:
        """From the host, and perhaps malformed."""

    def on_sheet(self, sheet: SheetScreen) -> None:
        """The settings sheet is being drawn."""

    def on_choice(self, name: str, value: str) -> None: ...

    def on_learner(self) -> None:
        """Storage has changed hands or has been cleared, so all that was read from it is stale."""

    def on_forget(self, keys: list[str]) -> None:
        """The player's progress is being cleared, in the deck and the units that have these keys."""
