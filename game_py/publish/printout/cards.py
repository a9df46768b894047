"""The markup that a printout repeats: cards, sheets of them, and the lines of the answer key.

A template would be plainer, but in a browser it takes several times as long.
"""

from typing import Any

from game_py.cards.art import side_tree
from game_py.cards.sides import has_picture
from game_py.plumbing import Pattern
from game_py.publish.printout.layout import Layout
from game_py.publish.printout.turning import misleads
from game_py.publish.template import escaped, markup_of
from game_py.schema import Side, Tree

SHORT = Pattern(".{1,2}|[^A-Za-zÀ-ӿ]{3,4}")  # A letter, a number or a character may be larger.
SIGN = Pattern("[<>⊂⊃]")  # With a plain line under it, it would be another sign.
BACKS = [
    f'<svg class="card back {name}" viewBox="0 0 60 60"><use href="#{name}"/></svg>\n'
    for name in ("question", "answer")
]


def art_of(side: Side) -> str:
    tree: Any = side_tree(side)
    if "picture" in side:  # WebKit may draw a page before it has decoded a large picture.
        tree[2][1].update(alt="" if side["shows_label"] else side["label"], decoding="sync")
    return markup_of(tree)


def listening(prompt: str) -> str:
    """Stands for a side that the teacher is to say."""
    return f'<span class="heard"><span class="under"><span class="word">{escaped(prompt)}</span></span></span>'


def shown_text(side: Side) -> str:
    """Of a card that has nothing else to show which way is up."""
    if has_picture(side) or not side["shows_label"]:
        return ""
    return "".join([_flattened(run) for run in side["math"]["runs"]]) if "math" in side else side["label"]


def front(side: Side, art: str, language: str, unit_title: str, turnable: set[str]) -> str:
    """`turnable` has every text in the set that might read as another."""
    text, classes = shown_text(side), "card front"
    if "math" not in side and SHORT.matches(text):
        classes += " largest" if len(text) <= 2 else " large"
    if text in turnable and misleads(text, turnable):
        classes += " this-way-up sign" if SIGN.matches(text) else " this-way-up"
    mark = f'<small class="unit" dir="auto">{escaped(unit_title)}</small>' if unit_title else ""
    return f'<div class="{classes}" lang="{language}">{art}{mark}</div>\n'


def key_side(side: Side, art: str, language: str) -> str:
    named = f'<span class="picture">{art}<span>{escaped(side["label"])}</span></span>' if "drawing" in side else art
    return f' <span class="side" lang="{language}">{named}</span>'


def sheet(fronts: list[str], backs: list[str], layout: Layout) -> str:
    """With the sheet of its backs, if it has any."""
    rows = -(-len(fronts) // layout.columns)
    box = f"0 0 {layout.columns * layout.card} {rows * layout.card}"
    paths = f'<path class="marks" d="{layout.cut_marks(rows)}"/><path class="lines" d="{layout.cut_lines(rows)}"/>'
    cuts = f'<svg class="cuts" viewBox="{box}" aria-hidden="true">{paths}</svg>\n'
    markup = f'<div class="sheet fronts" dir="ltr"><div class="cards">\n{cuts}{_rows(fronts, layout)}</div></div>\n'
    if not backs:
        return markup
    hidden = ' aria-hidden="true"' if backs[0] in BACKS else ""
    return (
        markup + f'<div class="sheet backs" dir="ltr"{hidden}><div class="cards">\n{_rows(backs, layout)}</div></div>\n'
    )


def _rows(cards: list[str], layout: Layout) -> str:
    rows = ["".join(cards[first : first + layout.columns]) for first in range(0, len(cards), layout.columns)]
    return "".join([f'<div class="row">\n{row}</div>\n' for row in rows])


def _flattened(tree: Tree) -> str:
    if isinstance(tree, str):
        return tree
    return ("/" if tree[0] == "mfrac" else "").join([_flattened(child) for child in tree[2:]])
