"""Asks who is playing, in a game or at home. Someone alone on a device is never asked."""

from collections.abc import Callable
from typing import Protocol

from game_py.plumbing import Pattern
from game_py.progress.learners import MOST_LEARNERS, Learners
from game_py.schema import Tree
from game_py.words import Words

BLANKS = Pattern("[\\x00-\\x20\\x7f-\\xa0\\u200b\\u200e\\u200f\\u2028-\\u202f\\u2066-\\u2069\\u3000]+")
# What the dialog shows, as its `data-step`.
CHOOSING, ADDING, RENAMING, REMOVING = "choosing", "adding", "renaming", "removing"


class WhoScreen(Protocol):
    def set_text(self, element_id: str, text: str) -> None: ...
    def set_attribute(self, element_id: str, name: str, value: str | None) -> None: ...
    def show(self, element_id: str, visible: bool) -> None: ...
    def focus(self, element_id: str) -> None: ...
    def fill(self, element_id: str, trees: list[Tree], start: int = 0) -> None: ...
    def show_dialog(self, element_id: str, is_open: bool) -> None: ...
    def field(self, element_id: str) -> str: ...
    def set_field(self, element_id: str, text: str) -> None: ...


class Who:
    def __init__(
        self,
        learners: Learners,
        screen: WhoScreen,
        words: Words,
        ticket: Callable[[], int],
        become: Callable[[str], None],
    ) -> None:
        """`become` is told the id of each learner who takes over, and again if she is renamed."""
        self._learners, self._screen, self._words, self._ticket, self._become = learners, screen, words, ticket, become
        self.current = learners.last()
        self._listed: list[list[str]] = []
        self._step = CHOOSING
        self.draw_name()

    @property
    def is_shared(self) -> bool:
        return len(self._learners.all()) > 1

    def name_of(self, learner: str) -> str:
        return self._learners.name_of(learner) or self._words.plain("first_learner")

    def draw_name(self) -> None:
        screen, name = self._screen, self.name_of(self.current) if self.is_shared else ""
        screen.set_text("who-name", name)
        screen.set_attribute(
            "who", "aria-label", self._words.say("not_you", name=name) if name else self._words.plain("someone_else")
        )

    def ask(self) -> None:
        self._listed = sorted(self._learners.all(), key=lambda each: self.name_of(each[0]).lower())
        self._screen.fill("learners", [self._row(number) for number in range(len(self._listed))])
        self._screen.show("new-learner", len(self._listed) < MOST_LEARNERS)
        self._screen.show("remove-learner", self.is_shared)
        self._screen.show_dialog("who-dialog", True)
        self._go_to(CHOOSING, f"learner-{[each[0] for each in self._listed].index(self._still_here())}")

    def press(self, button: str) -> bool:
        """Whether the button was its own."""
        screen, name = self._screen, self._learners.name_of(self.current)
        if button in ("who", "hand-who", "resume-who", "learner-back"):
            self.ask()
        elif button in ("new-learner", "rename-learner"):
            is_new = button == "new-learner"
            screen.set_field("learner-name", "" if is_new else name)
            self._go_to(ADDING if is_new else RENAMING, "learner-name")
        elif button == "learner-done":
            self._take_name(BLANKS.replace(screen.field("learner-name"), " ").strip(" "))
        elif button == "remove-learner":
            screen.set_text("remove-question", self._words.say("ask_remove", name=self.name_of(self.current)))
            self._go_to(REMOVING, "learner-back")
        elif button == "remove-yes":
            self._remove()
        elif button.startswith("learner-") and button[len("learner-") :].isdigit():
            self._choose(self._listed[int(button[len("learner-") :])][0])
        else:
            return False
        return True

    def _still_here(self) -> str:
        """Another tab may have removed her."""
        return self.current if self.current in [each[0] for each in self._learners.all()] else self._learners.last()

    def _take_name(self, name: str) -> None:
        """A name that is already here is that learner."""
        namesake = self._learners.named(name) if name else None
        if not name or (self._step == RENAMING and namesake not in (None, self.current)):
            self._screen.set_text("who-hint", self._words.plain("name_taken" if name else "name_needed"))
        elif self._step == RENAMING:
            self._learners.rename(self.current, name)
            self._become(self.current)
            self.draw_name()
            self.ask()
        else:
            self._choose(self._learners.add(name, self._ticket()) if namesake is None else namesake)

    def _remove(self) -> None:
        """Her game is put away first, or it would be saved again after her."""
        gone = self.current
        self.current = next(each for each, _ in self._learners.all() if each != gone)
        self._become(self.current)
        self._learners.remove(gone)
        self.draw_name()
        self.ask()

    def _choose(self, learner: str) -> None:
        if self.is_shared:
            self._learners.choose(learner)
        self._screen.show_dialog("who-dialog", False)
        if learner != self.current:
            self.current = learner
            self._become(learner)
        self.draw_name()

    def _go_to(self, step: str, focused: str) -> None:
        self._step = step
        self._screen.set_attribute("who-dialog", "data-step", step)
        self._screen.set_text("who-hint", "" if self._learners.is_saved else self._words.plain("names_not_kept"))
        self._screen.focus(focused)

    def _row(self, number: int) -> Tree:
        learner = self._listed[number][0]
        button = {"type": "button", "id": f"learner-{number}", "class": "button", "dir": "auto"}
        return [
            "li",
            {},
            [
                "button",
                dict(button, **{"aria-current": "true"}) if learner == self.current else button,
                self.name_of(learner),
            ],
        ]
