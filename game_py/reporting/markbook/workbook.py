"""Writes an .xlsx. Its cells say what they are, so no locale reads a name as a formula or a mark as a date."""

from typing import TypeAlias

from game_py.plumbing import Pattern
from game_py.publish.template import escaped

PLAIN, HEADING, PERCENT, DATE = range(4)  # Its styles.
Cell: TypeAlias = str | tuple[int, int]  # Text, or a style and a number. A date's is its day from 1 January 1970.
DAYS_BEFORE_1970 = 25_569
NOT_XML = Pattern("[\\x00-\\x08\\x0b-\\x1f\\ud800-\\udfff\\ufffe\\uffff]")
LIKE_AN_ESCAPE = Pattern("_(?=x[0-9A-Fa-f]{4}_)")
NOT_IN_NAMES = Pattern("[\\x00-\\x20:\\\\/?*\\[\\]\\ud800-\\udfff\\ufffe\\uffff\U00010000-\U0010ffff]+")
NAME_START = Pattern("^.{0,26}")  # A sheet's name has at most 31 letters, and may need a number.

DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
SCHEMAS = "http://schemas.openxmlformats.org/"
MAIN = f'xmlns="{SCHEMAS}spreadsheetml/2006/main"'
RELATIONS = SCHEMAS + "officeDocument/2006/relationships"
TYPES = "application/vnd.openxmlformats-"
STYLES = (
    f'<styleSheet {MAIN}><numFmts count="1"><numFmt numFmtId="164" formatCode="0&quot;%&quot;"/></numFmts>'
    '<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>'
    '<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>'
    '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>'
    '</fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>'
    '<cellXfs count="4"><xf xfId="0"/><xf xfId="0" fontId="1" applyFont="1" applyAlignment="1">'
    '<alignment vertical="top" wrapText="1"/></xf><xf xfId="0" numFmtId="164" applyNumberFormat="1"/>'
    '<xf xfId="0" numFmtId="14" applyNumberFormat="1"/></cellXfs>'
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>'
)


class Workbook:
    def __init__(self, is_right_to_left: bool = False) -> None:
        self._direction = ' rightToLeft="1"' * is_right_to_left
        self._names: list[str] = []
        self._sheets: list[str] = []

    def add(self, title: str, rows: list[list[Cell]]) -> None:
        """Its first row and first column stay in view."""
        width = max([2, *[len(row) for row in rows]])
        columns = [_column(place) for place in range(width)]
        lines = []
        for number, row in enumerate(rows, 1):
            cells = [_cell(f"{columns[at]}{number}", cell, number == 1) for at, cell in enumerate(row) if cell != ""]
            lines.append(f'<row r="{number}">' + "".join(cells) + "</row>")
        self._names.append(self._free_name(title))
        self._sheets.append(
            f'<worksheet {MAIN}><sheetViews><sheetView workbookViewId="0"{self._direction}>'
            '<pane xSplit="1" ySplit="1" topLeftCell="B2" state="frozen"/></sheetView></sheetViews>'
            '<cols><col min="1" max="1" width="28" customWidth="1"/>'
            f'<col min="2" max="{width}" width="15" customWidth="1"/></cols>'
            "<sheetData>" + "".join(lines) + "</sheetData></worksheet>"
        )

    def files(self) -> list[tuple[str, str]]:
        """What its zip holds."""
        parts = [("worksheet", f"worksheets/sheet{at + 1}.xml", sheet) for at, sheet in enumerate(self._sheets)]
        parts.append(("styles", "styles.xml", STYLES))
        tabs = [f'<sheet name="{_text(name)}" sheetId="{at}" r:id="r{at}"/>' for at, name in enumerate(self._names, 1)]
        book = f'<workbook {MAIN} xmlns:r="{RELATIONS}"><bookViews><workbookView/></bookViews><sheets>'
        every = [("sheet.main", "workbook.xml", book + "".join(tabs) + "</sheets></workbook>"), *parts]
        types = [
            f'<Override PartName="/xl/{path}" ContentType="{TYPES}officedocument.spreadsheetml.{kind}+xml"/>'
            for kind, path, _ in every
        ]
        types.insert(0, f'<Default Extension="rels" ContentType="{TYPES}package.relationships+xml"/>')
        files = [
            ("[Content_Types].xml", f'<Types xmlns="{SCHEMAS}package/2006/content-types">{"".join(types)}</Types>'),
            ("_rels/.rels", _relations([("officeDocument", "xl/workbook.xml")])),
            ("xl/_rels/workbook.xml.rels", _relations([(kind, path) for kind, path, _ in parts])),
            *[("xl/" + path, content) for _, path, content in every],
        ]
        return [(path, DECLARATION + content) for path, content in files]

    def _free_name(self, title: str) -> str:
        """Excel keeps "History" for itself."""
        stem = NAME_START.search(NOT_IN_NAMES.replace(title, " ").strip(" '"))[0].strip(" '") or "-"
        taken, name, number = ["history", *[each.lower() for each in self._names]], stem, 1
        while name.lower() in taken:
            number += 1
            name = f"{stem} {number}"
        return name


def _relations(targets: list[tuple[str, str]]) -> str:
    each = [
        f'<Relationship Id="r{at}" Type="{RELATIONS}/{kind}" Target="{path}"/>'
        for at, (kind, path) in enumerate(targets, 1)
    ]
    return f'<Relationships xmlns="{SCHEMAS}package/2006/relationships">{"".join(each)}</Relationships>'


def _cell(address: str, cell: Cell, is_heading: bool) -> str:
    if isinstance(cell, str):
        start = f'<c r="{address}" s="{HEADING if is_heading else PLAIN}" t="inlineStr"><is><t xml:space="preserve">'
        return start + _text(cell) + "</t></is></c>"
    style, number = cell
    return f'<c r="{address}" s="{style}"><v>{number + DAYS_BEFORE_1970 * (style == DATE)}</v></c>'


def _text(text: str) -> str:
    return escaped(LIKE_AN_ESCAPE.replace(NOT_XML.replace(text, ""), "_x005F_"))


def _column(place: int) -> str:
    return (_column(place // 26 - 1) if place >= 26 else "") + chr(65 + place % 26)
