"""The markup that a printout repeats: sheets of fronts and backs, and the lines of the answer key.

A template would be plainer, but in a browser it takes several times as long as the fitting.
"""

from game_py.publish.printout.layout import Layout
from game_py.publish.template import escaped

BACKS = [
    f'<svg class="card back {name}" viewBox="0 0 60 60"><use href="#{name}"/></svg>\n'
    for name in ("question", "answer")
]


class Sheets:
    """Takes pairs of fronts, and gives each sheet as it fills."""

    def __init__(self, layout: Layout, kinds_of_back: int) -> None:
        self._layout = layout
        self._kinds_of_back = kinds_of_back  # 0 for fronts alone.
        self._waiting: list[str] = []
        self._laid = 0
        self._written: dict[str, tuple[str, str]] = {}

    def add(self, fronts: list[str]) -> str:
        self._waiting += fronts
        full, sheets = self._layout.columns * self._layout.rows, ""
        while len(self._waiting) >= full:
            sheets += self._sheet(full)
        return sheets

    def last(self) -> str:
        return self._sheet(len(self._waiting)) if self._waiting else ""

    def _sheet(self, count: int) -> str:
        fronts, self._waiting = self._waiting[:count], self._waiting[count:]
        shape = f"{count} from {self._laid % 2}"  # An odd number of cards to a sheet parts a pair.
        if shape not in self._written:
            self._written[shape] = self._cuts(count), self._backs(count)
        cuts, backs = self._written[shape]
        self._laid += count
        return (
            f'<div class="sheet fronts" dir="ltr"><div class="cards">\n{cuts}{self._rows(fronts)}</div></div>\n{backs}'
        )

    def _rows(self, cards: list[str]) -> str:
        across = self._layout.columns
        rows = ["".join(cards[first : first + across]) for first in range(0, len(cards), across)]
        return "".join([f'<div class="row">\n{row}</div>\n' for row in rows])

    def _cuts(self, count: int) -> str:
        layout = self._layout
        rows = -(-count // layout.columns)
        box = f"0 0 {layout.columns * layout.card} {rows * layout.card}"
        paths = f'<path class="marks" d="{layout.cut_marks(rows)}"/><path class="lines" d="{layout.cut_lines(rows)}"/>'
        return f'<svg class="cuts" viewBox="{box}" aria-hidden="true">{paths}</svg>\n'

    def _backs(self, count: int) -> str:
        if not self._kinds_of_back:
            return ""
        rows = self._rows([BACKS[(self._laid + place) % self._kinds_of_back] for place in range(count)])
        return f'<div class="sheet backs" dir="ltr" aria-hidden="true"><div class="cards">\n{rows}</div></div>\n'


def card(art: str, language: str, unit_mark: str) -> str:
    return f'<div class="card front" lang="{language}">{art}{unit_mark}</div>\n'


def unit_mark(text: str) -> str:
    return f'<small class="unit" dir="auto">{escaped(text)}</small>' if text else ""


def key_section(title: str) -> tuple[str, str]:
    """What goes before a unit's lines, and after them."""
    return (f'<h3 dir="auto">{escaped(title)}</h3>\n' if title else "") + "<ol>\n", "</ol>\n"


def key_line(number: str, sides: list[str]) -> str:
    return f'<li><span class="number">{number}</span>{"".join(sides)}</li>\n'


def key_side(art: str, language: str) -> str:
    return f' <span class="side" lang="{language}">{art}</span>'
