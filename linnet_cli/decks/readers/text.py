"""Reads CSV, TSV, plain text, and the text exports of Anki and Quizlet."""

from dataclasses import replace

from game_py.lists.read import read_table
from game_py.lists.rows import ListTable
from game_py.lists.text import divide_text
from linnet_cli.decks import wording
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.origin import Origin, quoted
from linnet_cli.decks.readers import anki_text, cloze, markup
from linnet_cli.decks.readers.encoding import decode
from linnet_cli.decks.sheet import Sheet, Source


def read(source: Source, options: ListOptions) -> Sheet:
    text, notes = decode(source, options)
    headers, text = anki_text.take_headers(text)
    if not options.separator:
        options = replace(options, separator=anki_text.delimiter(headers, text))
    promised = source.suffix[1:] if source.suffix in (".csv", ".tsv") else ""
    origin, table, guesses = divided(text, source.origin, options, promised)
    if headers:
        table = anki_text.only_fields(table, headers)
    if cloze.GAP.search(text):
        table = ListTable(cloze.with_gaps_as_pairs(table.rows), table.separator, table.names, front_first=True)
    read_cells = markup.read_cells if headers and "html" in headers else markup.cells_as_asked
    table, left_out = read_cells(table, origin, source.files, options.html or anki_text.is_html(headers))
    return Sheet(origin, table, source.files, notes + guesses + left_out)


def divided(text: str, origin: Origin, options: ListOptions, promised: str = "") -> tuple[Origin, ListTable, list[str]]:
    """Stops where two separators are about as good, or where the one that was given divides nothing."""
    found = divide_text(text, options.separator, options.row_separator, promised)
    origin, rows = replace(origin, unit=found.counted), found.table.rows
    if found.rival:
        names = (found.table.separator, found.rival)
        readings = [read_table(divide_text(text, name, options.row_separator, promised).table) for name in names]
        raise wording.two_readings(readings, origin, rows[0].line)
    if (
        options.separator
        and found.table.separator not in ("none", "words")
        and rows
        and all(len(row.cells) == 1 for row in rows)
    ):
        raise origin.fault(
            rows[0].line,
            f"{quoted(rows[0].text())} does not have {wording.separator_words(found.table.separator)} "
            "in it, and nor does any other. Mend --separator, or leave it out.",
        )
    return origin, found.table, wording.guesses(found.notes, origin)
