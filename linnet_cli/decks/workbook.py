"""Reads an .xlsx sheet as the text that its cells show."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from fractions import Fraction
from pathlib import Path
from typing import Any

from openpyxl import load_workbook

from linnet_cli.decks.limits import MAX_COLUMNS, MAX_WORKBOOK_BYTES
from linnet_cli.decks.rows import WordList, tidy_rows
from linnet_cli.errors import LinnetError

DATE_PARTS = re.compile(r"y+|m+|d+", re.IGNORECASE)
DECORATION = re.compile(r'\[[^\]]*\]|_.|\*.|[\\"]')


def read_workbook(path: Path) -> WordList:
    word_list = WordList(path)
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        try:
            _check_inflated_size(path, zipfile.ZipFile(file))
            with closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book:
                _read_first_sheet(book, word_list)
        except LinnetError:
            raise
        except Exception:  # openpyxl has no error type of its own, and damage can raise any.
            raise LinnetError(
                f"{path} is damaged, locked by a password, or no .xlsx workbook. Save it again as .xlsx or CSV."
            ) from None
    return word_list


def _check_inflated_size(path: Path, archive: zipfile.ZipFile) -> None:
    # A part that lies about its size is cut off at that size when it is read.
    if sum(part.file_size for part in archive.infolist()) > MAX_WORKBOOK_BYTES:
        raise LinnetError(
            f"{path} inflates to over {MAX_WORKBOOK_BYTES // 10**6} MB. Copy the words to a new workbook."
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
    date_lines = []
    for line, cells in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS), 1):
        filled = [(column, cell) for column, cell in enumerate(cells) if cell.value is not None]
        if filled:
            texts = [""] * (filled[-1][0] + 1)
            for column, cell in filled:
                texts[column] = shown_text(cell.value, cell.number_format)
                if isinstance(cell.value, datetime.date):
                    date_lines.append(line)
            yield line, texts
    if date_lines:
        word_list.notes.append(
            f"Line {date_lines[0]} holds a date. If you typed something else, such as 3/4, "
            "format the column as Text and type it again."
        )


def shown_text(value: object, number_format: str) -> str:
    pattern = DECORATION.sub("", (number_format or "").split(";")[0])
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number_text(value, pattern)
    if isinstance(value, datetime.date):
        return DATE_PARTS.sub(lambda part: _date_part(value, part[0].lower()), re.split(" ?[hH]", pattern)[0])
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M:%S}" if "s" in pattern else f"{value.hour}:{value:%M}"
    return str(value)


def _number_text(value: float, pattern: str) -> str:
    if fraction := re.search(r"\?/(\?+|\d+)", pattern):
        largest = int(fraction[1].replace("?", "9"))
        whole, part = divmod(Fraction(abs(value)).limit_denominator(largest), 1)
        return "-" * (value < 0) + (" ".join(str(piece) for piece in (whole, part) if piece) or "0")
    digits = re.fullmatch(r"([^#0]*)([#,]*)(0+)(?:\.(0+))?([^#0]*)", pattern)
    if digits is None:
        return f"{value:.15g}"
    before, grouping, zeros, decimals, after = digits.groups("")
    width = len(zeros) + (len(decimals) + 1 if decimals else 0)
    scaled = value * 100 if "%" in after else value
    return f"{before}{scaled:0{width}{',' * (',' in grouping)}.{len(decimals)}f}{after}"


def _date_part(date: datetime.date, code: str) -> str:
    padded = {"dd": "%d", "ddd": "%a", "dddd": "%A", "mm": "%m", "mmm": "%b", "mmmm": "%B", "yy": "%y"}
    plain = {"d": date.day, "m": date.month, "y": date.year}
    return date.strftime(padded[code]) if code in padded else str(plain[code[0]])
