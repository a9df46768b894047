"""An .xlsx's pictures: those pasted over cells, and those placed in them."""

import re
from functools import cached_property

from game_py.lists.rows import tidy
from linnet_cli.decks.reader_contract import Cell
from linnet_cli.decks.readers.xlsx_book import Workbook, relation

POINT, PIXEL = 12_700, 9_525  # In the units of a drawing.
USUAL_HEIGHT, USUAL_WIDTH, DIGIT_PIXELS = 15, 9, 7  # In points, and in digits.
UNNAMED = re.compile(r"|\w+ ?\d+|.*\.\w{3,4}|picture", re.IGNORECASE)  # "Picture 3", in any language.


class Pictures:
    def __init__(self, book: Workbook) -> None:
        self._archive, self._xml, self._related = book.archive, book.xml, book.related

    def pasted(self, sheet: str, heights: dict[int, float], widths: dict[int, float]) -> list[tuple[int, int, Cell]]:
        """Each with the line and column that it lies over."""
        pasted = []
        for drawing in self._related(sheet, "drawing").values():
            images = self._related(drawing, "image")
            for anchor in self._xml(drawing).iterfind(".//{*}from/.."):
                blip, about = anchor.find(".//{*}pic//{*}blip"), anchor.find(".//{*}pic//{*}cNvPr")
                if blip is None or about is None or relation(blip, "embed") not in images:
                    continue
                row, column, down, across = (
                    int(anchor.findtext(f"{{*}}from/{{*}}{name}", "0")) for name in ("row", "col", "rowOff", "colOff")
                )
                height = heights.get(row + 1, USUAL_HEIGHT) * POINT
                width = widths.get(column, USUAL_WIDTH) * DIGIT_PIXELS * PIXEL
                # A picture that was placed by hand often begins just inside the cell before its own.
                row, column = row + (down > height * 0.7), column + (across > width * 0.8)
                names = [about.get(key, "") for key in ("descr", "title", "name")]
                pasted.append((row + 1, column, self._cell(images[relation(blip, "embed")], names)))
        return pasted

    def placed(self, number: int) -> Cell | None:
        """What "Place in Cell" put in the cell that has this number as its value's metadata."""
        return self._placed[number - 1] if number <= len(self._placed) else None

    @cached_property
    def _placed(self) -> list[Cell | None]:
        """Each record leads to a block, that to a rich value, that to a relation, and that to the file."""
        relations = "xl/richData/richValueRel.xml"
        images = self._related(relations, "image")
        files = [images.get(relation(each), "") for each in self._xml(relations)]
        shapes = [[key.get("n") for key in each] for each in self._xml("xl/richData/rdrichvaluestructure.xml")]
        values = [
            dict(zip(shapes[int(each.get("s", 0))], (part.text or "" for part in each.iterfind("{*}v")), strict=False))
            for each in self._xml("xl/richData/rdrichvalue.xml")
        ]
        metadata = self._xml("xl/metadata.xml")
        blocks = [values[int(each.attrib["i"])] for each in metadata.iterfind(".//{*}rvb")]
        placed: list[Cell | None] = []
        for record in metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"):
            value = (blocks[int(record.attrib["v"]) :] or [{}])[0]
            image = value.get("_rvRel:LocalImageIdentifier")
            placed.append(self._cell(files[int(image)], [value.get("Text", "")]) if image else None)
        return placed

    def _cell(self, entry: str, names: list[str]) -> Cell:
        # Office adds a paragraph to the descriptions that it makes up.
        names = [tidy(name).partition("\n")[0] for name in names]
        description = next((name for name in names if not UNNAMED.fullmatch(name)), "")
        file_name = next((name for name in names if re.fullmatch(r".+\.\w{3,4}", name)), entry)
        return Cell(picture=self._archive.media(entry, re.split(r"[/\\]", file_name)[-1]), description=description)
