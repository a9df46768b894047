"""Cells that are pasted on a card fill the table from there, as they would a spreadsheet."""

from game_py.document.limits import MAX_ROWS
from game_py.lists.quoting import split_quoted
from game_py.lists.text import divide_text
from game_py.maker.draft import Draft, DraftRow, blank_row
from game_py.maker.pasted import PastedList
from game_py.maker.side_edits import with_text

PLAIN_SEPARATORS = ["\t", ",", ";", "|", " - ", " = ", "=", ": ", "arrow"]
LETTERS_LOOKED_AT = 4000


def clipboard_cells(text: str) -> list[list[str]]:
    """Row by row. An empty cell in a column keeps its place, so that those below it keep their partners."""
    grid: list[list[str]] = []
    next_line = 1
    for line, cells in split_quoted(text.replace("\r\n", "\n").replace("\r", "\n"), "\t", MAX_ROWS + 1, True):
        grid += [[""] for _ in range(line - next_line)] + [cells]
        next_line = line + 1 + "".join(cells).count("\n")
    return grid


def is_list_of_pairs(draft: Draft, place: int, which: int, text: str) -> bool:
    """Whether it is better read as a whole list: it comes below every pair, and is more than a bare column."""
    if place < len(draft.used_rows()) or (which and "\t" not in text):
        return False
    table = divide_text(text[:LETTERS_LOOKED_AT]).table
    divided = len([row for row in table.rows if row.filled > 1])
    if divided * 2 > len(table.rows) and table.separator in PLAIN_SEPARATORS:
        return True
    # One column is filled in only if the box would take it just as it is.
    sample = text[:LETTERS_LOOKED_AT]
    return not which and PastedList(sample).lines != [cells for cells in clipboard_cells(sample) if any(cells)]


def filled(draft: Draft, place: int, which: int, grid: list[list[str]]) -> Draft | None:
    """None if the cells would go past the table's side or its end. Units' headings are passed over.

    One column in blank rows makes twins, as it does in the box, until another is pasted beside it.
    """
    rows, are_twins = draft.rows[:], which == 0 and not any(cells[1:] for cells in grid)
    for cells in grid:
        if any(cells[2 - which :]):
            return None
        while place < len(rows) and rows[place].is_heading():
            place += 1
        if place == len(rows):
            rows.append(blank_row())
        if are_twins and cells[0] and rows[place].is_blank():
            rows[place] = DraftRow(rows[place].sides, True, rows[place].key)
        for side, cell in enumerate(cells[: 2 - which], which):
            rows[place] = rows[place].with_side(side, with_text(rows[place].sides[side], cell))
        place += 1
    return draft.with_rows(rows) if place <= MAX_ROWS else None
