"""How much room a formula takes, in thousandths of an em. It errs on the large side, since maths fonts differ."""

from __future__ import annotations

from typing import Any

from game_py.plumbing import Pattern
from game_py.publish.printout.letters import Letters
from game_py.schema import Tree

TOKENS = ("mi", "mn", "mo", "ms", "mtext")
BIG_OPERATOR = Pattern("[∑∏∐∫-∳⋀-⋃⨀-⨆]")
BRACKET = Pattern("[(){}|‖⟨⟩⌈-⌋]|\\[|\\]")
PUNCTUATION = Pattern("[,.;!′/]")
EMS = Pattern("^([0-9]*)[.]?([0-9]*)em$")
HALF_LINE = 600
SCRIPT_PERCENT = 80


class Box:
    """`above` and `below` are from the height of a fraction's bar."""

    def __init__(self, width: int, above: int = HALF_LINE, below: int = HALF_LINE) -> None:
        self.width = width
        self.above = above
        self.below = below
        self.height = above + below

    def scaled(self, percent: int) -> Box:
        return Box(self.width * percent // 100, self.above * percent // 100, self.below * percent // 100)


def formula_box(tree: Tree, letters: Letters) -> Box:
    """With the size and padding that math.css gives it."""
    box = _box(tree, letters)
    return Box(box.width + 100, box.above + 100, box.below + 100).scaled(110)


def _box(tree: Tree, letters: Letters) -> Box:
    if isinstance(tree, str):
        return Box(letters.width_of(tree))
    tag = tree[0]
    if tag in TOKENS:
        return _token(tag, "".join([child for child in tree[2:] if isinstance(child, str)]), letters)
    if tag == "mspace":
        return Box(_length(tree[1].get("width", "")))
    if tag == "mtable":
        return _table(tree[2:], letters)
    boxes = [_box(child, letters) for child in tree[2:]]
    if tag in ("msqrt", "mroot") or "notation" in tree[1]:
        inside = _row(boxes)
        return Box(inside.width + 1100, inside.above + 300, inside.below + 150)
    if len(boxes) < 2:
        return _row(boxes)
    if tag == "mfrac":
        return Box(max(boxes[0].width, boxes[1].width) + 300, boxes[0].height + 150, boxes[1].height + 150)
    if tag in ("msub", "msup", "msubsup", "munder", "mover", "munderover"):
        return _scripted(tag, boxes[0], [box.scaled(SCRIPT_PERCENT) for box in boxes[1:]])
    return _row(boxes)


def _token(tag: str, text: str, letters: Letters) -> Box:
    if BIG_OPERATOR.matches(text):
        return Box(1900, 1250, 1250)
    if BRACKET.matches(text):
        return Box(750, HALF_LINE + 50, HALF_LINE + 50)  # It may be stretched.
    if PUNCTUATION.matches(text):
        return Box(600)
    width = sum([max(width, 640) for width in letters.widths_in(text)])
    return Box(max(width, 850) + 560 if tag == "mo" else width + 60)


def _scripted(tag: str, base: Box, scripts: list[Box]) -> Box:
    lower = 0 if tag in ("msup", "mover") else scripts[0].height
    upper = 0 if tag in ("msub", "munder") else scripts[-1].height
    widest = max([script.width for script in scripts])
    if tag in ("munder", "mover", "munderover"):
        return Box(max(base.width, widest), base.above + upper, base.below + lower)
    return Box(base.width + widest + 60, base.above + max(0, upper - 550), base.below + max(0, lower - 550))


def _row(boxes: list[Box]) -> Box:
    above, below = max([0] + [box.above for box in boxes]), max([0] + [box.below for box in boxes])
    return Box(sum([box.width for box in boxes]), above, below)


def _table(rows: list[Any], letters: Letters) -> Box:
    widths: dict[int, int] = {}
    height = 0
    for row in rows:
        cells = [_box(cell, letters) for cell in ([row] if isinstance(row, str) else row[2:])]
        height += _row(cells).height + 550
        for column, cell in enumerate(cells):
            widths[column] = max(widths.get(column, 0), cell.width + 800)
    return Box(sum(widths.values()), height // 2, height // 2)


def _length(text: str) -> int:
    found = EMS.search(text)
    return int(found[1] + (found[2] + "000")[:3]) if found else 1000
