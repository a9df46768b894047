"""Word's equations, as MathML to show and as LaTeX to know them by. Their text alone would be another number."""

from game_py.imports.office import XmlElement
from game_py.plumbing import Pattern
from game_py.schema import Tree

TOKEN = Pattern("[0-9]+(?:[.,][0-9]+)*|[^ \xa0\u2000-\u200b\u2061-\u2064]")
NUMBER = Pattern("[0-9].*")
LETTER = Pattern("[A-Za-zÀ-ÖØ-öø-\u1fff\u2100-\u214f∞\u3040-\ud7a3\U0001d400-\U0001d7ff]")
SPECIAL_IN_LATEX = "{}$%&#_"
WRAPPERS = ("oMath", "e", "num", "den", "sup", "sub", "deg", "fName", "box", "ins", "moveTo", "sdt", "sdtContent")
UNSEEN = ("del", "moveFrom", "bookmarkStart", "bookmarkEnd", "proofErr", "commentRangeStart", "commentRangeEnd")
# By Word's name: MathML's tag, its parts in order, and the LaTeX with ◊ for each.
SHAPES = {
    "f": ("mfrac", ["num", "den"], "\\frac{◊}{◊}"),
    "sSup": ("msup", ["e", "sup"], "{◊}^{◊}"),
    "sSub": ("msub", ["e", "sub"], "{◊}_{◊}"),
    "sSubSup": ("msubsup", ["e", "sub", "sup"], "{◊}_{◊}^{◊}"),
}


class EquationError(Exception):
    """It has more than fractions, powers, indices, roots, brackets, bars and functions, or an empty box."""


class Equation:
    def __init__(self, trees: list[Tree], latex: str) -> None:
        self.trees = trees
        self.latex = latex

    def tree(self) -> Tree:
        return self.trees[0] if len(self.trees) == 1 else ["mrow", {}, *self.trees]


def read_equation(element: XmlElement) -> Equation:
    name = element.name
    if name in UNSEEN or name.endswith("Pr"):
        return Equation([], "")
    if name in WRAPPERS:
        return _in_a_row([read_equation(child) for child in element.children])
    if name == "r":
        return _run(element)
    if name == "f" and element.child("fPr", "type").value() == "noBar":
        raise EquationError
    if name in SHAPES:
        tag, names, form = SHAPES[name]
        parts, pieces = [_part(element, each) for each in names], form.split("◊")
        latex = pieces[0] + "".join([part.latex + pieces[at + 1] for at, part in enumerate(parts)])
        return Equation([[tag, {}, *[part.tree() for part in parts]]], latex)
    if name == "rad":
        return _root(element)
    if name == "d":
        return _bracketed(element)
    if name == "func":
        return _function(element)
    if name == "bar" and element.child("barPr", "pos").value() == "top":
        under = _part(element, "e")
        return Equation([["mover", {"accent": "true"}, under.tree(), ["mo", {}, "‾"]]], f"\\overline{{{under.latex}}}")
    raise EquationError


def _in_a_row(parts: list[Equation]) -> Equation:
    """Word may cut a number in two wherever its formatting or its revision changes."""
    trees: list[Tree] = []
    for tree in [tree for part in parts for tree in part.trees]:
        if trees and trees[-1][0] == tree[0] == "mn":
            trees[-1] = ["mn", {}, trees[-1][2] + tree[2]]
        elif tree[2] == "−" and (not trees or (trees[-1][0] == "mo" and trees[-1][2] not in ")]!%")):
            trees.append(["mo", {"form": "prefix"}, "−"])
        else:
            trees.append(tree)
    return Equation(trees, "".join([part.latex for part in parts]))


def _part(element: XmlElement, name: str) -> Equation:
    part = read_equation(element.child(name))
    if not part.trees:
        raise EquationError
    return part


def _run(run: XmlElement) -> Equation:
    text = "".join([each.text for each in run.children if each.name == "t"])
    if any(each.child("vanish").is_on() for each in run.children) or not text:
        return Equation([], "")
    if any(each.child("nor").is_on() for each in run.children):  # Ordinary text, within the equation.
        return Equation([["mtext", {}, text.replace(" ", "\xa0")]], f"\\text{{{_escaped(text)}}}")
    tokens = TOKEN.find_all(text.replace("-", "−"))
    trees: list[Tree] = [
        ["mn" if NUMBER.matches(token) else "mi" if LETTER.matches(token) else "mo", {}, token] for token in tokens
    ]
    return Equation(trees, _escaped("".join(tokens).replace("−", "-")))


def _escaped(text: str) -> str:
    for sign in SPECIAL_IN_LATEX:
        text = text.replace(sign, "\\" + sign)
    return text


def _root(root: XmlElement) -> Equation:
    inside, degree = _part(root, "e"), read_equation(root.child("deg")) if root.child("deg").name else None
    if degree and degree.trees and not root.child("radPr", "degHide").is_on():
        return Equation([["mroot", {}, inside.tree(), degree.tree()]], f"\\sqrt[{degree.latex}]{{{inside.latex}}}")
    return Equation([["msqrt", {}, inside.tree()]], f"\\sqrt{{{inside.latex}}}")


def _bracketed(element: XmlElement) -> Equation:
    def sign(name: str, usual: str) -> Equation:
        text = element.child("dPr", name).value("val", usual)
        return Equation([["mo", {}, text]] if text else [], _escaped(text))

    parts = [sign("begChr", "(")]
    for at, inside in enumerate([each for each in element.children if each.name == "e"]):
        parts += [sign("sepChr", "|"), read_equation(inside)] if at else [read_equation(inside)]
    whole = _in_a_row([*parts, sign("endChr", ")")])
    return Equation([["mrow", {}, *whole.trees]], whole.latex)


def _function(element: XmlElement) -> Equation:
    """Its name is one upright word. One with a power or a base, as in sin² or log₂, is refused."""
    name, argument = _part(element, "fName"), _part(element, "e")
    if any(tree[0] != "mi" for tree in name.trees):
        raise EquationError
    trees: list[Tree] = [["mi", {}, name.latex], ["mspace", {"width": "0.2em"}], *argument.trees]
    return Equation([["mrow", {}, *trees]], f"\\operatorname{{{name.latex}}} {argument.latex}")
