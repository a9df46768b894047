"""Cells that may be in quotes, as in CSV. A quote that does not enclose a whole cell is text."""

from game_py.lists.rows import ListRow
from game_py.plumbing import Pattern

IN_QUOTES = r'"[^"]*(?:""[^"]*){0,2000}"'
# Not between two tabs, where two rows with a stray quote each would look the same.
TALL_CELL = r'(?!(?<=\t)"[^\t]*"\t)"(?:[^"\t\n]|"")*\n(?:[^"\t]|"")*"'
QUOTED_CELL = Pattern(r'^ *"([^"]*(?:""[^"]*)*)" *$')
ANY_QUOTED_CELL = Pattern(r"(?<![^,;|\t\n]) ?" + IN_QUOTES + r"(?= *(?:[,;|\t\n]|$))")
ONLY_QUOTED_CELLS = Pattern(r"[\t\n ]*")
TAB_CELL = Pattern(r"(?<![^\t\n])" + IN_QUOTES + r"(?![^\t\n])")
OPENING_QUOTE = Pattern(r'(?:^|[\t\n])"')
SWALLOWED_ROW = Pattern(r'(?:^|[\t\n])"[^"\n]*\t[^"\n]*\n')
IN_ANY_QUOTES = Pattern("^[\"'“‘„«]([^\n]+)[\"'”’“»]$")
LAST_COMMA = Pattern(" *,$")
STAND_IN = "\ufffc"  # For text that a guess should not look into.
SPECIAL = "\\^$.*+?()[]{}|/"


def literal(text: str) -> str:
    """As part of a pattern."""
    return "".join(["\\" + letter if letter in SPECIAL else letter for letter in text])


def split_quoted(text: str, delimiter: str, most: int, only_tall: bool = False) -> list[tuple[int, list[str]]]:
    """The first line and the cells of each record that has anything in it, up to `most` of them.

    A spreadsheet's clipboard quotes `only_tall` cells, those of several lines. Its other quotes are text.
    """
    ends = "[" + ("\\-" if delimiter == "-" else literal(delimiter)) + "\n]"
    padding = "" if delimiter == " " else " *"
    quoted = TALL_CELL if only_tall else padding + IN_QUOTES + padding
    pieces = Pattern(f"({quoted}|[^{ends[1:]}*)({ends})").split(text + "\n")
    records: list[tuple[int, list[str]]] = []
    cells: list[str] = []
    line = first_line = 1
    for index in range(1, len(pieces), 3):
        cell = pieces[index]
        if '"' in cell and (not only_tall or "\n" in cell):
            line += cell.count("\n")
            inside = QUOTED_CELL.search(cell)
            cell = inside[1].replace('""', '"') if inside else cell
        cells.append(cell.strip())
        if pieces[index + 1] == "\n":
            if cells.count("") < len(cells):
                records.append((first_line, cells))
                if len(records) == most:
                    break
            line += 1
            cells, first_line = [], line
    return records


def without_quoted_cells(text: str) -> str:
    """So that what is inside them does not sway a guess."""
    return ANY_QUOTED_CELL.replace(text, f'"{STAND_IN}"') if '"' in text and not SWALLOWED_ROW.search(text) else text


def tabs_are_quoted(text: str, is_plain_text: bool) -> bool:
    """Spreadsheets quote only the cells that need it, or all. Quizlet quotes none, and its quotes are text."""
    if '"' not in text or SWALLOWED_ROW.search(text):
        return False
    rest = TAB_CELL.replace(text, "")
    if OPENING_QUOTE.search(rest):
        return False
    needless = Pattern(r'"[^"\t\n]*"' if is_plain_text else r'"[^"\t\n,;]*"')
    return ONLY_QUOTED_CELLS.matches(rest) or not any(needless.matches(cell) for cell in TAB_CELL.find_all(text))


def unwrapped(rows: list[ListRow]) -> list[ListRow]:
    """Without a comma that ends every row but the last, or quotes round every cell, as in a list from a program."""
    if len(rows) > 2 and all(row.cells[-1].endswith(",") for row in rows[:-1]):
        rows = [ListRow(row.line, [*row.cells[:-1], LAST_COMMA.replace(row.cells[-1], "")]) for row in rows]
    if all(IN_ANY_QUOTES.search(cell) for row in rows for cell in row.cells):
        rows = [ListRow(row.line, [IN_ANY_QUOTES.search(cell)[1].strip() for cell in row.cells]) for row in rows]
    return rows
