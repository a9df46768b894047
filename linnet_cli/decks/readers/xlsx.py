"""Reads an .xlsx sheet as its cells are shown."""

import re
import warnings
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import TextBlock
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from game_py.document.limits import MAX_COLUMNS
from game_py.lists.rows import tidy
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.readers import grid
from linnet_cli.decks.readers.archive import Archive
from linnet_cli.decks.readers.markup import small
from linnet_cli.decks.readers.xlsx_parts import Package
from linnet_cli.decks.sheet import Sheet, Source, choose_sheet

ESCAPE = re.compile("_x(00[01][0-9A-Fa-f])_")  # How control characters are stored.


def read(source: Source, options: ListOptions) -> Sheet:
    archive = Archive(source)
    grid.check_size(archive)
    with source.origin.blamed(grid.DAMAGED), warnings.catch_warnings(action="ignore"):
        book = load_workbook(source.stream, read_only=True, data_only=True, keep_links=False, rich_text=True)
        sheets = [
            (sheet.title, sheet)
            for sheet in book.worksheets
            if sheet.sheet_state == "visible" or sheet.title == options.sheet
        ]

        def load(sheet: Any) -> Sheet:
            return grid.as_sheet(_read_grid(sheet, Package(archive)), source, options)

        return choose_sheet(source.origin, sheets, options.sheet, load, "sheet")


class _Parser(WorkSheetParser):
    """A read-only sheet drops hidden rows, frozen panes and formulas, which its parser does see."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        # A formula that came to an empty string says so.
        cell["is_formula"] = element.find(FORMULA_TAG) is not None and element.get("t") != "str"
        cell["placed"] = element.get("vm")
        return cell


def _read_grid(sheet: Any, package: Package) -> grid.Grid:
    book, found = sheet.parent, grid.Grid()
    formulas = []
    with sheet._get_source() as xml:
        parser = _Parser(
            xml, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats, rich_text=True
        )
        for line, cells in parser.parse():
            filled = [
                cell
                for cell in cells
                if cell["column"] <= MAX_COLUMNS and (cell["value"] is not None or cell["is_formula"])
            ]
            if not filled:
                continue
            row = [""] * max(cell["column"] for cell in filled)
            for cell in filled:
                row[cell["column"] - 1], doubt = _cell(cell, sheet, package)
                if doubt:
                    found.doubts[line] = doubt
            formulas += [cell for cell in filled if cell["is_formula"]]
            if any(row):
                found.cells[line] = row
                if all(_styled(cell, sheet).font.b for cell in filled):
                    found.bold.add(line)
            if len(found.cells) > grid.MOST_ROWS:
                break
    if all(cell["value"] == 0 for cell in formulas) and package.awaits_calculation():
        for cell in formulas:
            found.cells[cell["row"]][cell["column"] - 1] = grid.unsaved_formula(cell["row"], cell["column"] - 1)
    found.hidden = {int(line) for line, row in parser.row_dimensions.items() if row.get("hidden") in ("1", "true")}
    panes = [view.pane for view in parser.views.sheetView if view.pane] if hasattr(parser, "views") else []
    found.headings = {int(pane.ySplit) for pane in panes if pane.ySplit and pane.state != "split"}
    merged = (
        [area for area in parser.merged_cells.mergeCell if area.max_col > area.min_col] if parser.merged_cells else []
    )
    found.headings |= {area.min_row for area in merged if sum(map(bool, found.cells.get(area.min_row, []))) == 1}
    found.headings |= package.table_headers(sheet._worksheet_path)
    found.pasted = package.pasted_pictures(sheet._worksheet_path, parser.row_dimensions, parser.column_dimensions)
    return found


def _styled(cell: dict[str, Any], sheet: Any) -> Any:
    return ReadOnlyCell(sheet, cell["row"], cell["column"], None, style_id=cell["style_id"])


def _cell(cell: dict[str, Any], sheet: Any, package: Package) -> tuple[str, str]:
    value = cell["value"]
    if cell["placed"] and (picture := package.placed_picture(int(cell["placed"]))):
        return picture, ""
    if value is None:
        return grid.unsaved_formula(cell["row"], cell["column"] - 1), ""
    if isinstance(value, list | tuple):
        value = "".join(map(_run, value))
    if isinstance(value, str):
        text = ESCAPE.sub(lambda found: chr(int(found[1], 16)), value)
        return tidy(text), grid.ERROR if cell["data_type"] == "e" else ""
    return grid.cell_text(value, _styled(cell, sheet).number_format)


def _run(run: str | TextBlock) -> str:
    if isinstance(run, TextBlock) and run.font.vertAlign in ("superscript", "subscript"):
        return small(run.font.vertAlign[:3], run.text)
    return str(run)
