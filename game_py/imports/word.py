"""A Word document: its tables, or where it has none of pairs, its lines."""

from collections.abc import Iterator

from game_py.document.limits import MAX_COLUMNS
from game_py.document.values import MATH_ATTRIBUTES, MATH_TAGS, is_tree
from game_py.imports.equations import EquationError, read_equation
from game_py.imports.formula_cells import NOT_SET, FormulaCells
from game_py.imports.furigana import annotated
from game_py.imports.html_cells import small
from game_py.imports.office import OfficeError, Parts, XmlElement, main_part, related_part
from game_py.lists.quoting import STAND_IN
from game_py.lists.rows import APART, Heading, ListRow, ListTable, tidy
from game_py.plumbing import Pattern
from game_py.schema import Tree

SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "softHyphen": "\u00ad"}
# What Insert Symbol and AutoCorrect store as a place in one of these two fonts.
SYMBOLS = {
    "Symbol": "2D− 44Δ 61α 62β 6Dμ 70π 71θ A3≤ A5∞ AB↔ AC← AE→ B0° B1± B3≥ B4× B7• B8÷ B9≠ BB≈ D6√ D7⋅ DB⇔ DE⇒",
    "Wingdings": "DF← E0→ E7← E8→ F3⇔",
}
# Deleted text, formatting, text boxes and the second copy of a drawing.
UNSEEN = ("del", "moveFrom", "pPr", "rPr", "drawing", "pict", "AlternateContent")
SMALL = {"superscript": "sup", "subscript": "sub"}
HEADING_STYLE = Pattern("^heading ([1-6])$", ignore_case=True)  # A style's name is in English, whatever its id is in.
OLD_EQUATION = Pattern("^ *(?:EQ(?: |$)|Equation[.])", ignore_case=True)  # A field's code, or an object's program.


class WordDocument:
    def __init__(self, parts: Parts) -> None:
        main = main_part(parts, "word/document.xml")
        self._body = parts(main).child("body")
        if not self._body.name:
            raise OfficeError
        self.has_pictures = False
        self.formulas = FormulaCells([])
        self._levels = _heading_levels(parts(related_part(parts, main, "styles", "word/styles.xml")))
        self._blocks: list[_Block] = []

    def reading(self) -> Iterator[None]:
        """A row at a time. It must end before anything else is asked."""
        for block in _inside(self._body, ("p", "tbl")):
            rows = []
            for row in [block] if block.name == "p" else _inside(block, ("tr",)):
                rows.append(self._cells(row))
                yield None
            self._blocks.append(_Block(block, rows, self._level(block)))

    def is_tabular(self) -> bool:
        in_tables = len([row for block in self._blocks for row in block.rows if len(row) - row.count("") > 1])
        lines = len([block for block in self._blocks if block.text.strip()])
        return in_tables > 1 and in_tables * 2 > lines

    def table(self) -> ListTable:
        """Every table as one. A heading between them, or else the line just above one, heads its rows."""
        table, line, above = ListTable([]), 1, ""
        has_headings = any(block.level for block in self._blocks)
        for block in self._blocks:
            title = above if block.is_table and not has_headings else block.text if block.level else ""
            if title:
                table.headings.append(Heading(line, self.formulas.shown(title), block.level or APART))
                line += 1
            table.marked += [line] if block.has_header else []
            table.rows += [ListRow(line + at, row) for at, row in enumerate(block.rows) if any(row)]
            line += len(block.rows)
            above = "" if block.is_table else tidy(block.text) or above
        return table

    def lines(self) -> tuple[str, list[Heading]]:
        """As a typed list, in which each heading leaves its line blank."""
        lines: list[str] = []
        headings = []
        for block in self._blocks:
            if block.level:
                lines.append("")
                headings.append(Heading(len(lines), self.formulas.shown(block.text), block.level))
            else:
                lines += ["\t".join(row) for row in block.rows] if block.is_table else block.text.split("\n")
        return "\n".join(lines) + "\n", headings

    def _level(self, block: XmlElement) -> int:
        return self._levels.get("#" + block.child("pPr", "pStyle").value(), 0)

    def _cells(self, row: XmlElement) -> list[str]:
        """A paragraph is a row of one."""
        if row.name == "p":
            return [self._text(row)]
        cells = _inside(row, ("tc",))[:MAX_COLUMNS]
        return [tidy("\n".join([self._text(each) for each in cell.descendants("p")])) for cell in cells]

    def _text(self, element: XmlElement) -> str:
        name = element.name
        if name in UNSEEN or (name == "r" and element.child("rPr", "vanish").is_on()):
            is_drawn = name == "drawing" or (name == "AlternateContent" and bool(element.descendants("drawing")))
            self.has_pictures = self.has_pictures or is_drawn
            return ""
        if name == "t":
            return element.text.replace(STAND_IN, "")
        if name == "oMath":
            return self._stand_in(element)
        if name == "ruby":
            return annotated(self._text(element.child("rubyBase")), self._text(element.child("rt")))
        if name == "sym":
            return _symbol(element)
        if name in ("instrText", "fldSimple", "OLEObject"):
            code = element.text.strip() or element.value("instr") or element.value("ProgID")
            if OLD_EQUATION.search(code):
                return NOT_SET
        text = SIGNS.get(name, "") + "".join([self._text(child) for child in element.children])
        height = SMALL.get(element.child("rPr", "vertAlign").value()) if name == "r" else None
        return small(height, text) if height and STAND_IN not in text else text

    def _stand_in(self, element: XmlElement) -> str:
        try:
            equation = read_equation(element)
        except EquationError:
            return NOT_SET
        if not equation.trees:
            return ""
        tree: Tree = ["math", {"displaystyle": "true"}, equation.tree()]
        if not is_tree(tree, MATH_TAGS, MATH_ATTRIBUTES):
            return NOT_SET
        return self.formulas.stand_in({"source": "\\(" + equation.latex + "\\)", "runs": [tree]})


class _Block:
    """A paragraph or a table."""

    def __init__(self, element: XmlElement, cells: list[list[str]], level: int) -> None:
        self.is_table = element.name == "tbl"
        self.rows = cells if self.is_table else []
        self.text = "" if self.is_table else cells[0][0]
        self.level = level if self.text.strip() else 0
        self.has_header = self.is_table and _has_header(element)


def _has_header(table: XmlElement) -> bool:
    """Whether its first row repeats on each page, or alone is bold."""
    rows = _inside(table, ("tr",))[:2]
    bold = [all(run.child("rPr", "b").is_on() for run in row.descendants("r")) for row in rows]
    return bold == [True, False] or any(row.child("trPr", "tblHeader").is_on() for row in rows[:1])


def _symbol(element: XmlElement) -> str:
    """Other fonts hold ornaments, but a sign that is missing from a sum would change it."""
    font, place = element.value("font"), element.value("char").upper()[-2:]
    known = [each[2:] for each in SYMBOLS.get(font, "").split() if each[:2] == place]
    return known[0] if known else NOT_SET if font == "Symbol" else ""


def _heading_levels(styles: XmlElement) -> dict[str, int]:
    """By "#" and the style's id, which may be all digits."""
    named = [(style.value("styleId"), HEADING_STYLE.search(style.child("name").value())) for style in styles.children]
    return {"#" + style: int(found[1]) for style, found in named if found}


def _inside(parent: XmlElement, names: tuple[str, ...]) -> list[XmlElement]:
    """Its children of those names, through any content controls round them."""
    found = []
    for child in parent.children:
        if child.name in names:
            found.append(child)
        elif child.name not in UNSEEN:
            found += _inside(child, names)
    return found
