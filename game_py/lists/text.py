"""Divides a list's text into rows of cells. The first of `LAYOUTS` that fits does it; if none does, a line is a row."""

from game_py.lists import blocks, runs
from game_py.lists import separators as marks
from game_py.lists.cells import quote_doubts, rows_of
from game_py.lists.markers import BARE_NUMBERS, LONE_MARKER
from game_py.lists.rows import INVISIBLE, ListRow, ListTable, Note
from game_py.lists.separators import separator_named
from game_py.lists.typed import Divided, TypedList
from game_py.plumbing import Pattern

PAIRS_IN_A_COLUMN = 0.75  # The share of a spreadsheet's lone cells that must divide, if any is to be.
LINE_END = Pattern(r"\r\n?|[\u2028\u2029]")
FENCE = Pattern(r"(?<![^\n])```[a-z]*(?![^\n])")  # Round a list that was copied from a chat.
DECLARATION = Pattern(r'^"?sep=([^"\n])"?[ ,;\t]*(?=\n)', ignore_case=True)  # Excel's convention.

LAYOUTS = [
    ("cards that a given mark ends", runs.cards_ended_as_given),
    ("every word a card, as asked", runs.words_as_asked),
    ("pairs on one line", runs.cards_on_one_line),
    ("words on one line", runs.words_on_one_line),
    ("a label on each side", blocks.labelled_blocks),
    ("a label on each answer", blocks.answered_questions),
    ("a line with a sign between the sides", blocks.sides_round_a_sign),
    ("paragraphs of two lines", blocks.paragraphs_of_two),
    ("two kinds of line by turns", blocks.lines_by_turns),
    ("two alphabets, with stray lines", blocks.alphabets_by_turns),
]


def divide_text(
    text: str, separator: str | None = None, row_separator: str | None = None, promised: str = ""
) -> Divided:
    text = FENCE.replace(INVISIBLE.replace(LINE_END.replace(text, "\n"), ""), "")
    declared = DECLARATION.search(text)
    if declared:
        text, separator = DECLARATION.replace(text, ""), separator or declared[1]
    if not text.strip():
        return Divided(ListTable([]), [])
    given = separator_named(separator) if separator and separator != blocks.LABELS else None
    row_mark = marks.unescaped(separator_named(row_separator).name) if row_separator else ""
    typed = TypedList(text, given, row_mark, promised)
    for _, layout in LAYOUTS:
        divided = layout(typed)
        if divided:
            return divided
    return _divide_lines(typed)


def divide_cells(table: ListTable, separator: str | None = None) -> Divided:
    """For a list that was pasted whole into one column of a spreadsheet. Any other table is left as it is."""
    rows = table.rows
    if len(rows) > 1 and all(len(row.cells) == 2 and LONE_MARKER.matches(row.cells[0]) for row in rows):
        inner = divide_cells(
            table.with_rows([ListRow(row.line, row.cells[1:]) for row in rows if row.cells[1]]), separator
        )
        is_divided = inner.table.separator not in (table.separator, ",", ";") and len(inner.table.rows) == len(rows)
        return inner if is_divided else Divided(table, [])
    if separator == marks.EVERY_WORD.name:
        return divide_text("".join([cell + "|" for row in rows for cell in row.cells]), separator)
    if table.names or not rows or any(row.filled > 1 for row in rows) or any("\n" in max(row.cells) for row in rows):
        return Divided(table, [])
    lines = [""] * rows[-1].line
    for row in rows:
        lines[row.line - 1] = max(row.cells)  # The one that is not empty.
    again = divide_text("\n".join(lines) + "\n", separator)
    pairs = len([row for row in again.table.rows if row.filled > 1])
    if not separator and (again.counted != "line" or pairs < max(2, len(again.table.rows) * PAIRS_IN_A_COLUMN)):
        return Divided(table, [])
    again.table.marked += table.marked
    return again


def _divide_lines(typed: TypedList) -> Divided:
    bare = typed.bare()
    bare.take_outline()
    choice, separator, notes, text = bare.choice, bare.separator, bare.notes, "\n".join(bare.lines)
    if choice and choice.width == 1 and bare.markers is BARE_NUMBERS:
        choice.rival = marks.SPACE_BAR  # "1 one" may be a pair.
    table = ListTable(rows_of(text, separator, typed.promised, not choice), separator.name, marked=bare.marked)
    table.headings = bare.headings
    if choice and separator.quotes:
        again = divide_cells(table)
        if again.table is not table:
            again.notes = notes + again.notes
            return again
    if choice and separator not in (marks.NONE, marks.COMMA if typed.promised == "csv" else marks.TAB):
        notes.append(Note("separator", name=separator.name))
    if separator in (marks.COMMA, marks.SEMICOLON) and '"' in text:
        notes += quote_doubts(table.rows, separator.name)
    return Divided(table, notes, choice)
