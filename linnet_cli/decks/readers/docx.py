"""Reads a Word document: its tables, or where it has none of pairs, its lines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from game_py.document.limits import MAX_LIST_BYTES
from game_py.imports.furigana import annotated
from game_py.imports.html_cells import small
from game_py.lists.rows import APART, Heading, ListTable, tidy
from linnet_cli.decks.reader_contract import Sheet, Source, filled_rows
from linnet_cli.decks.readers.archive import DAMAGED, Archive
from linnet_cli.decks.readers.text import divided
from linnet_cli.options.keywords import ListOptions

SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "softHyphen": "\u00ad"}
# Deleted text, formatting, text boxes and the second copy of a drawing.
UNSEEN = ("del", "moveFrom", "pPr", "rPr", "drawing", "pict", "AlternateContent")
SMALL = {"superscript": "sup", "subscript": "sub"}
HEADING_STYLE = re.compile("heading ([1-6])", re.IGNORECASE)  # A style's name is in English, whatever its id is in.


def read(source: Source, options: ListOptions) -> Sheet:
    archive = Archive(source)
    with source.origin.blamed(DAMAGED):
        body = fromstring(archive.read("word/document.xml", MAX_LIST_BYTES)).find("{*}body")
        blocks, levels = list(_inside(body, ("p", "tbl"))), _heading_levels(archive)
    tables = [_rows(block) for block in blocks if _name(block) == "tbl"]
    in_tables = sum(len(list(filter(None, row))) > 1 for table in tables for row in table)
    lines = sum(bool(_text(block).strip()) for block in blocks if _name(block) == "p")
    pictures = ["Its pictures were left out. To use them, put them in a workbook or a folder."]
    notes = pictures if body.find(".//{*}drawing") is not None else []
    if in_tables > 1 and in_tables * 2 > lines and not options.separator:
        origin = replace(source.origin, unit="row")
        numbered, headings, marked = _table_rows(blocks, levels)
        table = ListTable(filled_rows(origin, numbered), marked=marked)
        table.headings = headings
        return Sheet(origin, table, source.files, notes)
    text, headings = _lines(blocks, levels)
    origin, table, guesses = divided(text, source.origin, options)
    table.headings = sorted([*table.headings, *headings], key=lambda heading: heading.line)
    return Sheet(origin, table, source.files, notes + guesses)


def _table_rows(
    blocks: list[Element], levels: dict[str, int]
) -> tuple[list[tuple[int, list[str]]], list[Heading], list[int]]:
    """Every table as one. A heading between them, or else the line just above one, heads its rows."""
    rows: list[tuple[int, list[str]]] = []
    headings: list[Heading] = []
    marked, above, has_headings = [], "", any(_level(block, levels) for block in blocks)
    for block in blocks:
        line = len(rows) + len(headings) + 1
        if _name(block) == "tbl":
            if above and not has_headings:
                headings.append(Heading(line, above, APART))
                line += 1
            marked += [line] if _is_set_apart(block) else []
            rows += enumerate(_rows(block), line)
            above = ""
        elif level := _level(block, levels):
            headings.append(Heading(line, tidy(_text(block)), level))
        else:
            above = tidy(_text(block)) or above
    return rows, headings, marked


def _lines(blocks: list[Element], levels: dict[str, int]) -> tuple[str, list[Heading]]:
    lines: list[str] = []
    headings = []
    for block in blocks:
        if _name(block) == "tbl":
            lines += ["\t".join(row) for row in _rows(block)]
        elif level := _level(block, levels):
            lines.append("")
            headings.append(Heading(len(lines), tidy(_text(block)), level))
        else:
            lines += _text(block).split("\n")
    return "\n".join(lines) + "\n", headings


def _rows(table: Element) -> list[list[str]]:
    def text_of(cell: Element) -> str:
        return tidy("\n".join(_text(paragraph) for paragraph in cell.iterfind(".//{*}p")))

    return [[text_of(cell) for cell in _inside(row, ("tc",))] for row in _inside(table, ("tr",))]


def _is_set_apart(table: Element) -> bool:
    """Whether its first row repeats on each page, or alone is bold."""
    rows = list(_inside(table, ("tr",)))[:2]
    bold = [all(run.find("{*}rPr/{*}b") is not None for run in row.iterfind(".//{*}r")) for row in rows]
    return bold == [True, False] or any(row.find("{*}trPr/{*}tblHeader") is not None for row in rows[:1])


def _text(element: Element) -> str:
    name = _name(element)
    if name in UNSEEN or (name == "r" and element.find("{*}rPr/{*}vanish") is not None):
        return ""
    if name == "ruby":
        word, reading = ("".join(map(_text, element.iterfind("{*}" + part))) for part in ("rubyBase", "rt"))
        return annotated(word, reading)
    text = (element.text or "") if name == "t" else SIGNS.get(name, "") + "".join(map(_text, element))
    height = SMALL.get(_value(element.find("{*}rPr/{*}vertAlign"))) if name == "r" else None
    return small(height, text) if height else text


def _heading_levels(archive: Archive) -> dict[str, int]:
    """By style's id."""
    if "word/styles.xml" not in archive.names:
        return {}
    styles = fromstring(archive.read("word/styles.xml", MAX_LIST_BYTES)).iterfind("{*}style")
    named = {_value(style, "styleId"): HEADING_STYLE.fullmatch(_value(style.find("{*}name"))) for style in styles}
    return {style: int(found[1]) for style, found in named.items() if found}


def _level(block: Element, levels: dict[str, int]) -> int:
    style = _value(block.find("{*}pPr/{*}pStyle"))
    return levels.get(style, 0) if style in levels and _text(block).strip() else 0


def _inside(parent: Element, names: tuple[str, ...]) -> Iterator[Element]:
    """Its children of those names, through any content controls round them."""
    for child in parent:
        if _name(child) in names:
            yield child
        elif _name(child) not in UNSEEN:
            yield from _inside(child, names)


def _name(element: Element) -> str:
    """Without its namespace, which Strict Open XML has its own of."""
    return element.tag.rpartition("}")[2]


def _value(element: Element | None, name: str = "val") -> str:
    attributes = {} if element is None else element.attrib
    return next((value for key, value in attributes.items() if key.endswith("}" + name)), "")
