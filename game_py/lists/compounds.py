"""Whether a hyphen or the like is inside a list's words, as in "ice-cream", or between its sides, as in "cat-chat"."""

from game_py.lists.separators import LATIN
from game_py.plumbing import Pattern

# Shares of the lines, either of which shows that the mark is inside words.
KNOWN_COMPOUNDS, ODD_PARTS = 0.3, 0.5
LONE_LETTER = Pattern(LATIN)
PREFIX = Pattern("anti|bi|co|de|demi|eco|ex|inter|micro|mid|mini|multi|neo|non|post|pre|pro|re|self|semi|sub|un|vice")
# These are words too, so a line counts only if both of its parts are here.
FIRST_PART = Pattern(
    "after|air|all|bad|best|break|check|class|close|cross|drive|duty|easy|eye|face|far|fast|first|follow|full|good|grown"
    "|half|hand|hard|high|home|hot|ice|ill|last|left|life|light|long|low|make|man|merry|middle|narrow|new|north|old|one"
    "|open|over|part|passer|pick|right|roller|runner|sea|second|set|short|sign|south|sugar|take|top|two|under|user|warm"
    "|water|well|wide|world|après|avant|beau|belle|cerf|chou|grand|peut|petit|porte|rendez|sous|guarda|segunda|terça"
)
LAST_PART = Pattern(
    "[a-z]{3,}(?:ed|ing)|away|being|by|class|cream|day|dog|east|end|free|friendly|hand|in|known|level|life|like|made|off"
    "|out|proof|range|school|seller|size|skate|style|tech|term|time|up|way|west|wide|year"
    "|midi|hier|père|mère|fils|fille|sœur|frère|volant|fleur|être|déjeuner|clés|monnaie|vous|sol|chuva|feira"
)


def are_compounds(lines: list[list[str]]) -> bool:
    """For the two parts of each line."""
    parts = [part for cells in lines for part in cells]
    letters = [cells for cells in lines if any(LONE_LETTER.matches(part) for part in cells)]
    if len(lines) < 2 or len(letters) == len(lines):  # "A-apple", "B-ball".
        return False
    # They come again, as in "twenty-one", or are letters, as in "x-ray".
    odd = [cells for cells in lines if cells in letters or any(parts.count(part) > 1 for part in cells)]
    known = [cells for cells in lines if _is_known(cells[0].lower(), cells[-1].lower())]
    is_known = len(known) > 1 and len(known) >= len(lines) * KNOWN_COMPOUNDS
    return is_known or len([cells for cells in lines if cells in odd or cells in known]) >= len(lines) * ODD_PARTS


def _is_known(first: str, last: str) -> bool:
    return PREFIX.matches(first) or (FIRST_PART.matches(first) and LAST_PART.matches(last))
