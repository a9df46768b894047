"""Cards from cells that another program wrote, with HTML, readings, and the names of pictures and sounds."""

from game_py.imports.h5p import H5pPackage
from game_py.imports.html_cells import Markup
from game_py.imports.marked_side import MarkedSide, worded_side
from game_py.imports.pairing import comparable, file_name
from game_py.maker.draft import DraftRow, heading_row
from game_py.maker.side_edits import text_side, with_file, with_text
from game_py.plumbing import percent_decoded
from game_py.schema import Media, Side


class MarkedCells:
    def __init__(self, files: list[tuple[str, Media]]) -> None:
        self._files = {file_key(file["name"]): file for _, file in files}
        self.used: list[str] = []  # Digests.
        self.lacking: list[str] = []  # Names.

    def side(self, cell: Markup) -> Side:
        """One that is only a file which has not come yet has that file's name, and takes the file when it does."""
        found = MarkedSide(cell, lambda name: file_key(name) in self._files)
        self.lacking += found.lacking
        if found.is_only_lacking:
            return text_side(found.lacking[0])
        side = worded_side(cell.annotated)
        for kind, name in (("picture", found.picture), ("sound", found.sound)):
            if name:
                self.used.append(self._files[file_key(name)]["digest"])
                side = with_file(side, kind, self._files[file_key(name)])
        return with_text(side, found.description) if found.description and not side["shows_label"] else side

    def rows_of(self, package: H5pPackage) -> list[DraftRow]:
        """A book of several activities has a unit for each."""
        rows = []
        for cards in package.card_sets:
            if len(package.card_sets) > 1:
                rows.append(heading_row(cards.title))
            for one, other in cards.pairs:
                rows.append(DraftRow([self.side(one), text_side() if other is one else self.side(other)], other is one))
        return rows

    def picture_among(self, paths: list[str]) -> Media | None:
        return next((self._files[file_key(path)] for path in paths if file_key(path) in self._files), None)


def file_key(path: str) -> str:
    return comparable(file_name(percent_decoded(path.strip())))
