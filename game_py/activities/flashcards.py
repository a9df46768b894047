"""Look, one pair at a time: the question, then its answer."""

from game_py.runner.runner import Runner

STEPS = {"PageDown": 1, "PageUp": -1, "ArrowDown": 1, "ArrowUp": -1}


class Flashcards:
    def __init__(self, runner: Runner, asked: int) -> None:
        self._runner, self._screen, self._asked = runner, runner.screen, asked
        self._order = list(runner.selection.places)
        self._sides = runner.deck.backs  # A pair of twins shows once.
        self._step = 0  # Each side that is turned is a step.
        self._onward = "ArrowLeft" if runner.document["locale"]["direction"] == "rtl" else "ArrowRight"
        self._screen.set_attribute("table", "data-flash", "")
        self._screen.set_attribute("flash-shuffle", "aria-pressed", "false")
        self._is_shuffled = False
        self._draw()

    def close(self) -> None:
        self._screen.set_attribute("table", "data-flash", None)
        if self._runner.sounds is not None:
            self._runner.sounds.stop()

    def press(self, button: str) -> None:
        if button == "flash-shuffle":
            self._shuffle()
        elif button in ("flash", "flash-on", "flash-back"):
            self._go(-1 if button == "flash-back" else 1)

    def key(self, key: str) -> None:
        if key in STEPS or key.startswith("Arrow"):
            self._go(STEPS.get(key, 1 if key == self._onward else -1))

    def _go(self, by: int) -> None:
        """After the last it begins again."""
        self._step = max(self._step + by, 0) % (self._sides * len(self._order))
        self._draw()

    def _shuffle(self) -> None:
        """Or back to the list's order."""
        runner, places = self._runner, self._runner.selection.places
        self._is_shuffled, self._step = not self._is_shuffled, 0
        order = runner.deck.shuffle(runner.host.random_seed(), len(places)) if self._is_shuffled else range(len(places))
        self._order = [places[at] for at in order]
        self._screen.set_attribute("flash-shuffle", "aria-pressed", "true" if self._is_shuffled else "false")
        self._draw()

    def _draw(self) -> None:
        runner, screen = self._runner, self._screen
        number, is_turned = self._step // self._sides, self._step % self._sides == 1
        faces, side = runner.deck.pairs[self._order[number]], 1 - self._asked if is_turned else self._asked
        screen.set_attribute("flash", "data-shows", "one" if self._sides == 1 else "both" if is_turned else "question")
        screen.set_text("flash-count", runner.words.in_digits(f"{number + 1} / {len(self._order)}"))
        screen.show_side("flash-question", faces[self._asked], self._asked)
        if is_turned:
            screen.show_side("flash-answer", faces[side], side)
        screen.focus("flash")
        if not runner.hear(faces[side], side):
            screen.announce_side(runner.deck.labels[faces[side]], faces[side], side)
