"""What an .xlsx's sheets share. Only what changes a cell's text is read, since programs differ in all the rest."""

import re
from functools import cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from game_py.imports import office
from game_py.imports.html_cells import small
from game_py.imports.number_formats import BUILT_IN_FORMATS
from game_py.lists.rows import tidy
from linnet_cli.decks.readers.archive import Archive

ESCAPE = re.compile("_x(00[01][0-9A-Fa-f]|005F)_")  # How control characters are stored.


class CellStyle(NamedTuple):
    number_format: str = "General"
    is_bold: bool = False


class Workbook:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self._path = office.main_part(archive.office_part, "xl/workbook.xml")
        self._book: Element = fromstring(archive.read(self._path))
        self.is_1904 = any(is_on(each.get("date1904")) for each in self._book.iterfind("{*}workbookPr"))

    def sheets(self) -> list[tuple[str, str, bool]]:
        """Each one's name and entry, and whether it is shown. A sheet that is only a chart is none."""
        paths = self.related(self._path, "worksheet")
        return [
            (sheet.get("name", ""), paths[relation(sheet)], sheet.get("state", "visible") == "visible")
            for sheet in self._book.iterfind("{*}sheets/{*}sheet")
            if relation(sheet) in paths
        ]

    def awaits_calculation(self) -> bool:
        """Programs that cannot work formulas out save 0 for each, and ask for this."""
        return any(is_on(each.get("fullCalcOnLoad")) for each in self._book.iterfind("{*}calcPr"))

    def table_headers(self, sheet: str) -> set[int]:
        tables = [self.xml(path) for path in self.related(sheet, "table").values()]
        corners = [re.search(r"\d+", table.get("ref", "")) for table in tables if table.get("headerRowCount") != "0"]
        return {int(corner[0]) for corner in corners if corner}

    def style(self, cell: Element) -> CellStyle:
        return self._styles.get(int(cell.get("s") or 0), CellStyle())

    @cached_property
    def strings(self) -> list[str]:
        return [rich_text(each) for each in self._part("sharedStrings").iterfind("{*}si")]

    def xml(self, entry: str) -> Element:
        root: Element = fromstring(self.archive.read(entry)) if entry in self.archive.names else Element("absent")
        return root

    def related(self, part: str, kind: str) -> dict[str, str]:
        """The entries of one kind that a part refers to, by id."""
        return office.related(self.archive.office_part, part, kind)

    def _part(self, kind: str) -> Element:
        return self.xml(office.related_part(self.archive.office_part, self._path, kind, f"xl/{kind}.xml"))

    @cached_property
    def _styles(self) -> dict[int, CellStyle]:
        root = self._part("styles")
        own = {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in _listed(root, "numFmts")}
        formats = BUILT_IN_FORMATS | own
        bold = {
            at
            for at, font in enumerate(_listed(root, "fonts"))
            if any(is_on(mark.get("val", "1")) for mark in font.iterfind("{*}b"))
        }
        return {
            at: CellStyle(formats.get(int(each.get("numFmtId", 0))) or "General", int(each.get("fontId", 0)) in bold)
            for at, each in enumerate(_listed(root, "cellXfs"))
        }


def rich_text(string: Element) -> str:
    text = string.findtext("{*}t") or ""
    for run in string.iterfind("{*}r"):
        piece, align = run.findtext("{*}t") or "", run.find("{*}rPr/{*}vertAlign")
        kind = "" if align is None else align.get("val", "")[:3]
        text += small(kind, piece) if kind in ("sup", "sub") else piece
    return tidy(ESCAPE.sub(lambda found: chr(int(found[1], 16)), text))


def relation(element: Element, name: str = "id") -> str:
    """In either of the namespaces that it may have."""
    return next((value for key, value in element.attrib.items() if key.endswith("relationships}" + name)), "")


def is_on(flag: str | None) -> bool:
    return flag in ("1", "true")


def _listed(root: Element, name: str) -> list[Element]:
    """Hancom Cell gives an entry twice, in its own way and as a fallback."""
    entries = root.findall(f"{{*}}{name}/*")
    return [next(each.iterfind("{*}Fallback/*"), each) for each in entries]
