"""Reads CSV, TSV, plain text, and the text exports of Anki and Quizlet."""

from dataclasses import replace

from game_py.imports.anki_text import AnkiExport
from game_py.lists.text import divide_text
from linnet_cli.decks import wording
from linnet_cli.decks.origin import quoted
from linnet_cli.decks.reader_contract import About, Sheet, Source, span_of
from linnet_cli.decks.readers import marked_up_cells
from linnet_cli.decks.readers.encoding import decode
from linnet_cli.options.keywords import ListOptions


def read(source: Source, options: ListOptions) -> Sheet:
    text, notes = decode(source, options)
    anki = AnkiExport(text)
    options = replace(options, separator=options.separator or anki.separator())
    promised = source.suffix[1:] if source.suffix in (".csv", ".tsv") else ""
    sheet = divided(anki.text, source, options, promised)
    read_cells = marked_up_cells.cells_as_asked if anki.is_html() is None else marked_up_cells.read_cells
    is_html = options.html or bool(anki.is_html())
    table, left_out = read_cells(anki.notes_in(sheet.table), sheet.origin, source.files, is_html)
    return replace(sheet, table=table, notes=notes + sheet.notes + left_out, about=About(anki.title() or None))


def divided(text: str, source: Source, options: ListOptions, promised: str = "") -> Sheet:
    """Stops where two readings are about as good, or where the separator that was given divides nothing."""
    found = divide_text(text, options.separator, options.row_separator, promised)
    if found.table.separator == "\n" and (span := span_of(options.rows)) and not options.header:
        lines = text.split("\n")  # Which lines pair up depends on where they begin.
        found = divide_text("\n" * (min(span[0], len(lines)) - 1) + "\n".join(lines[span[0] - 1 : span[1]]), "\n")
    origin, rows = replace(source.origin, unit=found.counted), found.table.rows
    if found.rival:
        raise wording.two_readings([found.table.separator, found.rival], origin, rows[0].line)
    if odd := [note for note in found.notes if note.kind == "odd_lines"]:
        raise wording.odd_lines(odd[0], origin)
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
    return Sheet(origin, found.table, source.files, wording.guesses(found.notes, origin), About(), found.alternatives)
