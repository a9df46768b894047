"""Anki's cloze notes: a sentence with gaps, such as "The {{c1::sun::hint}} is a {{c1,2::star}}"."""

from game_py.document.limits import MAX_CELL_LENGTH
from game_py.imports.html_cells import parse_html
from game_py.lists.rows import ListRow
from game_py.plumbing import Pattern

OPENING = r"\{\{c[0-9]{1,5}(?:,[0-9]{1,5})*::"
GAP = Pattern(OPENING)
TOKEN = Pattern(f"({OPENING}|" + r"\}\}|::)")
OCCLUSION = "::image-occlusion:"
DEEPEST = 10  # As in Anki.


class Gap:
    def __init__(self, opening: str) -> None:
        self.opening = opening
        self.numbers = [int(number) for number in opening[3:-2].split(",")] if opening else []
        self.inside: list[str | Gap] = []
        self.hint: list[str] = []  # With the colons before it.

    def add(self, text: str) -> None:
        if self.hint or (text == "::" and self.opening):
            self.hint.append(text)
        elif text:
            self.inside.append(text)

    def shown(self, number: int, answers: list[str]) -> str:
        """With the gaps of that number hidden, and what they hide added to `answers`."""
        if number not in self.numbers:
            return "".join([part if isinstance(part, str) else part.shown(number, answers) for part in self.inside])
        answer = self.shown(-1, []).strip()
        answers += [] if answer in answers else [answer]
        hint = "".join(self.hint[1:]).strip()
        return "[" + hint + "]" if hint else "…"


def has_gaps(text: str) -> bool:
    return "{{c" in text and bool(GAP.search(text))


def with_gaps_as_pairs(rows: list[ListRow]) -> list[ListRow]:
    expanded = []
    for row in rows:
        sentences = [cell for cell in row.cells if has_gaps(cell)]
        pairs = gap_pairs(sentences[0]) if sentences else []
        expanded += [ListRow(row.line, pair) for pair in pairs] or [row]
    return expanded


def gap_pairs(sentence: str) -> list[list[str]]:
    """Each gap's number makes a pair: the sentence without it, and what is missing."""
    if OCCLUSION in sentence:  # Its gaps are shapes on a picture, which no card can show.
        return [["Image occlusion", ""]]
    whole, gaps = _parsed(sentence)
    hidden: dict[int, int] = {}
    for gap in gaps:
        for number in gap.numbers:
            hidden[number] = hidden.get(number, 0) + len(gap.shown(-1, []))
    revealed = whole.shown(-1, [])
    excess = len(parse_html(revealed).text) - MAX_CELL_LENGTH if len(revealed) > MAX_CELL_LENGTH else 0
    fitting = sorted([number for number in hidden if hidden[number] >= excess])
    pairs = [[revealed, "…"]] if len(fitting) < len(hidden) else []  # Too long for a card, and refused only once.
    for number in fitting:
        answers: list[str] = []
        pairs.append([whole.shown(number, answers), ", ".join(answers)])
    return pairs


def _parsed(sentence: str) -> tuple[Gap, list[Gap]]:
    """The sentence, and every gap in it. One that is never closed is text."""
    path, gaps = [Gap("")], []
    for at, piece in enumerate(TOKEN.split(sentence)):
        if at % 2 and piece.startswith("{") and len(path) <= DEEPEST:
            path.append(Gap(piece))
        elif piece == "}}" and len(path) > 1:
            gaps.append(path.pop())
            path[-1].inside.append(gaps[-1])
        else:
            path[-1].add(piece)
    for gap in path[1:]:
        path[0].inside += [gap.opening, *gap.inside, *gap.hint]
    return path[0], gaps
