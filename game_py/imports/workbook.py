"""What an .xlsx's sheets share. Only what changes a cell's text is read, since programs differ in all the rest."""

from collections.abc import Iterator

from game_py.imports.html_cells import small
from game_py.imports.number_formats import BUILT_IN_FORMATS
from game_py.imports.office import ElementsIn, OfficeError, Parts, XmlElement, main_part, related, related_part
from game_py.lists.rows import tidy
from game_py.plumbing import Pattern, percent_decoded

ESCAPE = Pattern("_x(00[01][0-9A-Fa-f]|005F)_")  # How control characters are stored.
ROW_NUMBER = Pattern("[0-9]+")


class CellStyle:
    def __init__(self, number_format: str = "General", is_bold: bool = False) -> None:
        self.number_format = number_format
        self.is_bold = is_bold


class XlsxBook:
    def __init__(self, parts: Parts, elements_in: ElementsIn) -> None:
        self.parts, self.elements_in = parts, elements_in
        self._path = main_part(parts, "xl/workbook.xml")
        self._book = parts(self._path)
        if not self._book.name:
            raise OfficeError
        self.is_1904 = is_true(self._book.child("workbookPr").value("date1904"))
        # Programs that cannot work formulas out save 0 for each, and ask for this.
        self.awaits_calculation = is_true(self._book.child("calcPr").value("fullCalcOnLoad"))
        self.strings: list[str] = []
        self._styles: list[CellStyle] = []

    def reading(self) -> Iterator[None]:
        """Its strings and its styles, which must be read before any sheet."""
        for string in self.elements_in(self._path_of("sharedStrings"), ("si",)):
            self.strings.append(rich_text(string))
            yield None
        root = self.parts(self._path_of("styles"))
        own = {int(each.attributes["numFmtId"]): each.value("formatCode") for each in _listed(root, "numFmts")}
        bold = [at for at, font in enumerate(_listed(root, "fonts")) if font.child("b").is_on()]
        for each in _listed(root, "cellXfs"):
            number = int(each.value("numFmtId", "0"))
            code = own[number] if number in own else BUILT_IN_FORMATS.get(number)
            self._styles.append(CellStyle(code or "General", int(each.value("fontId", "0")) in bold))
            yield None

    def sheets(self) -> list[tuple[str, str, bool]]:
        """Each one's name and path, and whether it is shown. A sheet that is only a chart is none."""
        paths = related(self.parts, self._path, "worksheet")
        return [
            (sheet.value("name"), paths[sheet.value("id")], sheet.value("state", "visible") == "visible")
            for sheet in self._book.child("sheets").children
            if sheet.value("id") in paths
        ]

    def table_headers(self, sheet: str) -> set[int]:
        tables = [self.parts(path) for path in related(self.parts, sheet, "table").values()]
        corners = [ROW_NUMBER.search(table.value("ref")) for table in tables if table.value("headerRowCount") != "0"]
        return {int(corner[0]) for corner in corners if corner}

    def style(self, cell: XmlElement) -> CellStyle:
        number = int(cell.value("s") or "0")
        return self._styles[number] if 0 <= number < len(self._styles) else CellStyle()

    def _path_of(self, kind: str) -> str:
        return related_part(self.parts, self._path, kind, f"xl/{kind}.xml")


def rich_text(string: XmlElement) -> str:
    text = string.child("t").text
    for run in string.children:
        if run.name == "r":
            piece, kind = run.child("t").text, run.child("rPr", "vertAlign").value()[:3]
            text += small(kind, piece) if kind in ("sup", "sub") else piece
    if "_x" in text:
        text = "".join(
            [percent_decoded("%" + piece[2:]) if at % 2 else piece for at, piece in enumerate(ESCAPE.split(text))]
        )
    return tidy(text)


def is_true(flag: str) -> bool:
    return flag in ("1", "true")


def _listed(root: XmlElement, name: str) -> list[XmlElement]:
    """Hancom Cell gives an entry twice, in its own way and as a fallback."""
    return [(each.child("Fallback").children or [each])[0] for each in root.child(name).children]
