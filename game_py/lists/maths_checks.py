"""Maths that will not be shown or matched as its author expects."""

from game_py.lists.rows import Note
from game_py.plumbing import Pattern

# The dollar signs of prices have a space inside them or a digit outside, as in "$5 and $6" and "5$ or 6$".
FORMULA = (
    r"\\\$|\\\(((?:.|\n)+?)\\\)|\\\[((?:.|\n)+?)\\\]|\$\$((?:.|\n)+?)\$\$"
    r"|(?<![0-9$])\$((?![ \t\n\xa0$])(?:[^$\\]|\\.|\\\n)+?(?<![ \t\n\xa0]))\$(?![0-9$])"
    r"|\$((?=[^$]*[\\^_=])(?:[^$\\]|\\.|\\\n)+)\$(?![0-9$])|^\$([ \t\n\xa0][^$]+[ \t\n\xa0])\$$"
)
COMMAND = r"\\(?:[dt]?frac|sqrt|times|cdot|div|pi|sum|int|alpha|theta)(?![A-Za-z])|\^\{"
LATEX = Pattern(FORMULA + "|" + COMMAND)


def is_latex(text: str) -> bool:
    return ("$" in text or "\\" in text) and any(found != "\\$" for found in LATEX.find_all(text))


def equal_values(pairs: list[list[list[str]]]) -> list[Note]:
    """For sides as their text and `side_value`. A note's line is the pair's number, from 1.

    "equal_value" is a `text` that is worth the same as the `other`, in an earlier pair, and so would be refused for it.
    """
    notes = []
    earlier: dict[str, list[str]] = {}
    for number, pair in enumerate(pairs, 1):
        clashes = [(text, other) for text, value in pair for other in earlier.get(value, []) if other != text]
        if clashes:
            notes.append(Note("equal_value", number, text=clashes[0][0], other=clashes[0][1]))
        for text, value in pair:
            # Two spellings are enough for any third to differ from one.
            if value and text not in earlier.setdefault(value, []) and len(earlier[value]) < 2:
                earlier[value].append(text)
    return notes
