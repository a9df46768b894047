"""The parts of an .xlsx that openpyxl does not read with a sheet: its tables, and its pictures of both kinds."""

import posixpath
import re
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from game_py.lists.rows import tidy
from linnet_cli.decks.readers.archive import Archive
from linnet_cli.decks.sheet import Cell

RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
POINT, PIXEL = 12_700, 9_525  # In the units of a drawing.
USUAL_HEIGHT, USUAL_WIDTH, DIGIT_PIXELS = 15, 9, 7  # In points, and in digits.
UNNAMED = re.compile(r"|\w+ ?\d+|.*\.\w{3,4}|picture", re.IGNORECASE)  # "Picture 3", in any language.


class Package:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def awaits_calculation(self) -> bool:
        """Programs that cannot work formulas out save 0 for each, and ask for this."""
        return any(each.get("fullCalcOnLoad") for each in self._xml("xl/workbook.xml").iterfind("{*}calcPr"))

    def table_headers(self, sheet: str) -> set[int]:
        tables = [self._xml(path) for path in self._related(sheet, "table").values()]
        corners = [re.search(r"\d+", table.get("ref", "")) for table in tables if table.get("headerRowCount") != "0"]
        return {int(corner[0]) for corner in corners if corner}

    def pasted_pictures(self, sheet: str, rows: dict[str, Any], columns: dict[str, Any]) -> list[tuple[int, int, Cell]]:
        """Each with the line and column that it lies over. `rows` and `columns` have their sizes."""
        pasted = []
        for drawing in self._related(sheet, "drawing").values():
            images = self._related(drawing, "image")
            for anchor in self._xml(drawing).iterfind(".//{*}from/.."):
                blip, about = anchor.find(".//{*}pic//{*}blip"), anchor.find(".//{*}pic//{*}cNvPr")
                if blip is None or about is None or blip.get(RELATION + "embed") not in images:
                    continue
                row, column, down, across = (
                    int(anchor.findtext(f"{{*}}from/{{*}}{name}", "0")) for name in ("row", "col", "rowOff", "colOff")
                )
                height = float(rows.get(str(row + 1), {}).get("ht", USUAL_HEIGHT)) * POINT
                widths = [each for each in columns.values() if int(each["min"]) <= column + 1 <= int(each["max"])]
                width = float((widths or [{}])[0].get("width", USUAL_WIDTH)) * DIGIT_PIXELS * PIXEL
                # A picture that was placed by hand often begins just inside the cell before its own.
                row, column = row + (down > height * 0.7), column + (across > width * 0.8)
                names = [about.get(key, "") for key in ("descr", "title", "name")]
                pasted.append((row + 1, column, self._cell(images[blip.attrib[RELATION + "embed"]], names)))
        return pasted

    def placed_picture(self, number: int) -> Cell | None:
        """What "Place in Cell" put in the cell that has this number as its value's metadata."""
        return self._placed[number - 1] if number <= len(self._placed) else None

    @cached_property
    def _placed(self) -> list[Cell | None]:
        """Each record leads to a block, that to a rich value, that to a relation, and that to the file."""
        relations = "xl/richData/richValueRel.xml"
        images = self._related(relations, "image")
        files = [images.get(each.get(RELATION + "id", ""), "") for each in self._xml(relations)]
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

    def _xml(self, entry: str) -> Element:
        root: Element = fromstring(self._archive.read(entry)) if entry in self._archive.names else Element("absent")
        return root

    def _related(self, part: str, kind: str) -> dict[str, str]:
        """The entries of one kind that a part refers to, by id."""
        folder, name = posixpath.split(part)
        return {
            each.attrib["Id"]: posixpath.normpath(posixpath.join(folder, each.attrib["Target"])).lstrip("/")
            for each in self._xml(f"{folder}/_rels/{name}.rels")
            if each.get("Type", "").endswith("/" + kind) and each.get("TargetMode") != "External"
        }
