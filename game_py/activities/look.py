"""Look: the player reads and hears each pair, and can cover one side and peek."""

from typing import Any

from game_py.activities.flashcards import Flashcards
from game_py.activities.spread import Spread
from game_py.cards.art import side_tree
from game_py.ports import Json
from game_py.progress.history import standing
from game_py.runner.activity import Activity
from game_py.runner.preferences import Preferences, side_names
from game_py.runner.runner import Runner
from game_py.schema import Tree

BATCH = 30  # A longer list is drawn as it is scrolled.


class Look(Activity):
    """Its buttons are numbered through the list, two to a pair."""

    def __init__(self, runner: Runner) -> None:
        self._runner, self._screen, self._words = runner, runner.screen, runner.words
        self._covered: int | None = None
        self._peeked: int | None = None
        self._cursor = 0
        self._flashcards: Flashcards | None = None
        # The first frame's rows serve, unless they lack their pictures.
        is_drawn = not runner.has_begun and self._screen.has_rows("look-list") and not runner.document["deck"]["media"]
        self._key = runner.selection.key if is_drawn else ""
        for side, name in enumerate(side_names(runner)):
            for attribute in ("aria-label", "title"):
                self._screen.set_attribute(f"cover-{side}", attribute, self._words.say("cover_named", side=name))
        self._marks = [""] * min(BATCH, len(runner.selection.places))  # One for each row that is drawn.

    def show(self, is_first: bool) -> None:
        self._cover(None)
        if self._key != self._runner.selection.key:
            self._key, self._marks, self._cursor = self._runner.selection.key, [], 0
            self._draw_more()
            self._screen.scroll_to("look-list", 0)
        self._mark_rows()

    def leave(self) -> None:
        self._peek(None)
        self._close_flashcards()

    def deal_facts(self) -> Json:
        return {"pairs": len(self._runner.selection.places)}

    def focus(self) -> None:
        self._screen.focus(f"side-{self._cursor}")

    def press(self, button: str, number: int) -> None:
        if button == "flash-close":
            self._close_flashcards()
            self._screen.focus("one-by-one")
        elif self._flashcards is not None:
            self._flashcards.press(button)
        elif button == "one-by-one":
            # What the player has covered is what she is testing herself on.
            asked = int(Preferences(self._runner).ask() == "second") if self._covered is None else 1 - self._covered
            self._flashcards = Flashcards(self._runner, asked)
        elif button == "more":
            self._draw_more()
            self._mark_rows()
        elif button == "cover":
            self._cover(None if number == self._covered else number)
        elif button == "side":
            self._place_cursor(number)
            covers_again = number == self._peeked
            if number % 2 == self._covered:
                self._peek(None if covers_again else number)
            if not covers_again:
                self._runner.hear(self._faces(number // 2)[number % 2], number % 2)

    def resize(self) -> None:
        self._screen.lay_out(Spread([]))  # There is no board, but a large card's text is fitted again.

    def key(self, key: str) -> None:
        if self._flashcards is not None and key == "Escape":
            self.press("flash-close", 0)
        elif self._flashcards is not None and key.startswith("Page"):
            self._flashcards.key(key)

    def arrow(self, key: str, start: int) -> None:
        if self._flashcards is not None:
            self._flashcards.key(key)
            return
        onward = "ArrowLeft" if self._runner.document["locale"]["direction"] == "rtl" else "ArrowRight"
        stride = 2 if key in ("ArrowUp", "ArrowDown") or self._runner.deck.backs == 1 else 1
        target = self._cursor + (stride if key in ("ArrowDown", onward) else -stride)
        if target >= 2 * len(self._marks):
            self.press("more", 0)
        if 0 <= target < 2 * len(self._marks):
            self._place_cursor(target)
        self.focus()

    def _close_flashcards(self) -> None:
        if self._flashcards is not None:
            self._flashcards.close()
            self._flashcards = None

    def _faces(self, row: int) -> list[int]:
        """A pair of twins shows once."""
        deck = self._runner.deck
        return [deck.pairs[self._runner.selection.places[row]][side] for side in range(deck.backs)]

    def _cover(self, side: int | None) -> None:
        self._peek(None)
        self._covered = side
        self._screen.set_attribute("look", "data-cover", None if side is None else str(side))
        for each in (0, 1) if self._runner.deck.backs == 2 else ():
            self._screen.set_attribute(f"cover-{each}", "aria-pressed", "true" if each == side else "false")
        self._screen.set_text("status", self._words.plain("look_prompt" if side is None else "peek_prompt"))

    def _peek(self, number: int | None) -> None:
        if self._peeked is not None:
            self._screen.set_attribute(f"side-{self._peeked}", "data-peek", None)
        self._peeked = number
        if number is not None:
            self._screen.set_attribute(f"side-{number}", "data-peek", "")

    def _place_cursor(self, number: int) -> None:
        self._screen.set_attribute(f"side-{self._cursor}", "tabindex", "-1")
        self._screen.set_attribute(f"side-{number}", "tabindex", "0")
        self._cursor = number

    def _mark_rows(self) -> None:
        """Where all are new, saying so of each would say nothing."""
        runner, chosen = self._runner, self._runner.selection
        survey = runner.learner.survey(chosen.key, chosen.places, runner.today())
        is_begun = survey.known + survey.learning > 0 and any(row.schedules for row in runner.offered)
        for row, drawn in enumerate(self._marks):
            self._marks[row] = mark = standing(runner.learner.history(chosen.places[row])) if is_begun else ""
            if mark != drawn:
                self._screen.set_attribute(f"mark-{row}", "class", "mark " + mark)
                self._screen.set_text(f"mark-{row}", self._words.plain("mark_" + mark))

    def _draw_more(self) -> None:
        start = len(self._marks)
        rows = range(start, min(start + BATCH, len(self._runner.selection.places)))
        self._marks += [""] * len(rows)
        if rows:
            self._screen.fill("look-list", [self._row(row) for row in rows], start)

    def _row(self, row: int) -> Tree:
        buttons = [self._button(face, 2 * row + side) for side, face in enumerate(self._faces(row))]
        tree: list[Any] = ["li", {}, *buttons, ["span", {"id": f"mark-{row}", "class": "mark"}]]
        return tree

    def _button(self, face: int, number: int) -> Tree:
        side, options = self._screen.side(face), self._runner.document["options"]
        speaks = "sound" in side or (options["speak"] and side["shows_label"])
        classes = f"side side-{number % 2}" + (" speaks" if speaks else "")
        button = {"type": "button", "id": f"side-{number}", "class": classes, "tabindex": "-1" if number else "0"}
        language = {"lang": options["deck_languages"][number % 2]} if options["deck_languages"] else {}
        return ["button", button, ["span", language, side_tree(side)], ["i", {}, self._words.plain("covered")]]
