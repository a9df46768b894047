"""Guesses where a list's title and header end and its pairs begin."""

from game_py.lists.column_names import (
    is_heading,
    language_code,
    meaning_if_misspelt,
    meaning_of,
    names_a_language,
    unit_rank,
)
from game_py.lists.rows import ListRow, ListTable, Note, commonest, spread
from game_py.plumbing import Pattern

MAX_TITLE_ROWS = 6
CODES_THAT_ARE_WORDS = Pattern("de|el|en|es|et|eu|fa|ga|he|hi|is|it|ja|la|mi|ms|no|pa|ta|da|ca|af|ur|vi|por|spa|fra")
NUMBERED_TITLE = Pattern(r"[^\x00-@\[-`{-\x7f]{3} \d")  # "Unit 3", in any language.
COMMENT = Pattern(r"^(?:#+|//) ?[^\x00-@\[-`{-\x7f]")
TITLE = Pattern(
    r"^[#=*\[].|[:：]$|vocab|vokabel|wortschatz|\b(?:words|flashcards)\b| (?:list|quiz)\b",
    ignore_case=True,
)


class Header:
    def __init__(self, names: list[str], rows: list[ListRow], reason: str, notes: list[Note]) -> None:
        self.names = names  # Empty if there is no header.
        self.rows = rows  # Those below it.
        # "given", "format", "marked" or "words"; with no header, "given" or "no_evidence".
        self.reason = reason
        self.notes = notes


def split_header(table: ListTable, has_header: bool | None) -> Header:
    """For a table that has rows. With `has_header` None, it is a guess."""
    rows = table.rows
    if table.names is not None and not has_header:
        start = _title_rows(table, False) if table.separator == "labels" else 0
        return Header(table.names, rows[start:], "format", _titles(rows[:start], rows[start]))
    start = _title_rows(table, has_header)
    notes = _titles(rows[:start], rows[start])
    first, rest = rows[start], rows[start + 1 :]
    if has_header is not None:
        return Header(first.cells, rest, "given", notes) if has_header else Header([], rows[start:], "given", notes)
    reason = _evidence(table, start)
    if reason:
        return Header(first.cells, rest, reason, [*notes, Note("header", first.line, text=first.text(), reason=reason)])
    if rest and names_columns(rest[0]) and not _lists_languages(first, rest):
        notes.append(Note("maybe_header", rest[0].line))
    elif any(is_heading(cell) for cell in first.cells) or _is_nearly_a_header(first):
        notes.append(Note("maybe_header", first.line))
    return Header([], rows[start:], "no_evidence", notes)


def _titles(rows: list[ListRow], below: ListRow) -> list[Note]:
    """One is `alone` if it could also be a card that lacks its other side."""
    could_be_cards = bool(rows) and not names_columns(below)
    return [
        Note("title", row.line, text=row.text(), alone=could_be_cards and row.filled == 1 and not _is_comment(row))
        for row in rows
    ]


def _evidence(table: ListTable, at: int) -> str:
    row, rest = table.rows[at], table.rows[at + 1 : at + 21]
    if row.line in table.marked and (row.filled > 1 or all(below.filled == 1 for below in rest)):
        return "marked"
    if _lists_languages(row, rest):
        return ""
    meanings = [meaning for meaning in map(meaning_of, row.cells) if meaning]
    # One known name is enough in a row that is set in capitals above others that are not.
    is_named = len(meanings) == 1 and meanings != ["other"] and _stands_out(row, rest)
    return "words" if is_named or names_columns(row) or _heads_units(row, rest) else ""


def _is_nearly_a_header(row: ListRow) -> bool:
    cells = [cell for cell in row.cells if cell]
    are_languages = all(language_code(cell) or names_a_language(cell) for cell in cells)
    return len(cells) > 1 and (are_languages or any(map(_is_only_a_code, cells)))


def _is_only_a_code(cell: str) -> bool:
    return bool(language_code(cell)) and not CODES_THAT_ARE_WORDS.matches(cell.lower())


def _heads_units(row: ListRow, rest: list[ListRow]) -> bool:
    """Whether "Lesson" is above values that come again, and so is no card."""
    columns = [column for column, cell in enumerate(row.cells) if unit_rank(cell)] if row.filled > 2 else []
    return any(len({below.cell(column) for below in rest}) * 3 <= len(rest) * 2 for column in columns)


def names_columns(row: ListRow) -> bool:
    cells = [cell for cell in row.cells if cell]
    codes = [language_code(cell) for cell in cells if language_code(cell)]
    are_nearly_all = len(codes) >= len(cells) - 1 and ("en" in codes or row.text().isupper())
    if len(set(codes)) > 1 and (are_nearly_all or any(map(_is_only_a_code, cells))):
        return True
    meanings = [each for each in map(meaning_of, cells) if each and (each != "other" or len(cells) > 2)]
    if len(meanings) == 1:  # A slip of the keyboard is allowed for only beside a name that has none.
        meanings += [each for each in map(meaning_if_misspelt, cells) if each]
    if len(cells) == 2 and len(meanings) == 2 and meanings[0] == meanings[1] != "word":
        return False  # "question, Frage" is a word and its translation.
    return len(meanings) >= min(2, len(cells)) or [cell.upper() for cell in cells] == ["Q", "A"]


def _lists_languages(row: ListRow, rest: list[ListRow]) -> bool:
    def only_languages(each: ListRow) -> bool:
        return all(meaning_of(cell).startswith("language:") for cell in each.cells if cell)

    return bool(rest) and only_languages(row) and only_languages(rest[0])


def _stands_out(row: ListRow, rest: list[ListRow]) -> bool:
    below = [cell for each in rest for cell in each.cells[: len(row.cells)] if cell]
    capitals = len([cell for cell in below if _is_capital(cell)])
    return len(rest) > 1 and all(_is_capital(cell) for cell in row.cells if cell) and capitals * 10 <= len(below)


def _is_capital(cell: str) -> bool:
    return cell[:1].isupper()


def _title_rows(table: ListTable, has_header: bool | None) -> int:
    rows = table.rows
    usual_width = commonest([row.filled for row in reversed(spread(rows, 60))])
    top = rows[: MAX_TITLE_ROWS + 1]

    def could_be_header(row: ListRow) -> bool:
        return row.filled >= min(usual_width, 3) and (row.line in table.marked or names_columns(row))

    if has_header is not False and not (could_be_header(top[0]) and top[0].filled >= usual_width):
        for count in range(1, len(top)):
            unlike_pairs = all(above.filled != usual_width or COMMENT.search(above.text()) for above in top[:count])
            if could_be_header(top[count]) and (
                unlike_pairs or (count == 1 and (has_header or _is_title_of(top[0], top[1], table)))
            ):
                return count
    return _titles_without_header(table, usual_width, bool(has_header))


def _titles_without_header(table: ListTable, usual_width: int, are_all_titles: bool) -> int:
    """Comments, and then rows of one cell that do not look like a card's side."""
    rows = table.rows
    comments = 0
    while comments < len(rows) - 1 and _is_comment(rows[comments]):
        comments += 1
    if comments * 2 > len(rows) and rows[0].filled == usual_width:
        return 0  # They are the cards.
    wide = [at for at in range(comments, min(len(rows), comments + MAX_TITLE_ROWS + 1)) if rows[at].filled > 1]
    is_under_heading = table.has_outline() and table.headings[0].line < rows[0].line
    if usual_width == 1 or not wide or (is_under_heading and not are_all_titles):
        return comments
    count, below = wide[0], rows[wide[0] : wide[0] + 20]
    while count > comments and not (are_all_titles or is_lone_title(rows[count - 1], rows[count], below, table)):
        count -= 1
    return count


def _is_comment(row: ListRow) -> bool:
    """With two cells, "#include" is a card and "# made on Monday, by me" is not."""
    return bool(COMMENT.search(row.text())) and (row.filled == 1 or " " in row.text()[:3])


def _is_title_of(row: ListRow, header: ListRow, table: ListTable) -> bool:
    """For a row that is shaped like a pair. "left, right" above "front, back" is one."""
    names_languages = all(meaning_of(cell).startswith("language:") for cell in header.cells if cell)
    is_apart = header.line > row.line + 1 or header.line in table.marked
    return is_apart or names_languages or bool(NUMBERED_TITLE.search(row.text()))


def is_lone_title(row: ListRow, after: ListRow, below: list[ListRow], table: ListTable) -> bool:
    """Or else it is the first card, and lacks its other side."""
    text = row.text()
    is_double_spaced = below[-1].line - below[0].line >= (len(below) - 1) * 2 > 0
    is_apart = after.line > row.line + 1 and not is_double_spaced
    if is_apart or row.line in table.marked or TITLE.search(text) or NUMBERED_TITLE.search(text):
        return True
    sides = [each.cell(row.cells.index(text)) for each in below]
    if len(text.split()) > 1 + max([len(side.split()) for side in sides]):
        return True
    has_no_gap = len(row.cells) == 1 and table.separator != ""
    return is_unlike_in_case(row, below) or (has_no_gap and not text[:1].islower())


def is_unlike_in_case(row: ListRow, below: list[ListRow]) -> bool:
    """Whether a lone cell has a capital, and most of those below it have none."""
    column = row.cells.index(row.text())
    return _is_capital(row.text()) and len([each for each in below if _is_capital(each.cell(column))]) * 2 < len(below)
