"""Reads CSV, TSV, plain text, and the exports of Anki and Quizlet."""

import re
from pathlib import Path

from linnet_cli.decks import anki
from linnet_cli.decks.encoding import decode
from linnet_cli.decks.limits import MAX_LIST_BYTES
from linnet_cli.decks.rows import WordList
from linnet_cli.decks.separators import NAMES, choose_separator, delimited
from linnet_cli.errors import LinnetError

SEPARATOR_LINE = re.compile(r'"?sep=([^"\n])"?[ ,;\t]*(?=\n)', re.IGNORECASE)  # Excel's convention.


def read_text_list(path: Path) -> WordList:
    with path.open("rb") as file:
        content = file.read(MAX_LIST_BYTES + 1)
    if len(content) > MAX_LIST_BYTES:
        raise LinnetError(f"{path} is over {MAX_LIST_BYTES // 10**6} MB. Split it into smaller decks.")
    word_list = WordList(path)
    headers, text = anki.take_headers(decode(content, word_list))
    delimiter = anki.declared_delimiter(headers)
    if delimiter and delimiter not in text:
        delimiter = None  # Saved again by another program, with the old header left in.
    if found := SEPARATOR_LINE.match(text):
        delimiter, text = found[1], text[found.end() :]

    separator = delimited(delimiter) if delimiter else choose_separator(text, word_list)
    word_list.separator = separator.name
    word_list.rows = separator.split(text, word_list)
    promised = NAMES[","] if path.suffix.lower() == ".csv" else NAMES["\t"]
    if not delimiter and separator.name not in ("", promised):
        word_list.notes.append(f"Took {separator.name} as the separator.")
    if headers:
        anki.keep_fields(word_list, headers)
    elif marked := next((row for row in word_list.rows if any(map(anki.MARKUP.search, row.cells))), None):
        word_list.notes.append(f"Line {marked.line} has markup, kept as typed. A first line of #html:true removes it.")
    return word_list
