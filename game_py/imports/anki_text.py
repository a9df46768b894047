"""Anki's text export: `#key:value` lines, and then fields that may hold HTML, sounds, gaps and furigana."""

from game_py.imports.cloze import has_gaps, with_gaps_as_pairs
from game_py.imports.furigana import from_brackets
from game_py.lists.column_names import is_heading
from game_py.lists.rows import ListRow, ListTable, tidy
from game_py.lists.spreadsheet import GUARD
from game_py.lists.unit_names import short_titles
from game_py.plumbing import Pattern

TOP = Pattern(r'^(?:(?:"?#.*|[ \t,;]*)\n)*')
HEADER = Pattern(
    r'^"?#(separator|html|tags|columns|deck|notetype|if matches|(?:deck|tags|guid|notetype) column):(.*)',
    ignore_case=True,
)
CELL_END = Pattern("[,;\t]")
NUMBER = Pattern("[0-9]{1,4}")
QUOTED = Pattern('^"((?:[^"]|"")*)"$')
DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
LINES_LOOKED_AT = 40
PADDING = ' \t,;"'  # What a spreadsheet adds to such a line when it saves the file again.


class AnkiExport:
    """Any text will do. One that is not Anki's is left as it is."""

    def __init__(self, text: str) -> None:
        self._headers: dict[str, str] = {}
        self.text = self._without_headers(text)  # Their lines are left blank, so that line numbers hold.
        self._has_gaps = has_gaps(text)
        # Linnet's own export has headers for Anki's sake. It is an ordinary list, which a spreadsheet may save again.
        may_be_own = self.is_html() is False and not any("column" in key for key in self._headers)
        self._own_separator = _separator_of_names(self.text) if may_be_own else ""
        self._has_notes = bool(self._headers) and not self._own_separator
        self.is_from_anki = self._has_notes or self._has_gaps or "[sound:" in text

    def title(self) -> str:
        """The deck that it names for all of its notes."""
        return tidy(self._headers.get("deck", "").rstrip(PADDING).replace(GUARD, ""))

    def separator(self) -> str | None:
        """None where it must be guessed, as when another program has saved the file again under the old header."""
        value = self._own_separator or self._headers.get("separator", "")
        declared = value if len(value) == 1 and value != '"' else DELIMITERS.get(value.strip(PADDING).lower())
        if declared and declared in self.text:
            return declared
        if not self._has_gaps:
            return None
        # A guess would divide a sentence at its own signs, or at the colons in its gaps.
        if "\t" in self.text:
            return "\t"
        if declared and value == value.strip(PADDING):
            return "none"
        lines = [line for line in self.text.split("\n")[:LINES_LOOKED_AT] if has_gaps(line)]
        marks = [mark for mark in ";," if all(mark in line.split("}}")[-1] for line in lines)]
        return marks[0] if marks else "none"

    def is_html(self) -> bool | None:
        """None if it does not say. Before it wrote headers, Anki wrote HTML wherever it wrote sounds."""
        if "html" in self._headers:
            return self._headers["html"].strip(PADDING).lower() == "true"
        return True if "[sound:" in self.text and "\t" in self.text else None

    def notes_in(self, table: ListTable) -> ListTable:
        """Only the fields, with a row for each gap. Their markup is still to be read."""
        if self._has_notes:
            table = self._only_fields(table)
        if self._has_gaps:
            rows = with_gaps_as_pairs(
                [_unquoted(row) for row in table.rows] if table.separator == "none" else table.rows
            )
            table = ListTable(rows, table.separator, table.names, front_first=True, unit_of=table.unit_of)
        return table

    def _without_headers(self, text: str) -> str:
        lines, end, comments_end = TOP.search(text)[0].split("\n"), 0, 0
        for number, line in enumerate(lines, 1):
            header = HEADER.search(line)
            if header:
                self._headers[header[1].lower()], end = header[2], number
            elif line.startswith("# "):  # A note's own id may begin with # too.
                comments_end = number
        end = end and max(end, comments_end)
        return "\n" * end + "\n".join(text.split("\n")[end:]) if end else text

    def _column(self, key: str) -> int:
        found = NUMBER.search(self._headers.get(key + " column", ""))
        return int(found[0]) - 1 if found else -1

    def _only_fields(self, table: ListTable) -> ListTable:
        """Without the columns that are about a note, such as its deck and its tags."""
        about, deck = [self._column(key) for key in ("deck", "tags", "guid", "notetype")], self._column("deck")

        def fields(cells: list[str]) -> list[str]:
            return [from_brackets(cell) for column, cell in enumerate(cells) if column not in about]

        names = fields([tidy(name) for name in self._headers.get("columns", "").split(table.separator or "\t")])
        rows = [ListRow(row.line, fields(row.cells)) for row in table.rows]
        titles = short_titles([row.cell(deck) for row in table.rows], "::") if deck >= 0 else []
        unit_of = {table.rows[at].line: title for at, title in enumerate(titles)}
        return ListTable([row for row in rows if row.filled], table.separator, names, front_first=True, unit_of=unit_of)


def _separator_of_names(text: str) -> str:
    """That of a row such as "#Front,Back", which to Anki is a comment. Empty if there is none."""
    for line in text.split("\n")[:LINES_LOOKED_AT]:
        if any(cell.startswith("#") and is_heading(cell) for cell in CELL_END.split(line.replace('"', ""))):
            return "".join(CELL_END.search(line))
    return ""


def _unquoted(row: ListRow) -> ListRow:
    quoted = QUOTED.search(row.cells[0])
    return ListRow(row.line, [quoted[1].replace('""', '"')]) if quoted else row
