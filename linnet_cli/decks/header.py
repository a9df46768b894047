"""Finds where a list's title and header end and its pairs begin."""

import re
from collections import Counter

from linnet_cli.decks.headings import is_heading, is_language
from linnet_cli.decks.rows import Row, WordList

MAX_TITLE_ROWS = 4
NUMBERED_TITLE = re.compile(r"[^\W\d]{3,} \d")  # "Unit 3", in any language.


def split_header(word_list: WordList, has_header: bool | None) -> tuple[list[str], list[Row]]:
    """The columns' names, if any, and the rows of pairs. With `has_header` None, it is a guess."""
    rows, notes = word_list.rows, word_list.notes
    if word_list.column_names is not None and not has_header:
        return word_list.column_names, rows
    start = _title_rows(rows, has_header)
    notes += [f"Skipped line {title.line}, {title}, as a title." for title in rows[:start]]
    first, rest = rows[start], rows[start + 1 :]
    if has_header is not None:
        return (first.cells, rest) if has_header else ([], rows[start:])
    lists_languages = bool(rest) and _names_languages(first) and _names_languages(rest[0])
    if _looks_like_header(first) and not lists_languages:
        notes.append(f"Took line {first.line}, {first}, as the header. --no-header keeps it.")
        return first.cells, rest
    kept = "Kept line {} as a pair. If it is a header, --header skips it."
    if rest and _looks_like_header(rest[0]) and not lists_languages:
        notes.append(kept.format(rest[0].line))
    elif any(map(is_heading, first.cells)):
        notes.append(kept.format(first.line))
    return [], rows[start:]


def _title_rows(rows: list[Row], has_header: bool | None) -> int:
    usual_width = Counter(row.filled for row in reversed(rows)).most_common(1)[0][0]
    top = rows[: MAX_TITLE_ROWS + 1]

    def could_be_header(row: Row) -> bool:
        return row.filled >= usual_width and _looks_like_header(row)

    if has_header is not False and not could_be_header(top[0]):
        for count, row in enumerate(top[1:], 1):
            unlike_pairs = all(above.filled != usual_width for above in top[:count])
            if could_be_header(row) and (unlike_pairs or (count == 1 and (has_header or _is_title(top[0], row)))):
                return count
    # With no header to mark its end, only rows of one cell pass for a title.
    return next((count for count, row in enumerate(top) if row.filled > 1), 0) if usual_width > 1 else 0


def _is_title(row: Row, header: Row) -> bool:
    """For a row that is shaped like a pair. "left, right" above "front, back" is one."""
    return header.line > row.line + 1 or _names_languages(header) or any(map(NUMBERED_TITLE.search, row.cells))


def _looks_like_header(row: Row) -> bool:
    return sum(map(is_heading, row.cells)) >= min(2, row.filled)


def _names_languages(row: Row) -> bool:
    return sum(map(is_language, row.cells)) == row.filled
