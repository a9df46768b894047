"""Cells that hold HTML or name sounds, with the files that they name."""

from game_py.imports.html_cells import SOUND, Markup, parse_html, parse_sounds
from game_py.imports.marked_side import MarkedSide
from game_py.lists.pair_checks import PLAINLY_HTML
from game_py.lists.rows import ListRow, ListTable
from game_py.plumbing import percent_decoded
from linnet_cli.decks.files import Files, MediaFile, OutsideError
from linnet_cli.decks.origin import Origin, one_line, quoted
from linnet_cli.decks.reader_contract import Cell
from linnet_cli.decks.wording import grouped

NOT_BESIDE = "there is no {kind} {name} beside the list. Add it, or mend the name."


def as_cell(markup: Markup, files: Files, absence: str) -> tuple[str, list[tuple[str, str]]]:
    """The cell, and the kind and name of each file that had to be left out. `absence` may use those two as well."""
    if not markup.pictures and not markup.sounds:
        return markup.annotated, []
    side = MarkedSide(markup, lambda name: find_file(name, files))
    if side.is_only_lacking:
        kind, name = side.left_out[0][0], one_line(side.lacking[0]) or "?"
        return Cell(name, fault=absence.format(kind=kind, name=quoted(name))), []
    picture, sound = find_file(side.picture, files), find_file(side.sound, files)
    return Cell(
        markup.annotated, picture, sound, side.description
    ) if picture or sound else markup.annotated, side.left_out


def read_cells(table: ListTable, origin: Origin, files: Files, is_html: bool) -> tuple[ListTable, list[str]]:
    """The table with its markup read, and notes of what was left out."""
    rows, notes = [], []
    for row in table.rows:
        cells = []
        for cell in row.cells:
            if type(cell) is str and (is_html or "[" in cell):
                cell, lost = as_cell(parse_html(cell) if is_html else parse_sounds(cell), files, NOT_BESIDE)
                notes += [(kind, _left_out(kind, name, origin.place(row.line))) for kind, name in lost]
            cells.append(cell)
        if any(cells):
            rows.append(ListRow(row.line, cells))
    return table.with_rows(rows), grouped(notes)


def cells_as_asked(table: ListTable, origin: Origin, files: Files, is_html: bool) -> tuple[ListTable, list[str]]:
    """For a list that does not say whether it holds HTML. Unless the user does, that stays as typed."""
    everything = "\n".join(cell for row in table.rows for cell in row.cells)
    notes = []
    if not is_html and ("<" in everything or "&" in everything):
        marked = next((row for row in table.rows if any(PLAINLY_HTML.search(cell[:2000]) for cell in row.cells)), None)
        if marked:
            notes.append(
                f"{origin.place(marked.line).capitalize()} has markup, kept as typed. --html reads it as HTML."
            )
    if not is_html and not SOUND.search(everything):
        return table, notes
    table, left_out = read_cells(table, origin, files, is_html)
    return table, notes + left_out


def _left_out(kind: str, name: str, place: str) -> str:
    return f"Left out the {kind} on {place}, {quoted(name)}. A side takes one {kind}, and its file must be there."


def find_file(name: str, files: Files) -> MediaFile | None:
    try:
        return (files.find(name) or files.find(percent_decoded(name).replace("\0", ""))) if name.strip(" ./") else None
    except OutsideError:
        return None
