"""What an .xlsx's sheets share. Only what changes a cell's text is read, since programs differ in all the rest."""

import posixpath
import re
from functools import cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900

from game_py.imports.html_cells import small
from game_py.lists.rows import tidy
from linnet_cli.decks.readers.archive import Archive
from linnet_cli.decks.readers.cell_formats import LOCAL_FORMATS

BOOK = "xl/workbook.xml"
ESCAPE = re.compile("_x(00[01][0-9A-Fa-f]|005F)_")  # How control characters are stored.


class CellStyle(NamedTuple):
    number_format: str = "General"
    is_bold: bool = False


class Workbook:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self._book: Element = fromstring(archive.read(BOOK))
        is_1904 = any(is_on(each.get("date1904")) for each in self._book.iterfind("{*}workbookPr"))
        self.epoch = CALENDAR_MAC_1904 if is_1904 else CALENDAR_WINDOWS_1900

    def sheets(self) -> list[tuple[str, str, bool]]:
        """Each one's name and entry, and whether it is shown. A sheet that is only a chart is none."""
        paths = self.related(BOOK, "worksheet")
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
        folder, name = posixpath.split(part)
        return {
            each.attrib["Id"]: posixpath.normpath(posixpath.join(folder, each.attrib["Target"])).lstrip("/")
            for each in self.xml(f"{folder}/_rels/{name}.rels")
            if each.get("Type", "").endswith("/" + kind) and each.get("TargetMode") != "External"
        }

    def _part(self, kind: str) -> Element:
        return self.xml(next(iter(self.related(BOOK, kind).values()), f"xl/{kind}.xml"))

    @cached_property
    def _styles(self) -> dict[int, CellStyle]:
        root = self._part("styles")
        own = {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in _listed(root, "numFmts")}
        formats = BUILTIN_FORMATS | LOCAL_FORMATS | own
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
