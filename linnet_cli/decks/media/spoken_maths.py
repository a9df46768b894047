"""A formula on one line, in signs rather than words, which a screen reader says in its own language."""

import re
import unicodedata

from game_py.schema import Tree

RAISED = str.maketrans("0123456789+−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ")
LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
ROOTS = {"2": "√", "3": "∛", "4": "∜"}
OVERLINE = "\u0305"
SPACED = set("=+−±×÷·⋅<>≤≥≠≮≯≈→⇒⇔∈∪∩")
ONE_THING = re.compile(r"[\d.,]+|[^\W\d]{1,3}|.|\([^()]*\)|√[\w.]+")
STYLED_LETTER = re.compile("[\U0001d400-\U0001d7ff]")


def spoken(tree: Tree) -> str:
    if isinstance(tree, str):
        return STYLED_LETTER.sub(lambda found: unicodedata.normalize("NFKC", found[0]), tree)
    tag, attributes, *children = tree
    parts = [spoken(child).strip() for child in children]
    match tag, parts:
        case "mfrac", [over, under]:
            is_bare = attributes.get("linethickness") == "0"  # A binomial.
            return f"{over}; {under}" if is_bare else f"{_grouped(over)}/{_grouped(under)}"
        case "mroot", [inside, degree]:
            return (ROOTS.get(degree) or _raised(degree) + "√") + _grouped(inside)
        case "msqrt", _:
            return "√" + _grouped(_in_a_row(children))
        case "msup", [base, power]:
            return _base(base) + _raised(power)
        case "mover", [base, "―" | "¯" | "‾"]:
            return "".join(letter + OVERLINE for letter in base)
        case "mover", [base, mark]:
            return base + (mark if len(mark) == 1 and not mark.isalnum() else _raised(mark))
        case "msub" | "munder", [base, index]:
            return base + _lowered(index)
        case "msubsup" | "munderover", [base, index, power]:
            return f"{base}{_lowered(index)}{_raised(power)} "
        case "mtable" | "mtr", _:
            return ("; " if tag == "mtable" else ", ").join(parts)
        case "mrow", _ if "notation" in attributes and not any(parts):
            return "□"
        case "mspace" | "mphantom", _:
            return " "
    return _in_a_row(children)


def _in_a_row(children: list[Tree]) -> str:
    line = ""
    root: tuple[str, ...] = ()
    for child in children:
        part = spoken(child)
        tag = "" if isinstance(child, str) else child[0]
        if part in SPACED and tag and line.strip() and line.strip()[-1] not in {"(", *SPACED}:
            part = f" {part} "
        elif tag in ("mfrac", "mstyle") or (tag in ("mi", "mo") and len(part) > 1):
            part = f" {part} "  # 1 1/2 is not 11/2, nor sin x a word.
        elif part[:1].isalnum() and line.endswith(root):
            part = " " + part  # √2 x is not √(2x).
        line += part
        root = (part,) if tag in ("msqrt", "mroot") else ()
    return re.sub(r"(?<=\() +| +(?=\))", "", re.sub(" +", " ", line))


def _grouped(text: str) -> str:
    text = text.strip()
    return text if ONE_THING.fullmatch(text) else f"({text})"


def _base(text: str) -> str:
    return text if text.endswith((")", "]")) or len(text) <= 1 else _grouped(text)


def _raised(text: str) -> str:
    if text in ("∘", "°") or set(text) <= set("′″‴"):
        return text.replace("∘", "°")
    tight = text.replace(" ", "")
    return tight.translate(RAISED) if all(ord(letter) in RAISED for letter in tight) else "^" + _script(text)


def _lowered(text: str) -> str:
    return text.translate(LOWERED) if text.isdecimal() else "_" + _script(text)


def _script(text: str) -> str:
    return text if len(text) == 1 else f"({text})"
