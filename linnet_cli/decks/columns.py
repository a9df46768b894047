"""Finds the two columns that hold a list's pairs."""

from collections import Counter

from linnet_cli.decks.header import split_header
from linnet_cli.decks.headings import is_heading
from linnet_cli.decks.limits import MAX_CELL_LENGTH
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.rows import Row, WordList, check_row_count, quoted
from linnet_cli.decks.separators import NAMES
from linnet_cli.errors import LinnetError

__all__ = ["ListOptions", "pair_rows"]


def pair_rows(word_list: WordList, options: ListOptions) -> list[Row]:
    """Rows of exactly two cells."""
    if not word_list.rows:
        return []
    by_name = any(not name.strip().isdecimal() for name in (options.columns or "1").split(","))
    named_in_rows = by_name and word_list.column_names is None
    names, rows = split_header(word_list, True if options.header is None and named_in_rows else options.header)
    check_row_count(word_list.path, len(rows))
    if not rows:
        return []
    if options.columns is None:
        if word_list.separator == NAMES["\t"] and not any(names) and all(row.filled == 2 for row in rows):
            rows = [Row(row.line, list(filter(None, row.cells))) for row in rows]  # Lined up with extra tabs.
        columns = _guess_columns(word_list, names, rows)
    else:
        columns = _named_columns(word_list, options.columns, names, rows)
    pairs = [Row(row.line, [row.cell(columns[0]), row.cell(columns[-1])]) for row in rows]
    pairs = [pair for pair in pairs if pair.filled]
    for pair in pairs:
        _check_pair(word_list, pair)
    return pairs


def _guess_columns(word_list: WordList, names: list[str], rows: list[Row]) -> list[int]:
    uses = Counter(column for row in rows for column, cell in enumerate(row.cells) if cell)
    columns = sorted(uses)
    named = [column for column in columns if column < len(names) and names[column]]
    usual = [column for column in columns if uses[column] * 2 >= len(rows) or column in named]
    if len(columns) == 1 and sum(map(bool, names)) == 2 and word_list.column_names is None:
        return [column for column, name in enumerate(names) if name]  # So that the empty side is an error.
    if len(columns) == 1:
        word_list.notes.append("Found one column, so each row is a pair of identical cards.")
    if len(columns) <= 2 and (usual == columns or len(usual) != 1):
        return columns
    if word_list.column_names is not None:
        return _reported(word_list, columns[:2])  # An Anki note begins with its front and its back.
    if len(usual) == 2 and (not word_list.separator or len({len(row.cells) for row in rows}) == 1):
        return _reported(word_list, usual)  # A column of remarks, not a separator inside a word.
    if len(usual) <= 2:
        stray = next(row for row in rows if any(row.cell(column) for column in columns if column not in usual))
        in_quotes = word_list.separator in (NAMES[","], NAMES[";"])
        mend = "put quotes round a cell that holds the separator" if in_quotes else "reword it"
        raise word_list.fault(stray.line, f"{stray} has more cells than the other lines. Remove one, or {mend}.")
    headed = [column for column in named if is_heading(names[column])]
    if len(headed) == 2:
        return _reported(word_list, headed)
    if len(columns) == 3 and all(row.cell(columns[0]) == str(number) for number, row in enumerate(rows, 1)):
        return _reported(word_list, columns[1:])
    raise word_list.fault(
        rows[0].line,
        f"there are {len(columns)} columns ({_menu(names, rows[0])}). Choose two, such as --columns 1,2.",
    )


def _reported(word_list: WordList, columns: list[int]) -> list[int]:
    word_list.notes.append(f"Used columns {columns[0] + 1} and {columns[1] + 1}. --columns picks others.")
    return columns


def _named_columns(word_list: WordList, wanted: str, names: list[str], rows: list[Row]) -> list[int]:
    choices = [choice.strip() for choice in wanted.split(",")]
    if len(choices) > 2 or not all(choices):
        raise LinnetError(f"--columns takes two names or numbers, not {quoted(wanted)}. Try --columns 1,2.")
    width = max(len(row.cells) for row in rows)
    by_name = {str(column + 1): column for column in range(width)}
    by_name |= {name.casefold(): column for column, name in reversed(list(enumerate(names)))}
    for choice in choices:
        if choice.casefold() not in by_name:
            raise LinnetError(f"{word_list.path} has no column {quoted(choice)}. Choose from {_menu(names, rows[0])}.")
    return [by_name[choice.casefold()] for choice in choices]


def _menu(names: list[str], example: Row) -> str:
    cells = names if any(names) else example.cells
    return ", ".join(f"{number} {quoted(cell)}" for number, cell in enumerate(cells[:8], 1))


def _check_pair(word_list: WordList, pair: Row) -> None:
    if pair.filled < 2:
        after = f" after {word_list.separator}" if word_list.separator else ""
        mend = f"Add its other side{after}, join it to the line above, or delete the line."
        raise word_list.fault(pair.line, f"{pair} has no partner. {mend}")
    if max(map(len, pair.cells)) > MAX_CELL_LENGTH:
        raise word_list.fault(pair.line, f"a cell is over {MAX_CELL_LENGTH:,} characters long. Shorten it.")
