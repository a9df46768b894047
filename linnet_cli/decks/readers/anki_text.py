"""Anki's text export: `#key:value` lines, and then fields that may hold HTML and sounds."""

import re

from game_py.lists.rows import ListRow, ListTable, tidy

HEADER = re.compile(
    r'"?#(separator|html|tags|columns|deck|notetype|if matches|(?:deck|tags|guid|notetype) column):(.*)', re.I
)
DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
PADDING = ' \t,;"'  # What a spreadsheet adds to such a line when it saves the file again.


def take_headers(text: str) -> tuple[dict[str, str], str]:
    """The headers, and the text with their lines and the comments among them left blank, so that line numbers hold."""
    top = re.match(r'(?:(?:"?#.*|[ \t,;]*)\n)*', text)
    lines = top[0].split("\n") if top else []
    found = {number: header for number, line in enumerate(lines) if (header := HEADER.fullmatch(line))}
    if not found:
        return {}, text
    # A note's own id may begin with # too.
    end = max([*found, *(number for number, line in enumerate(lines) if line.startswith("# "))]) + 1
    return {header[1].lower(): header[2] for header in found.values()}, "\n" * end + text.split("\n", end)[end]


def delimiter(headers: dict[str, str], text: str) -> str | None:
    """None also if another program has saved the file again, with the old header left in."""
    value = headers.get("separator", "")
    declared = value if len(value) == 1 and value != '"' else DELIMITERS.get(value.strip(PADDING).lower())
    return declared if declared and declared in text else None


def is_html(headers: dict[str, str]) -> bool:
    return headers.get("html", "").strip(PADDING).lower() == "true"


def only_fields(table: ListTable, headers: dict[str, str]) -> ListTable:
    """Without the columns that are about a note, such as its deck and its tags."""
    about = {
        int(found[0]) - 1
        for key, value in headers.items()
        if key.endswith(" column") and (found := re.search(r"\d{1,4}", value))
    }

    def fields(cells: list[str]) -> list[str]:
        return [cell for column, cell in enumerate(cells) if column not in about]

    names = fields([tidy(name) for name in headers.get("columns", "").split(table.separator or "\t")])
    rows = [ListRow(row.line, fields(row.cells)) for row in table.rows]
    return ListTable([row for row in rows if row.filled], table.separator, names, front_first=True)
