"""What a card takes from a marked-up cell: its words, and the first picture and the first sound that are there."""

from collections.abc import Callable

from game_py.imports.furigana import has_readings, set_readings, without_readings
from game_py.imports.html_cells import Markup
from game_py.lists.rows import tidy
from game_py.schema import Side


class MarkedSide:
    def __init__(self, cell: Markup, is_there: Callable[[str], object]) -> None:
        pictures = [name for name, _ in cell.pictures]
        self.picture = next((name for name in pictures if is_there(name)), "")
        self.sound = next((name for name in cell.sounds if is_there(name)), "")
        # What to say, if it shows no text.
        self.description = next((said for name, said in cell.pictures if name == self.picture), "") or cell.description
        self.left_out = [("picture", name) for name in pictures if name != self.picture]
        self.left_out += [("sound", name) for name in cell.sounds if name != self.sound]
        self.lacking = ([] if self.picture else pictures[:1]) + ([] if self.sound else cell.sounds[:1])
        self.is_only_lacking = bool(self.lacking) and not (cell.annotated or self.picture or self.sound)


def worded_side(text: str) -> Side:
    """With any readings set above their words."""
    if not has_readings(text):
        return {"label": tidy(text), "shows_label": True}
    return {"label": tidy(without_readings(text)), "shows_label": True, "math": set_readings(text)}
