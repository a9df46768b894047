"""Look: the player reads and hears each pair, and can cover one side and peek."""

from game_py.learn.activity import Activity
from game_py.learn.lesson import Lesson
from game_py.learn.look_row import BATCH, look_row
from game_py.learn.onward import show_onward
from game_py.learn.progress import NEW
from game_py.learn.result import LOOK, QUIZ


class Looking(Activity):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._covered: int | None = None
        self._peeked: int | None = None
        self._cursor = 0
        # The first frame's rows serve, unless they lack their pictures.
        is_drawn = lesson.offered[0] == LOOK and not lesson.all_units and not lesson.config["deck"]["media"]
        self._key = lesson.key if is_drawn else ""
        self._standings = [NEW] * min(BATCH, len(lesson.places))  # One for each row that is drawn.

    def open(self) -> None:
        lesson = self.lesson
        self._cover(None)
        if self._key == lesson.key:
            self._mark_rows()
        else:
            self._key, self._standings, self._cursor = lesson.key, [], 0
            self._draw_more()
            self.screen.scroll_to("look-list", 0)
        show_onward(lesson, "look-onward")
        lesson.post("deal", lesson.opening_seed(), {"pairs": len(lesson.places)})

    def put_aside(self) -> None:
        self._peek(None)

    def focus(self) -> None:
        self.screen.focus(f"side-{self._cursor}")

    def press(self, action: str, number: int) -> None:
        if action == "more":
            self._draw_more()
        elif action == "cover":
            self._cover(None if number == self._covered else number)
        elif action == "side":
            self._place_cursor(number)
            covers_again = number == self._peeked
            if number % 2 == self._covered:
                self._peek(None if covers_again else number)
            if not covers_again:
                self.lesson.hear(self._faces(number // 2)[number % 2], number % 2)

    def arrow(self, key: str, start: int) -> None:
        forward = key in ("ArrowDown", "ArrowLeft" if self.lesson.is_right_to_left else "ArrowRight")
        stride = 2 if key in ("ArrowUp", "ArrowDown") or self.lesson.deck.backs == 1 else 1
        target = self._cursor + (stride if forward else -stride)
        if target >= 2 * len(self._standings):
            self._draw_more()
        if 0 <= target < 2 * len(self._standings):
            self._place_cursor(target)
        self.focus()

    def _faces(self, row: int) -> list[int]:
        """A pair of twins shows once."""
        deck = self.lesson.deck
        return [deck.pairs[self.lesson.places[row]][side] for side in range(deck.backs)]

    def _standing(self, row: int) -> str:
        lesson = self.lesson
        return lesson.progress.standing(lesson.keys[lesson.places[row]]) if QUIZ in lesson.offered else ""

    def _cover(self, side: int | None) -> None:
        self._peek(None)
        self._covered = side
        self.screen.set_attribute("look", "data-cover", None if side is None else str(side))
        for each in (0, 1) if self.lesson.deck.backs == 2 else ():
            self.screen.set_attribute(f"cover-{each}", "aria-pressed", "true" if each == side else "false")
        self.screen.set_text("status", self.words.plain("look_prompt" if side is None else "peek_prompt"))

    def _peek(self, number: int | None) -> None:
        if self._peeked is not None:
            self.screen.set_attribute(f"side-{self._peeked}", "data-peek", None)
        self._peeked = number
        if number is not None:
            self.screen.set_attribute(f"side-{number}", "data-peek", "")

    def _place_cursor(self, number: int) -> None:
        self.screen.set_attribute(f"side-{self._cursor}", "tabindex", "-1")
        self.screen.set_attribute(f"side-{number}", "tabindex", "0")
        self._cursor = number

    def _mark_rows(self) -> None:
        for row, drawn in enumerate(self._standings):
            self._standings[row] = standing = self._standing(row)
            if standing and standing != drawn:
                self.screen.set_attribute(f"mark-{row}", "class", "mark " + standing)
                self.screen.set_text(f"mark-{row}", self.words.plain("mark_" + standing))

    def _draw_more(self) -> None:
        start, options, trees = len(self._standings), self.lesson.config["options"], []
        for row in range(start, min(start + BATCH, len(self.lesson.places))):
            self._standings.append(self._standing(row))
            sides = [self.screen.side(face) for face in self._faces(row)]
            trees.append(look_row(sides, row, self._standings[row], options, self.words))
        if trees:
            self.screen.fill("look-list", trees, start)
