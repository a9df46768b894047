"""Reads Markdown. Each table is a sheet, and so is the rest of the text, which is read as a typed list."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.tree import SyntaxTreeNode

from game_py.document.limits import MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS
from game_py.imports.html_cells import parse_html
from game_py.lists.pair_checks import HTML_TAGS
from game_py.lists.rows import Heading, ListRow, ListTable
from game_py.lists.text import divide_text
from linnet_cli.decks.origin import quoted
from linnet_cli.decks.reader_contract import Sheet, Source, choose_sheets, filled_rows
from linnet_cli.decks.readers import marked_up_cells
from linnet_cli.decks.readers.encoding import decode
from linnet_cli.decks.readers.text import divided
from linnet_cli.decks.wording import grouped
from linnet_cli.options.keywords import ListOptions

LINES_TO_A_ROW = 4
LONGEST_LINE = MAX_COLUMNS * MAX_CELL_LENGTH
PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
BLOCK_PARSER = MarkdownIt("commonmark").enable("table").disable(["inline", "text_join"])
FRONT_MATTER = re.compile(r"\A(---|\+\+\+) *\n[\w-]+ *[:=].*?\n(?:\1|\.\.\.) *\n", re.DOTALL)
# An editor or a keyboard may put a no-break space after a mark, and Markdown would then take the mark for text.
MARK_AND_HARD_SPACE = re.compile(r"^([ \t]*(?:#{1,6}|[-*+>]|[0-9]+[.)]))\xa0", re.MULTILINE)
# Formulas and products stay as typed, though Markdown would read their signs as its own.
VERBATIM = re.compile(r"(`[^`]*`)|\\\(.+?\\\)|\\\[.+?\\\]|\$\$?[^$\s][^$]*\$\$?(?!\d)|(?<=\d)\*+(?=\d)")
UNKNOWN_TAG = re.compile(rf"(`[^`]*`|\\.)|<(?!/?(?:{HTML_TAGS}|br|img|audio|source)\b|!--)(?=[A-Za-z/])", re.IGNORECASE)
SYNTAX = re.compile(r"[*_`\[<&\\~]")
PICTURE = re.compile(r"!\[[^\]]*\]\([^)]*\)|<img\s[^>]*>")
LEADING_STRONG = re.compile(r"(\*\*|__)(.+?)\1[ \t]+(?=[^\s:=|>–—→-])")


@dataclass(frozen=True)
class Line:
    number: int
    source: str
    kind: str  # "item", "detail" for what is nested in one, "heading" or "prose".
    level: int = 0  # Of a heading.


def read(source: Source, options: ListOptions) -> list[Sheet]:
    text, notes = decode(source, options)
    text = FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    text = MARK_AND_HARD_SPACE.sub(r"\1 ", text)
    typed = text.split("\n")
    _check_size(typed, source)
    root = SyntaxTreeNode(BLOCK_PARSER.parse(text))
    parts: list[tuple[str, Callable[[], Sheet]]] = []
    heading = ""
    for node in root.walk():
        if node.type == "heading":
            heading = _plain(node.children[0].content)
        elif node.type == "table":
            parts.append((heading or f"Table {len(parts) + 1}", partial(_table, node, typed, source)))
            heading = ""
    lines = list(_lines(root, 0))
    if not parts or _count_pairs([line for line in lines if line.kind == "item"]) > 1:
        parts.append(("List", partial(_list, lines, source, options)))

    def load(part: Callable[[], Sheet]) -> Sheet:
        sheet = part()
        table, left_out = marked_up_cells.read_cells(sheet.table, sheet.origin, source.files, is_html=True)
        return replace(sheet, table=table, notes=[*sheet.notes, *notes, *left_out])

    return choose_sheets(source.origin, parts, options, load, "table")


def _check_size(lines: list[str], source: Source) -> None:
    """Before the parser spends minutes on what must be refused anyway."""
    if len(lines) > MAX_ROWS * LINES_TO_A_ROW:
        raise source.origin.error(f"has more than {MAX_ROWS * LINES_TO_A_ROW:,} lines. Split it into smaller decks.")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise source.origin.fault(number, f"this line is over {LONGEST_LINE:,} characters long. Shorten it.")


def _table(node: SyntaxTreeNode, typed: list[str], source: Source) -> Sheet:
    numbered = []
    for row in (row for section in node.children for row in section.children):
        line = row.map[0] if row.map else 0
        cells = [cell.children[0].content for cell in row.children]
        # Markdown drops the cells beyond the header's, which would hide a bar inside a card.
        cells += escapedSplit(typed[line].lstrip("> \t").strip().removeprefix("|").removesuffix("|"))[len(cells) :]
        numbered.append((line + 1, [_html(cell.strip()) for cell in cells]))
    rows = filled_rows(source.origin, numbered)
    return Sheet(source.origin, ListTable(rows, "|", marked=[numbered[0][0]]), source.files)


def _lines(node: SyntaxTreeNode, depth: int) -> Iterator[Line]:
    for before, child in zip([node, *node.children], node.children, strict=False):
        if child.type in ("paragraph", "heading", "fence", "code_block") and child.map:
            content = child.children[0].content if child.children else child.content.rstrip("\n")
            is_item = node.type == "list_item" and child is node.children[0] and depth == 1
            for at, line in enumerate(content.split("\n")):
                kind = "heading" if child.type == "heading" else "item" if is_item and not at else "prose"
                typed = line.strip(" ").removesuffix("\\")
                typed = re.sub(r"^\[[ xX]\] ", "", typed) if kind == "item" else typed
                number = child.map[0] + at + 1 + (child.type == "fence")
                level = int(child.tag[1]) if kind == "heading" else 0
                yield Line(number, typed, "detail" if depth and kind == "prose" else kind, level)
        elif child.type != "table":
            is_under_item = child.type == "blockquote" and before.type.endswith("_list")
            yield from _lines(child, depth + (child.type == "list_item" or is_under_item))


def _list(lines: list[Line], source: Source, options: ListOptions) -> Sheet:
    """The pairs are in whichever kind of line has most of them. Failing that, one kind may answer another."""
    kinds = {kind: [line for line in lines if line.kind == kind] for kind in ("item", "detail", "prose", "heading")}
    counts = {kind: _count_pairs(kinds[kind]) for kind in ("item", "detail", "prose")}
    most = "item" if counts["item"] * 2 > len(kinds["item"]) else max(counts, key=lambda kind: counts[kind])
    for question, answer in (("item", "detail"), ("heading", "prose"), ("heading", "item")):
        rows = _answered(lines, question, answer)
        if (
            len(rows) > 1
            and counts[most] < len(rows)
            and len(rows) * 2 > len(kinds[question])
            and not options.separator
        ):
            table = ListTable(rows, names=[])
            return Sheet(
                source.origin, table, source.files, [f"Took each {question}, and the text below it, as a pair."]
            )
    kind = most if counts[most] > 1 else "item" if kinds["item"] else "prose"
    sheet = divided(_as_text(kinds[kind]), source, options)
    table, notes = sheet.table, sheet.notes
    headings = [Heading(line.number, _plain(line.source), line.level) for line in kinds["heading"]]
    table.add_headings(headings)
    pictures = [_html(found) for line in kinds[kind] for found in PICTURE.findall(line.source)]
    rows = [ListRow(row.line, [_restored(cell, pictures) for cell in row.cells]) for row in table.rows]
    others = [line for line in lines if line.kind not in (kind, "heading") and line.source.strip()]
    notes += grouped(
        ("", f"Left out line {line.number}, {quoted(line.source)}, as not in the list.") for line in others
    )
    return replace(sheet, table=table.with_rows(rows), notes=notes)


def _answered(lines: list[Line], question: str, answer: str) -> list[ListRow]:
    """Each line of one kind, with those of the other that follow it."""
    blocks: list[tuple[Line, list[str]]] = []
    for line in lines:
        if line.kind == question:
            blocks.append((line, []))
        elif line.kind == answer and blocks:
            blocks[-1][1].append(_html(line.source))
    answered = sum(bool(below) for _, below in blocks)
    if answered < 2 or answered * 2 < len(blocks):
        return []
    # Several items under a heading that asks nothing are a unit's words.
    sections = sum(len(below) > 1 and not line.source.endswith(("?", "？", "؟")) for line, below in blocks)
    if answer == "item" and sections * 3 > answered:
        return []
    # A heading with nothing below it heads a section, but an item with nothing lacks its answer.
    kept = [(line, below) for line, below in blocks if below or question == "item"]
    return [ListRow(line.number, [_html(line.source), "<br>".join(below)]) for line, below in kept]


def _count_pairs(lines: list[Line]) -> int:
    return sum(row.filled > 1 for row in divide_text(_as_text(lines)).table.rows)


def _as_text(lines: list[Line]) -> str:
    """As it is shown, with each line in its place. A numbered stand-in keeps a picture out of the guesses."""
    shown = [""] * (lines[-1].number + 1 if lines else 0)
    is_led_by_bold = sum(bool(LEADING_STRONG.match(line.source)) for line in lines) * 2 > len(lines)
    count = iter(range(10**9))
    for line in lines:
        typed = PICTURE.sub(lambda _: f"\ufffc{next(count)}\ufffc", line.source).removeprefix(": ")
        if is_led_by_bold and (found := LEADING_STRONG.match(typed)) and not found[2].endswith(":"):
            typed = f"{found[2]}\t{typed[found.end() :]}"
        shown[line.number - 1] = "\t".join(map(_plain, typed.split("\t")))
    return "\n".join(shown) + "\n"


def _restored(cell: str, pictures: list[str]) -> str:
    escaped = cell.replace("&", "&amp;").replace("<", "&lt;")
    return re.sub("\ufffc([0-9]+)\ufffc", lambda found: "".join(pictures[int(found[1]) :][:1]), escaped)


def _plain(typed: str) -> str:
    return parse_html(_html(typed)).text.replace("\n", " ") if SYNTAX.search(typed) else typed


def _html(typed: str) -> str:
    if not SYNTAX.search(typed):
        return typed
    typed = VERBATIM.sub(lambda found: found[1] or re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", found[0]), typed)
    rendered: str = PARSER.renderInline(UNKNOWN_TAG.sub(lambda found: found[1] or "\\<", typed))
    return rendered
