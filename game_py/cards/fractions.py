"""Fractions without LaTeX: `3/4` and `1 1/2` set stacked, and cards of equal value as one answer.

It is done to a stored deck and not to its sides, so every key stays as it was, and a reopened game has its text back.
"""

from typing import Any

from game_py.cards.numbers import DIGIT, GLYPHS, SLASH, SPACE, spelt_out
from game_py.plumbing import Pattern
from game_py.schema import Side, Tree

MAY_HAVE_ONE = Pattern(f"{SLASH}|[{GLYPHS}]")
BLANK = "[?□☐]|_{1,4}"  # For the pupil to fill.
PART = f"(?:{DIGIT}+|{BLANK})"
# Not a piece of a date, a decimal, a time, a code or an address.
BEFORE = f"(?<![A-Za-z/^]|{DIGIT})(?<!{DIGIT}[.,])"
AFTER = f"(?!{DIGIT}|[.,:]{DIGIT}|{SLASH}|[\\^²³])"
FRACTION = f"{BEFORE}(?:{DIGIT}+{SPACE}(?={PART}{SLASH}))?{PART}{SPACE}?{SLASH}{SPACE}?{PART}{AFTER}"
TERM = f"(?:{FRACTION}|{DIGIT}+(?:[.,]{DIGIT}+)?%?|{BLANK})"
SIGN = "[-−–+×x*·÷:=≠≈<>≤≥]"
# A whole sum becomes maths, so that it is in one type and runs left to right beside any script.
SUM = Pattern(f"((?:(?<![^ (\n])[-−–])?{TERM}(?:{SPACE}*{SIGN}{SPACE}*[-−]?{TERM})*)")
STEP = Pattern(f"(?:{SPACE}*{SIGN})*{SPACE}*{TERM}")
STEP_PARTS = Pattern(f"^{SPACE}*({SIGN}?){SPACE}*({SIGN}?)(.+)$")
FRACTION_PARTS = Pattern(f"^(?:({DIGIT}+){SPACE})?({PART}){SPACE}?{SLASH}{SPACE}?({PART})$")
ANY_FRACTION = Pattern(FRACTION)
PROPER_SIGNS = {"-": "−", "–": "−", "x": "×", "*": "×"}


def has_fraction(text: str) -> bool:
    return bool(MAY_HAVE_ONE.search(text) and ANY_FRACTION.search(spelt_out(text)))


def stacked(text: str) -> list[Tree]:
    """Plain text, and a `math` tree for each term of a sum that has a fraction. Empty if there is none."""
    if not has_fraction(text):
        return []
    runs: list[Tree] = []
    for place, piece in enumerate(SUM.split(spelt_out(text))):
        if place % 2 and ANY_FRACTION.search(piece):
            runs += [_step(step, at == 0) for at, step in enumerate(STEP.find_all(piece))]
        elif runs and isinstance(runs[-1], str):
            runs[-1] += piece
        elif piece:
            runs.append(piece)
    return runs


def as_typed(side: Side) -> Side:
    """Undoes the stacking, for a side that is read back from a deck."""
    if "math" not in side or side["math"]["source"] != side["label"] or not has_fraction(side["label"]):
        return side
    parts: Any = side
    rest: Any = {name: parts[name] for name in parts if name != "math"}
    typed: Side = rest
    return typed


def _step(text: str, is_first: bool) -> Tree:
    """A term with the signs before it, which is where a long sum may break."""
    _, sign, second_sign, term = STEP_PARTS.search(text)
    row: list[Tree] = []
    for typed, form in ((sign, "prefix" if is_first else "infix"), (second_sign, "prefix")):
        if typed:
            row.append(["mo", {"form": form}, PROPER_SIGNS.get(typed, typed)])
    fraction = FRACTION_PARTS.search(term)
    if not fraction:
        row.append(["mn", {}, term])
    else:
        row += [["mn", {}, fraction[1]], ["mspace", {"width": "0.1em"}]] if fraction[1] else []
        row.append(["mfrac", {}, ["mn", {}, fraction[2]], ["mn", {}, fraction[3]]])
    return ["math", {"displaystyle": "true"}, ["mrow", {}, *row]]
