"""Works out what the game measures: whether a text fits a box, at a size and in one of fit.py's ways.

It knows fewer places to break than a browser does, and no narrower letters, so a browser needs no more lines.
"""

from typing import Any

from game_py.cards.fit import fit, largest_size
from game_py.plumbing import Pattern
from game_py.publish.printout.formulas import formula_box
from game_py.publish.printout.letters import Letters

LINE, TALL_LINE = 1150, 1600  # As in printout.css.
MANY_LETTERS = 5  # Beyond this, their number makes no difference to the size.
SPARE_PERCENT = 3  # For kerning and rounding.
IDEOGRAPH = "[\u3041-\u30ff\u3400-\u9fff]"
NEVER_FIRST = "[、。，．・：；？！ー々ゝゞヽヾ）」』】〉》”’…ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ!?,.:;)]"
NEVER_LAST = "[（「『【〈《“‘(]"
# A line end, spaces, an ideograph with what clings to it, or a word up to a hyphen within it.
PIECE = Pattern(
    f"\\n|[ \\t]+|{NEVER_LAST}*{IDEOGRAPH}{NEVER_FIRST}*|(?:(?!{IDEOGRAPH})[^ \\t\\n])+?"
    f"(?:[a-z]-(?=[A-Za-z])|(?=[ \\t\\n]|{NEVER_LAST}*{IDEOGRAPH}|$))"
)
# What may follow a piece.
NOTHING, BREAK, NEW_LINE = range(3)
BREAKS_OF_WAY = {
    "one-line": [NEW_LINE],
    "words": [NEW_LINE, BREAK],
    "anywhere": [NEW_LINE, BREAK],
}


class Piece:
    def __init__(self, width: int, height: int, then: int, solid: bool = False) -> None:
        self.width = width
        self.height = height
        self.then = then
        self.solid = solid  # Not even as a last resort can it be broken.
        self.space = 0  # After it, unless the line ends there.


class Text:
    """One of `game_py.cards.art.text_tree`'s trees."""

    def __init__(self, tree: Any, letters: Letters) -> None:
        classes = tree[1]["class"].split(" ")
        self._letters = letters
        self._line = TALL_LINE if "tall" in classes else LINE
        self._prefers_one_line = "sum" in classes or "formula" in classes
        self._letter_count = 0
        self._pieces = [Piece(0, self._line, NOTHING)]
        self._way = ""
        self._words_by_way: dict[str, list[Piece]] = {}
        for run in tree[2:]:
            self._add(run)

    def fitted(self, width: int, height: int, largest: int = 0) -> tuple[str, int]:
        """The way to break it and its size, for a box in pixels."""

        def fits(way: str, size: int) -> bool:
            self._way = way
            scale = 10 * (100 - SPARE_PERCENT)
            return self._fits(way, width * scale // size, height * scale // size)

        size = fit(fits, largest or largest_size(self._letter_count, width, height), self._prefers_one_line)
        return self._way, size

    def _add(self, run: Any) -> None:
        last = self._pieces[-1]
        if isinstance(run, str):
            for place, text in enumerate(PIECE.find_all(run)):
                self._add_plain(text, place > 0)
        elif run[0] == "math":
            box = formula_box(run, self._letters)
            self._letter_count += 5
            self._pieces.append(Piece(box.width, max(box.height, self._line), NOTHING, True))
        elif run[0] == "wbr":
            last.then = BREAK
        elif run[1]["class"] == "run":
            for inner in run[2:]:
                self._add(inner)
        else:
            self._add_letters(run[2])

    def _add_plain(self, text: str, may_start_line: bool) -> None:
        last = self._pieces[-1]
        if text == "\n":
            self._pieces.append(Piece(0, self._line, NEW_LINE))
        elif text.strip(" \t"):
            if last.then == NOTHING and may_start_line:
                last.then = BREAK
            self._add_letters(text)
        elif last.then != NEW_LINE:
            last.then = BREAK
            last.space += self._letters.width_of(" ") * len(text)

    def _add_letters(self, text: str) -> None:
        if self._letter_count < MANY_LETTERS:
            self._letter_count += len(self._letters.widths_in(text))
        self._pieces.append(Piece(self._letters.word_width(text), self._line, NOTHING))

    def _fits(self, way: str, width: int, height: int) -> bool:
        if way == "hyphenated":
            return False  # There is no knowing whether the browser has a dictionary.
        if way not in self._words_by_way:
            self._words_by_way[way] = self._words(way)
        used, line_height, filled = 0, 0, 0
        for word in self._words_by_way[way]:
            if word.width > width and (word.solid or way != "anywhere"):
                return False
            if filled and filled + word.width > width:
                used, line_height, filled = used + line_height, 0, 0
            filled += word.width
            while filled > width:
                used, filled = used + word.height, filled - max(width - 1000, width // 2)
            filled += word.space
            line_height = max(line_height, word.height)
            if word.then == NEW_LINE:
                used, line_height, filled = used + line_height, 0, 0
        return used + line_height <= height

    def _words(self, way: str) -> list[Piece]:
        """The pieces, joined wherever this way does not break."""
        breaks = BREAKS_OF_WAY[way]
        words: list[Piece] = []
        for piece in self._pieces:
            if not words or words[-1].then in breaks:
                words.append(Piece(0, 0, NOTHING))
            word = words[-1]
            word.width += word.space + piece.width
            word.height, word.solid = max(word.height, piece.height), word.solid or piece.solid
            word.then, word.space = piece.then, piece.space
        return words
