"""What every activity can be asked to do. Each answers only the intents that mean something in it."""

from game_py.learn.lesson import Lesson


class Activity:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.screen = lesson.screen
        self.words = lesson.words

    def open(self) -> None:
        """Takes the table, with the lesson's pairs and its link."""

    def retry(self, places: list[int], seed: int) -> None:
        """Takes the table, for a round of only these pairs."""

    def put_aside(self) -> None: ...

    def focus(self) -> None:
        self.screen.focus_cursor()

    def tap(self, index: int, doubled: bool) -> None:
        """On a card of the board."""

    def press(self, action: str, number: int) -> None:
        """On a button of its own, such as `side-3`, or a key from 1 to 9."""

    def tap_felt(self) -> None: ...

    def arrow(self, key: str, start: int) -> None: ...

    def again(self) -> None:
        """From its ending."""

    def restart(self) -> None: ...

    def deal(self, seed: int | None) -> None:
        """At the host's word. None is the next deal."""

    def shortcut(self) -> None: ...

    def redraw(self) -> None:
        """Sounds' names have come or gone."""

    def resize(self) -> None: ...

    def pause(self, reason: str, paused: bool) -> None: ...
