"""Cells that hold HTML or name sounds, with the files that they name."""

from game_py.imports.html_cells import SOUND, Markup, parse_html, parse_sounds
from game_py.lists.pair_checks import PLAINLY_HTML
from game_py.lists.rows import ListRow, ListTable
from game_py.plumbing import percent_decoded
from linnet_cli.decks.files import Files, MediaFile, OutsideError
from linnet_cli.decks.origin import Origin, quoted
from linnet_cli.decks.reader_contract import Cell
from linnet_cli.decks.wording import grouped


def as_cell(markup: Markup, files: Files) -> tuple[str, list[tuple[str, str]]]:
    """The cell, and the kind and name of each file that had to be left out."""
    text = markup.annotated
    if not markup.pictures and not markup.sounds:
        return text, []
    picture, lost_pictures = first_file([name for name, _ in markup.pictures], files)
    sound, lost_sounds = first_file(markup.sounds, files)
    if not (text or picture or sound):
        name = (lost_pictures + lost_sounds)[0] or "?"
        kind = "picture" if lost_pictures else "sound"
        return Cell(name, fault=f"there is no {kind} {quoted(name)} beside the list. Add it, or mend the name."), []
    description = next((said for name, said in markup.pictures if name not in lost_pictures), "")
    lost = [("picture", name) for name in lost_pictures] + [("sound", name) for name in lost_sounds]
    return Cell(text, picture, sound, description) if picture or sound else text, lost


def read_cells(table: ListTable, origin: Origin, files: Files, is_html: bool) -> tuple[ListTable, list[str]]:
    """The table with its markup read, and notes of what was left out."""
    rows, notes = [], []
    for row in table.rows:
        cells = []
        for cell in row.cells:
            if type(cell) is str and (is_html or "[" in cell):
                cell, lost = as_cell(parse_html(cell) if is_html else parse_sounds(cell), files)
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


def first_file(names: list[str], files: Files) -> tuple[MediaFile | None, list[str]]:
    """The first that is there, and the names of the others."""
    for name in names:
        try:
            if file := name.strip(" ./") and (files.find(name) or files.find(percent_decoded(name).replace("\0", ""))):
                return file, [other for other in names if other != name]
        except OutsideError:
            continue
    return None, names
