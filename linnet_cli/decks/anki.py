"""Anki's text export: `#key:value` lines, and then fields that may hold HTML and sounds."""

import re
from html.parser import HTMLParser

from linnet_cli.decks.rows import Row, WordList, tidy, tidy_rows

HEADER = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|if matches|(?:deck|tags|guid|notetype) column):(.*)", re.I
)
DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
SOUND = re.compile(r"\[sound:[^\]]*\]", re.IGNORECASE)
MARKUP = re.compile(r"\[sound:[^\]]*\]|<(b|i|u|div|span)\b[^<>]*>.*</\1>|<br>|&nbsp;")
BLOCKS = ("div", "p", "li")
SMALL_FORMS = {
    "sup": ("^", str.maketrans("0123456789+-−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ")),
    "sub": ("_", str.maketrans("0123456789+-−n", "₀₁₂₃₄₅₆₇₈₉₊₋₋ₙ")),
}


def take_headers(text: str) -> tuple[dict[str, str], str]:
    """The headers, and the text with their lines left blank so that line numbers hold."""
    headers, lines = {}, text.split("\n")
    for number, line in enumerate(lines):
        if found := HEADER.fullmatch(line):
            headers[found[1].lower()] = found[2]
            lines[number] = ""
        elif line.strip():
            break
    return headers, "\n".join(lines)


def declared_delimiter(headers: dict[str, str]) -> str | None:
    value = headers.get("separator", "")
    return value if len(value) == 1 and value != '"' else DELIMITERS.get(value.strip(" \t,;").lower())


def keep_fields(word_list: WordList, headers: dict[str, str]) -> None:
    """Reduce each row to its note's fields, as plain text."""
    about_note = {
        int(found[0]) - 1
        for key, value in headers.items()
        if key.endswith(" column") and (found := re.search(r"\d{1,4}", value))
    }
    is_html = headers.get("html", "").strip(" \t,;").lower() == "true"
    left_out: dict[str, list[int]] = {"sound": [], "picture beside text": []}

    def plain(row: Row, cell: str) -> str:
        cell, sounds = SOUND.subn("", cell)
        left_out["sound"] += [row.line] * sounds
        if not is_html:
            return cell
        field = _Field(cell)
        text = "\n".join(filter(None, (tidy(re.sub("[ \xa0]+", " ", line)) for line in field.text.split("\n"))))
        if text and field.pictures:
            left_out["picture beside text"].append(row.line)
        return text or "".join(field.pictures[:1])

    def fields(cells: list[str]) -> list[str]:
        return [cell for column, cell in enumerate(cells) if column not in about_note]

    rows = [(row.line, [plain(row, cell) for cell in fields(row.cells)]) for row in word_list.rows]
    word_list.rows = tidy_rows(word_list.path, rows)
    word_list.column_names = fields(headers.get("columns", "").split(declared_delimiter(headers) or "\t"))
    for what, lines in left_out.items():
        if lines:
            more = f", and {len(lines) - 1} more" if len(lines) > 1 else ""
            word_list.notes.append(f"Left out the {what} on line {lines[0]}{more}.")


class _Field(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.text = ""
        self._opened_at = 0
        self.pictures: list[str] = []
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._opened_at = len(self.text)
        if tag == "br" or tag in BLOCKS:
            self.text += "\n"
        elif tag == "img":
            self.pictures.append(dict(attrs).get("src") or "")

    def handle_endtag(self, tag: str) -> None:
        if tag in BLOCKS:
            self.text += "\n"
        elif tag in ("sup", "sub", "rt", "rp"):
            self.text = self.text[: self._opened_at] + _in_line(tag, self.text[self._opened_at :])

    def handle_data(self, data: str) -> None:
        if self.cdata_elem is None:  # Not inside <style> or <script>.
            self.text += data


def _in_line(tag: str, text: str) -> str:
    """Raised and lowered text, which would change its meaning if it were simply run on: 10², not 102."""
    if tag not in SMALL_FORMS:
        return f"({text})" if tag == "rt" else ""
    sign, forms = SMALL_FORMS[tag]
    small = text.translate(forms)
    return small if not any(letter.isascii() for letter in small) else f"{sign}({text})"
