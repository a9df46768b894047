"""A formula on one line, in signs rather than words, which a screen reader says in its own language."""

from game_py.imports.html_cells import LETTER, small
from game_py.plumbing import Pattern
from game_py.schema import Tree

ROOTS = {"#2": "√", "#3": "∛", "#4": "∜"}
BARS, OVERLINE = ("―", "¯", "‾"), "\u0305"
SPACED = list("=+−±×÷·⋅<>≤≥≠≮≯≈→⇒⇔∈∪∩")
# Letters, and the small digits that go with them.
IN_WORD = "[A-Za-z_²³¹À-ÖØ-öø-˿\u0370-\u1fff⁰-⁹ⁿ₀-₉\u2102-\u2138\u3040-\ud7a3]"
ALPHANUMERIC = Pattern(f"[0-9]|{IN_WORD}")
ONE_THING = Pattern(rf"[0-9.,]+|{IN_WORD}{{1,3}}|.|\([^()]*\)|√(?:{IN_WORD}|[0-9.])+")
PRIMES, CAN_BE_RAISED, DIGITS = Pattern("[′″‴]*"), Pattern("[0-9+−n]+"), Pattern("[0-9]+")
SPACES, SPACE_IN_BRACKET = Pattern(" +"), Pattern(r"(?<=\() +| +(?=\))")


def spoken(tree: Tree) -> str:
    if isinstance(tree, str):
        return tree
    tag, attributes, *children = tree
    if tag in ("mspace", "mphantom"):
        return " "
    said = [spoken(child) for child in children]
    parts = [each.strip() for each in said]
    if tag == "mfrac":
        is_binomial = attributes.get("linethickness") == "0"
        return "; ".join(parts) if is_binomial else _grouped(parts[0]) + "/" + _grouped(parts[1])
    if tag == "mroot":
        return (ROOTS.get("#" + parts[1]) or _raised(parts[1]) + "√") + _grouped(parts[0])
    if tag == "msqrt":
        return "√" + _grouped(_in_a_row(children, said))
    if tag == "msup":
        return _base(parts[0]) + _raised(parts[1])
    if tag == "mover":
        return _marked(parts[0], parts[1])
    if tag in ("msub", "munder"):
        return parts[0] + _lowered(parts[1])
    if tag in ("msubsup", "munderover"):
        return parts[0] + _lowered(parts[1]) + _raised(parts[2]) + " "
    if tag in ("mtable", "mtr"):
        return ("; " if tag == "mtable" else ", ").join(parts)
    return "□" if "notation" in attributes and not any(parts) else _in_a_row(children, said)


def _in_a_row(children: list[Tree], said: list[str]) -> str:
    line, follows_root = "", False
    for at, part in enumerate(said):
        tag = "" if isinstance(children[at], str) else children[at][0]
        if part in SPACED and tag and line.strip() and line.strip()[-1] not in ["(", *SPACED]:
            part = f" {part} "
        elif tag in ("mfrac", "mstyle") or (tag in ("mi", "mo") and len(part) > 1):
            part = f" {part} "  # 1 1/2 is not 11/2, nor sin x a word.
        elif follows_root and ALPHANUMERIC.matches(part[:1]):
            part = " " + part  # √2 x is not √(2x).
        line += part
        follows_root = tag in ("msqrt", "mroot")
    return SPACE_IN_BRACKET.replace(SPACES.replace(line, " "), "")


def _marked(base: str, mark: str) -> str:
    if mark in BARS:
        return "".join([letter + OVERLINE for letter in LETTER.find_all(base)])
    return base + (mark if len(mark) == 1 and not ALPHANUMERIC.matches(mark) else _raised(mark))


def _grouped(text: str) -> str:
    text = text.strip()
    return text if ONE_THING.matches(text) else f"({text})"


def _base(text: str) -> str:
    return text if text.endswith((")", "]")) or len(text) <= 1 else _grouped(text)


def _raised(text: str) -> str:
    if text in ("∘", "°") or PRIMES.matches(text):
        return text.replace("∘", "°")
    tight = text.replace(" ", "")
    return small("sup", tight) if CAN_BE_RAISED.matches(tight) else "^" + _script(text)


def _lowered(text: str) -> str:
    return small("sub", text) if DIGITS.matches(text) else "_" + _script(text)


def _script(text: str) -> str:
    return text if len(text) == 1 else f"({text})"
