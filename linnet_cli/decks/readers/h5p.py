"""Reads an H5P package. Its activities are sheets."""

from dataclasses import replace

from game_py.document.limits import MAX_LIST_BYTES
from game_py.imports.h5p import CONTENT, FOLDER, PACKAGE, CardSet, H5pError, H5pPackage
from game_py.imports.html_cells import Markup
from game_py.lists.rows import ListTable
from linnet_cli.decks.files import NoFiles
from linnet_cli.decks.origin import one_line, quoted
from linnet_cli.decks.reader_contract import About, Cell, Sheet, Source, choose_sheets, filled_rows
from linnet_cli.decks.readers.archive import DAMAGED, Archive
from linnet_cli.decks.readers.marked_up_cells import as_cell, find_file
from linnet_cli.decks.wording import grouped
from linnet_cli.options.keywords import ListOptions

NOT_INSIDE = "{name} is not in the package. Export it again."


def read(source: Source, options: ListOptions) -> list[Sheet]:
    archive = Archive(source, FOLDER)
    with source.origin.blamed(DAMAGED, H5pError):
        package = H5pPackage(*(archive.read(name, MAX_LIST_BYTES).decode("utf-8-sig") for name in (PACKAGE, CONTENT)))
    if not package.card_sets:
        raise source.origin.error(
            f"is an H5P activity of another kind, {quoted(package.kind)}. "
            "Linnet reads pairs, Dialog Cards and Flashcards."
        )
    parts = [(cards.title, cards) for cards in package.card_sets]
    are_units = options.wants_units and options.sheet is None and len(parts) > 1

    def load(cards: CardSet) -> Sheet:
        return _sheet(cards, package.title if are_units else cards.title, package.language, archive)

    return choose_sheets(source.origin, parts, options, load, "activity")


def _sheet(cards: CardSet, title: str, language: str, archive: Archive) -> Sheet:
    origin = replace(archive.origin, unit="card")
    pairs: list[list[str]] = [[_cell(side, archive) for side in pair] for pair in cards.pairs]
    card_back = next(filter(None, (find_file(path, archive) for path in cards.card_backs)), None)
    about = About(one_line(title) or None, language or None, cards.accent or None, card_back, cards.credits)
    lost = [path for path in cards.paths if not find_file(path, archive)]
    notes = grouped(("", f"Left out {quoted(path)}, which is not in the package.") for path in lost)
    return Sheet(origin, ListTable(filled_rows(origin, enumerate(pairs, 1)), names=["1", "2"]), NoFiles(), notes, about)


def _cell(side: Markup, archive: Archive) -> Cell:
    """Even mere text is a `Cell`, so that none is taken for a file's name."""
    cell = as_cell(side, archive, NOT_INSIDE)[0]
    return cell if isinstance(cell, Cell) else Cell(cell)
