"""Reads an .xlsx sheet as the text that its cells show."""

import datetime
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from openpyxl import load_workbook

from linnet_cli.decks.cell_formats import UnknownFormatError, shown_text
from linnet_cli.decks.limits import MAX_COLUMNS, MAX_WORKBOOK_BYTES
from linnet_cli.decks.rows import WordList, tidy_rows
from linnet_cli.errors import LinnetError

RETYPE = "format the column as Text and type it again."


def read_workbook(path: Path) -> WordList:
    word_list = WordList(path)
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        try:
            _check_parts(zipfile.ZipFile(file), word_list)
            with closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book:
                _read_first_sheet(book, word_list)
        except LinnetError:
            raise
        except Exception:  # openpyxl has no error type of its own, and damage can raise any.
            raise LinnetError(
                f"{path} is damaged, locked by a password, or no .xlsx workbook. Save it again as .xlsx or CSV."
            ) from None
    return word_list


def _check_parts(archive: zipfile.ZipFile, word_list: WordList) -> None:
    # A part that lies about its size is cut off at that size when it is read.
    if sum(part.file_size for part in archive.infolist()) > MAX_WORKBOOK_BYTES:
        raise LinnetError(
            f"{word_list.path} inflates to over {MAX_WORKBOOK_BYTES // 10**6} MB. Copy the words to a new workbook."
        )
    if any(name.startswith("xl/media/") for name in archive.namelist()):
        word_list.notes.append(
            "Left out the pictures pasted in the workbook. Save each beside it, and name it in a cell."
        )


def _read_first_sheet(book: Any, word_list: WordList) -> None:
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in sheets:
        sheet.reset_dimensions()  # Some programs record them wrongly.
        word_list.rows = tidy_rows(word_list.path, _numbered_rows(sheet, word_list))
        if word_list.rows:
            if len(sheets) > 1:
                word_list.notes.append(f'Read the sheet "{sheet.title}", the first with anything in it.')
            return


def _numbered_rows(sheet: Any, word_list: WordList) -> Iterator[tuple[int, list[str]]]:
    doubts: dict[str, int] = {}  # Each kind, with the first line that raised it.
    for line, cells in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS), 1):
        filled = [(column, cell) for column, cell in enumerate(cells) if cell.value is not None]
        if filled:
            texts = [""] * (filled[-1][0] + 1)
            for column, cell in filled:
                texts[column], doubt = _cell_text(cell)
                if doubt:
                    doubts.setdefault(doubt, line)
            yield line, texts
    word_list.notes += [f"Line {line} holds {doubt}" for doubt, line in doubts.items()]


def _cell_text(cell: Any) -> tuple[str, str | None]:
    """The text, and any reason to doubt that it is what was meant."""
    try:
        text = shown_text(cell.value, cell.number_format or "General")
    except UnknownFormatError:
        return str(cell.value), f"a number in a format that Linnet cannot follow. If it reads wrongly, {RETYPE}"
    if cell.data_type == "e":
        return text, "a formula's error. Mend the formula."
    if isinstance(cell.value, datetime.date):
        return text, f"a date. If you typed something else, such as 3/4, {RETYPE}"
    return text, None
