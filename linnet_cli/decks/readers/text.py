"""Reads CSV, TSV, plain text, and the text exports of Anki and Quizlet."""

from dataclasses import replace

from game_py.imports.anki_text import AnkiExport
from game_py.lists.read import read_table
from game_py.lists.rows import ListTable
from game_py.lists.text import divide_text
from linnet_cli.decks import wording
from linnet_cli.decks.origin import Origin, quoted
from linnet_cli.decks.reader_contract import Sheet, Source
from linnet_cli.decks.readers import marked_up_cells
from linnet_cli.decks.readers.encoding import decode
from linnet_cli.options.keywords import ListOptions


def read(source: Source, options: ListOptions) -> Sheet:
    text, notes = decode(source, options)
    anki = AnkiExport(text)
    options = replace(options, separator=options.separator or anki.separator())
    promised = source.suffix[1:] if source.suffix in (".csv", ".tsv") else ""
    origin, table, guesses = divided(anki.text, source.origin, options, promised)
    read_cells = marked_up_cells.cells_as_asked if anki.is_html() is None else marked_up_cells.read_cells
    table, left_out = read_cells(anki.notes_in(table), origin, source.files, options.html or bool(anki.is_html()))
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
