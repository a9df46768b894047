"""Finds the LaTeX in a cell, and makes it MathML and a line that can be spoken."""

import html
import re
import unicodedata
from itertools import pairwise
from xml.etree.ElementTree import Element

from game_py.document.values import MATH_ATTRIBUTES, MATH_TAGS, is_tree
from game_py.imports.spoken_maths import SPACED, spoken
from game_py.lists import maths_checks
from game_py.schema import Tree
from linnet_cli.decks.model import Math
from linnet_cli.errors import raising_for_bad_input

FORMULA, COMMAND = re.compile(maths_checks.FORMULA), re.compile(maths_checks.COMMAND)
ENVIRONMENT = re.compile(r"\\begin\{(?!(?:[pbBvV]?|small)matrix\*?\}|cases\}|array\}|align\*?\}|split\})([^}]*)\}")
PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "mover": 2, "munder": 2, "msubsup": 3, "munderover": 3}
LONG_ROW = 6  # Digits, letters and signs.
# Stands for a comma that was typed between two digits, after which TeX would leave a space.
TIGHT_COMMA = "\ue000"
LAID_OVER = ["mpadded", {"width": "0"}, ["mtext", {}, "⧸"]]  # The library's \not, which WebKit does not draw.
STYLED_LETTER = re.compile("[\U0001d400-\U0001d7ff]")
TOKENS = ("mi", "mn", "mo", "ms", "mtext")


class BadMathError(Exception):
    """Its message says what is wrong with a formula."""


def typeset(text: str) -> tuple[str, Math | None]:
    """What to say for a cell, and what to show if it has any formula."""
    runs: list[Tree] = []
    end = 0
    for found in FORMULA.finditer(text):
        if found.lastindex:
            runs += [_plain(text[end : found.start()]), _formula(found[found.lastindex])]
            end = found.end()
    rest = _plain(text[end:])
    if not runs:
        return rest, None
    runs = [run for run in [*runs, rest] if run]
    label = " ".join("".join(run if isinstance(run, str) else spoken(_unstyled(run)) for run in runs).split())
    return label or text, Math(text, [piece for run in runs for piece in _breakable(run)])


def _unstyled(tree: Tree) -> Tree:
    """A screen reader spells out the name of a bold or an italic letter."""
    if isinstance(tree, str):
        return STYLED_LETTER.sub(lambda found: unicodedata.normalize("NFKC", found[0]), tree)
    return [*tree[:2], *map(_unstyled, tree[2:])]


def _breakable(run: Tree) -> list[Tree]:
    """A browser never breaks a formula, so a long one becomes several, each from a sign outside any bracket."""
    if isinstance(run, str) or len(run) != 3 or run[2][:2] != ["mrow", {}] or _length(run) < LONG_ROW:
        return [run]
    rows: list[list[Tree]] = [[]]
    depth = 0
    for child in run[2][2:]:
        sign = _sign(child)
        depth += (sign in tuple("([{")) - (sign in tuple(")]}"))
        if depth == 0 and sign in SPACED and rows[-1] and child[1].get("form") != "prefix":
            rows.append([])
            child = ["mo", {**child[1], "form": "infix"}, sign]
        rows[-1].append(child)
    return [["math", run[1], ["mrow", {}, *row]] for row in rows]


def _length(tree: Tree) -> int:
    return len(tree) if isinstance(tree, str) else sum(map(_length, tree[2:]))


def _sign(tree: Tree) -> str:
    return "".join(tree[2:]) if isinstance(tree, list) and tree[0] in ("mo", "mi") else ""


def _negated(children: list[Tree]) -> list[Tree]:
    """With each \\not and the sign after it as one sign."""
    mended: list[Tree] = []
    for child in children:
        struck = unicodedata.normalize("NFC", _sign(child) + "\u0338")
        if mended[-1:] == [LAID_OVER] and _sign(child) and len(struck) == 1:
            mended[-1] = ["mo", {}, struck]
        else:
            mended.append(child)
    if LAID_OVER in mended:
        raise BadMathError("\\not needs a sign such as = or < after it")
    return mended


def _spaced_rightly(children: list[Tree]) -> list[Tree]:
    """The library spaces every sign alike: the minus of 5 × −2 and the point of 0.3 with a bar, too."""
    mended = children[:1]
    for before, child in pairwise(children):
        if _sign(child) in ("−", "+", "±") and _sign(before) in (*SPACED, "(", ","):
            child = ["mo", {"form": "prefix"}, _sign(child)]
        elif _sign(child) == "." and before[0] == "mn":
            child = ["mn", {}, "."]
        mended.append(child)
    return mended


def _plain(text: str) -> str:
    if found := re.search(r"\\[()]", text):
        raise BadMathError(f"{found[0]} has no partner, or nothing inside")
    if found := COMMAND.search(text):
        raise BadMathError(f"{found[0]} is not between \\( and \\), or two dollar signs")
    return text.replace("\\$", "$")


def _formula(latex: str) -> Tree:
    from latex2mathml.converter import convert_to_element

    _check_syntax(latex)
    # The library takes the "5 cm" of \text{5 cm} for a length, and drops its space.
    latex = re.sub(r"(\\text\{[^{}]*?\d) (?=[a-z]{2})", r"\1}\\text{ ", latex)
    latex = re.sub(r"(?<=\d)(?:,|\{,\})(?=\d)", TIGHT_COMMA, latex)
    # The library has a dozen types of error, with no common base and no messages.
    with raising_for_bad_input(BadMathError("something is missing, or out of place")):
        element = convert_to_element(re.sub(r"(?<!\\)%", r"\\%", latex))  # Nobody means a comment by % on a card.
    try:
        tree = _tree(element)
    except RecursionError:
        raise BadMathError("it is nested too deeply") from None
    if not is_tree(tree, MATH_TAGS, MATH_ATTRIBUTES):
        raise BadMathError("it is nested too deeply")
    return tree


def _check_syntax(latex: str) -> None:
    """For the faults that the library passes over."""
    depth = 0
    for brace in re.findall(r"\\.|[{}]", latex):
        depth += {"{": 1, "}": -1}.get(brace, 0)
        if depth < 0:
            break
    if depth:
        raise BadMathError("its braces do not match")
    if not latex.strip():
        raise BadMathError("it is empty")
    if found := ENVIRONMENT.search(latex) or re.search(
        r"\\(?:def|(?:re)?new[a-z]+|Declare[A-Za-z]+)\b(?<!line)", latex
    ):
        raise BadMathError(f"{found[0]} is not supported")


def _tree(element: Element) -> Tree:
    tag, text = element.tag, html.unescape(element.text or "")
    tag, text = "mn" if text == TIGHT_COMMA else tag, text.replace(TIGHT_COMMA, ",")
    if tag == "menclose" and element.get("notation") == "box":
        tag = "mrow"  # Chromium has no menclose, so math.css draws the box.
    if tag in TOKENS and tag != "mtext" and re.match(r"\\.", text):
        raise BadMathError(f"{text} is not a command that it knows")
    if tag not in MATH_TAGS:
        raise BadMathError("browsers cannot draw part of it")
    if len(element) != PARTS.get(tag, len(element)):
        raise BadMathError("a fraction, root or power lacks a part")
    attributes = {name: value for name, value in element.attrib.items() if name in MATH_ATTRIBUTES}
    children = _negated([_tree(child) for child in element])
    if tag == "mrow":
        children = _spaced_rightly(children)
    if tag == "mrow" and len(children) == 1 and not attributes:
        return children[0]
    if tag == "math":
        attributes["displaystyle"] = "true"  # A card has room for full-size fractions.
    return [tag, attributes, *([text] if text and tag in TOKENS else []), *children]
