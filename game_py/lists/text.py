"""Divides a list's text into rows of cells."""

from __future__ import annotations

from game_py.document.limits import MAX_COLUMNS, MAX_ROWS, SPARE_ROWS
from game_py.lists import blocks
from game_py.lists import separators as marks
from game_py.lists.dividing import Choice, choose_separator
from game_py.lists.markers import BARE_NUMBERS, BULLETS, LONE_MARKER, NUMBERS, SIGNED_NUMBER, SIGNED_SUM, find_markers
from game_py.lists.quoting import STAND_IN, split_quoted, tabs_are_quoted, unwrapped, without_quoted_cells
from game_py.lists.rows import INVISIBLE, ListRow, ListTable, Note, spread
from game_py.lists.separators import Separator, separator_named
from game_py.plumbing import Pattern

SAMPLE_LINES = 32
SAMPLE_WIDTH = 2_100  # Two cells of the greatest length.
MOST_READ = MAX_ROWS + SPARE_ROWS + 1  # One too many is enough to refuse a list.
LINE_END = Pattern(r"\r\n?|[\u2028\u2029]")
FENCE = Pattern(r"(?<![^\n])```[a-z]*(?![^\n])")  # Round a list that was copied from a chat.
DECLARATION = Pattern(r'^"?sep=([^"\n])"?[ ,;\t]*(?=\n)', ignore_case=True)  # Excel's convention.
RULE = Pattern(r"[ \t|+:]*[-=_*─━]{3}[-=_*─━ \t|+:┼]*|[ |:]*-+[ :]*\|[-| :]*")
SOME_RULE = Pattern(r"[-=_*─━]{3}|-[ :]*\|")
BOLD = Pattern(r"(?<![0-9A-Za-z*])\*\*([^*\n]+)\*\*(?![0-9A-Za-z])")
# Formulas and HTML's entities, whose signs are no separators.
FORMULA = Pattern(
    r"&(?:nbsp|amp|lt|gt|quot|[a-zA-Z](?:acute|grave|uml)|#[0-9]+);"
    r"|\\\([^\n]{1,300}?\\\)|\$[^$ \t\n,;][^$\t\n]*\$(?![0-9])"
)
OPEN_QUOTE = Pattern(r'"[^"]*')


class Divided:
    def __init__(self, table: ListTable, notes: list[Note], choice: Choice | None = None, unit: str = "line") -> None:
        self.table = table
        self.notes = notes
        self.alternatives = choice.alternatives if choice else []
        self.rival = choice.rival.name if choice and choice.rival else ""
        self.unit = unit  # What the rows' numbers count: "line", or "card" where lines do not divide them.


def divide_text(
    text: str, separator: str | None = None, row_separator: str | None = None, promised: str = ""
) -> Divided:
    text = FENCE.replace(INVISIBLE.replace(LINE_END.replace(text, "\n"), ""), "")
    declared = DECLARATION.search(text)
    if declared:
        text, separator = DECLARATION.replace(text, ""), separator or declared[1]
    given = separator_named(separator) if separator and separator != "labels" else None
    if row_separator:
        return _divide_cards(text, marks.unescaped(separator_named(row_separator).name), given, [])
    if text.strip() and "\n" not in text.strip():
        mark = _row_mark(text.strip(), given)
        if mark:
            return _divide_cards(text, mark, given, [Note("row_separator", name=mark)])
    lines = text.split("\n")
    labelled = None if given else blocks.labelled_blocks(lines) or blocks.answered_questions(lines)
    if labelled:
        return Divided(labelled, [Note("labels", labels=labelled.names)])
    return _divide_lines(lines, given, promised)


def divide_cells(table: ListTable, separator: str | None = None) -> Divided:
    """For a list that was pasted whole into one column of a spreadsheet. Any other table is left as it is."""
    rows = table.rows
    if len(rows) > 1 and all(len(row.cells) == 2 and LONE_MARKER.matches(row.cells[0]) for row in rows):
        inner = divide_cells(
            table.with_rows([ListRow(row.line, row.cells[1:]) for row in rows if row.cells[1]]), separator
        )
        is_divided = inner.table.separator not in (table.separator, ",", ";") and len(inner.table.rows) == len(rows)
        return inner if is_divided else Divided(table, [])
    if table.names or not rows or any(row.filled > 1 for row in rows) or any("\n" in max(row.cells) for row in rows):
        return Divided(table, [])
    lines = [""] * rows[-1].line
    for row in rows:
        lines[row.line - 1] = max(row.cells)  # The one that is not empty.
    again = divide_text("\n".join(lines) + "\n", separator)
    pairs = len([row for row in again.table.rows if row.filled > 1])
    if not separator and (again.unit != "line" or pairs < max(2, len(again.table.rows) * 0.75)):
        return Divided(table, [])
    again.table.marked += table.marked
    return again


def _divide_lines(lines: list[str], given: Separator | None, promised: str) -> Divided:
    rules = _rules(lines)
    lines = ["" if at in rules else line for at, line in enumerate(lines)] if rules else lines
    filled = [line for line in lines[: MOST_READ * 4] if line.strip()]
    if not filled:
        return Divided(ListTable([]), [])
    # A rule's index is the number of the line above it. Rules after every card set none apart.
    marked = sorted(rules)[:3] if len(rules) <= 3 and len(rules) * 2 < len(filled) else []
    notes = []
    markers = find_markers(filled, is_typed=not promised)
    if markers and not _are_cards(markers, filled, promised, given):
        first = next(at for at, line in enumerate(lines) if markers.search(line))
        notes.append(Note("markers", first + 1, example=markers.search(lines[first])[0].strip()))
        lines = [markers.replace(line, "") for line in lines]
    text = "\n".join(lines)
    if not promised and len(BOLD.find_all(text)) * 2 >= len(filled) > 1:  # Pasted from Markdown.
        text = "".join(BOLD.split(text))
        lines = text.split("\n")
    choice = None if given else _choose(text, promised)
    separator = choice.separator if choice else given or marks.NONE
    if separator is marks.NEW_LINE or (choice and (choice.width == 1 or choice.share < 0.75)):
        rows = _in_twos(lines, filled, bool(given))
        if rows:
            return Divided(ListTable(rows, "\n"), notes + ([] if given else [Note("separator", name="\n")]))
    if choice and choice.width == 1 and notes and markers is BARE_NUMBERS:
        choice.rival = marks.SPACE_BAR  # "1 one" may be a pair.
    table = ListTable(_rows(text, separator, promised, bool(given)), separator.name, marked=marked)
    if choice and separator.quotes:
        again = divide_cells(table)
        if again.table is not table:
            again.notes = notes + again.notes
            return again
    if choice and separator not in (marks.NONE, marks.COMMA if promised == "csv" else marks.TAB):
        notes.append(Note("separator", name=separator.name))
    if separator in (marks.COMMA, marks.SEMICOLON) and '"' in text:
        notes += _quote_doubts(table.rows, separator.name)
    return Divided(table, notes, choice)


def _in_twos(lines: list[str], filled: list[str], is_given: bool) -> list[ListRow]:
    """The rows of a list that gives each side a line, or none if it is not such a list."""
    rows = blocks.paragraphs(lines)
    if not blocks.are_in_twos(rows):
        rows = blocks.two_by_two(lines) if is_given or blocks.take_turns(filled[: SAMPLE_LINES * 4]) else []
    markers = find_markers([row.cells[0] for row in rows], is_typed=False) if rows else None
    return [ListRow(row.line, [markers.replace(row.cells[0], ""), *row.cells[1:]]) for row in rows] if markers else rows


def _rules(lines: list[str]) -> set[int]:
    if not SOME_RULE.search("\n".join(lines)):
        return set()
    return {at for at, line in enumerate(lines) if len(line) < SAMPLE_WIDTH and RULE.matches(line)}


def _are_cards(markers: Pattern, lines: list[str], promised: str, given: Separator | None) -> bool:
    """Whether what looks like a bullet or a number is part of what the card says."""
    marked = [line for line in lines[:SAMPLE_LINES] if markers.search(line)]
    rests = [markers.replace(line, "") for line in marked]
    if given and _divides_most(given, marked) and not _divides_most(given, rests):
        return True
    if markers is BULLETS:
        return all((SIGNED_NUMBER if promised else SIGNED_SUM).search(line) for line in marked)
    rest = _choose("\n".join(rests), promised)
    fronts = [rest.separator.pattern.split(line)[0] for line in rests]
    if len([front for front in fronts if fronts.count(front) > 1]) * 2 > len(fronts):
        return True  # Only their numbers tell them apart, as in "1. Klasse" and "2. Klasse".
    # As in "1.", a tab or a comma, "first": with the numbers gone, there would be no pairs.
    ends = {markers.search(line)[0][-1] for line in marked}
    if markers is not NUMBERS or len(ends) != 1 or not ends <= set("\t,;"):
        return False
    rest = _choose("\n".join(rests), "")
    return rest.width == 1 or (rest.separator in (marks.COMMA, marks.SEMICOLON) and rest.separator.name not in ends)


def _divides_most(separator: Separator, lines: list[str]) -> bool:
    return len([line for line in lines if separator.pattern.search(line.strip())]) * 2 > len(lines)


def _choose(text: str, promised: str) -> Choice:
    masked = without_quoted_cells(text)
    if not promised and masked.count("\n") < text.count("\n"):  # A cell of several lines, or two stray quotes?
        as_typed = choose_separator(_sample(text))
        if as_typed.share == 1 and not as_typed.separator.quotes:
            return as_typed
    return choose_separator(_sample(masked), promised)


def _sample(text: str) -> list[str]:
    lines = [line for line in FORMULA.replace(text, STAND_IN).split("\n") if line.strip(" \t,;\xa0")]
    return [line[:SAMPLE_WIDTH].strip(" \xa0") for line in spread(lines, SAMPLE_LINES)] or [text[:SAMPLE_WIDTH]]


def _rows(text: str, separator: Separator, promised: str, is_given: bool) -> list[ListRow]:
    has_quotes = separator.quotes and '"' in text
    if has_quotes:
        only_tall = separator is marks.TAB and not (is_given or tabs_are_quoted(text, not promised))
        return [_row(line, cells) for line, cells in split_quoted(text, separator.name, MOST_READ, only_tall)]
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        if line:
            row = _row(number, line.split(separator.name) if separator.quotes else _split(line, separator))
            if row.filled:
                rows.append(row)
                if len(rows) == MOST_READ:
                    break
    return rows if separator.quotes or separator is marks.NONE else unwrapped(rows)


def _split(line: str, separator: Separator) -> list[str]:
    """A space is added so that "cat -" is seen to lack its answer, and "- dash" its question."""
    cells = separator.pattern.split(line.strip())
    return (
        separator.pattern.split(" " + line.strip() + " ")
        if len(cells) == 1 and separator is not marks.SPACE_BAR
        else cells
    )


def _row(line: int, cells: list[str]) -> ListRow:
    kept = cells if len(cells) <= MAX_COLUMNS else cells[:MAX_COLUMNS]
    return ListRow(line, [(cell.replace("\t", " ") if "\t" in cell else cell).strip() for cell in kept])


def _quote_doubts(rows: list[ListRow], mark: str) -> list[Note]:
    """A quote that was never closed, or two stray ones that have made one cell of several rows."""
    notes = []
    for row in rows:
        for cell in row.cells:
            if "\n" in cell and all(mark in line and mark + " " not in line for line in cell.split("\n")[1:]):
                notes.append(Note("long_quote", row.line, last=row.line + cell.count("\n")))
            elif cell.startswith('"') and OPEN_QUOTE.matches(cell):
                notes.append(Note("open_quote", row.line))
    return notes


def _row_mark(line: str, given: Separator | None) -> str:
    """What divides the cards of a list that is all on one line, if anything does."""
    best, best_share = "", 0.74
    head = line[: SAMPLE_WIDTH * 4]
    for mark in [";", "|", ",", "\t"] + [each.name for each in marks.unusual_separators([head])[:8]]:
        cards = [card.strip() for card in head.split(mark)[:SAMPLE_LINES] if card.strip()]
        choice = choose_separator(cards) if len(cards) > 1 else None
        if not choice or (given and mark == given.name):
            continue
        if choice.width == 2 and choice.share > best_share and (choice.share == 1 or len(cards) > 8):
            best, best_share = mark, choice.share
    return best


def _divide_cards(text: str, mark: str, given: Separator | None, notes: list[Note]) -> Divided:
    cards = [card.strip(" \n") for card in text.split(mark)[: MOST_READ * 2] if card.strip()]
    if not cards:
        return Divided(ListTable([]), [])
    sample = spread(cards, SAMPLE_LINES)
    choice = None if given else choose_separator([card[:SAMPLE_WIDTH].replace("\n", " ") for card in sample])
    separator = choice.separator if choice else given or marks.NONE
    if separator is marks.NONE and choice and all("\n" in card for card in sample):
        separator = marks.NEW_LINE
    if choice and separator not in (marks.NONE, marks.TAB):
        notes = [*notes, Note("separator", name=separator.name)]
    rows = [_row(number, separator.pattern.split(card)) for number, card in enumerate(cards, 1)]
    return Divided(ListTable([row for row in rows if row.filled], separator.name), notes, choice, "card")
