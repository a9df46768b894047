"""Where a card's text may break, which way its sums read, and how much room its lines need."""

from game_py.plumbing import Pattern
from game_py.schema import Tree

SUM = Pattern("[^a-zA-Z]*(?:[a-zA-Z][^a-zA-Z]+)*[a-zA-Z]?")  # No two letters in a row.
SIGN = "[-+−=×÷*<>≈≠≤≥±·]"
# A term, with the sign before it. Brackets stay whole.
TERM = Pattern(f"(?:{SIGN} *)*(?:[(][^()]*[)]|(?!{SIGN}).)+|.+")
HAS_SUM = Pattern(f"[0-9a-z)²³%] *{SIGN} *[-−(0-9a-z]")
OTHER_SCRIPT = Pattern("[À-ÖØ-öø-\u1fff\u2e80-\ud7ff\ufb1d-\ufdff\ufe70-\ufefc]")
FEW_CHARACTERS = Pattern("[\u3040-\u30ff\u3400-\u9fff]{2,4}")
# Marks stand far above or below the line in Arabic, the scripts of India and South-East Asia, and Vietnamese.
TALL = Pattern("[\u0300-\u036f\u0591-\u05c7\u0600-\u109f\u1780-\u17ff\u1ea0-\u1ef9\ufb50-\ufdff\ufe70-\ufefc]")
ONLY_EMOJI = Pattern("(?:[\u231a-\u23ff\u2600-\u27bf\u2b50\u2b55\U0001f000-\U0001faff][\u200d\ufe0f ]*)+")

# A space within a number: before its thousands, its fraction or its per cent.
NUMBER_SPACE = "(?<=[0-9])[ \u2009](?=[0-9]{3}(?![0-9])|[0-9]+/[0-9]|%)"
SPACED_NUMBER = Pattern(f"([0-9]+(?:{NUMBER_SPACE}(?:%|[0-9]+(?:/[0-9]+)?))+)")

RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
HAS_RIGHT_TO_LEFT = Pattern(f"[{RIGHT_TO_LEFT}]")
FORMULA = "\ufffc"  # Stands for one while the text around it is read.
BRACKETS = f"[(](?:[^(){RIGHT_TO_LEFT}]|[(][^(){RIGHT_TO_LEFT}]*[)])*[)]"
OPERAND = f"(?:[0-9A-Za-zπ√∞□_|²³%°¼-¾{FORMULA}]|(?<=[0-9])[.,:](?=[0-9])|{NUMBER_SPACE}|{BRACKETS})+"
JOINT = f" *(?:{SIGN}|[/^])[-− ]*| : | (?={FORMULA})"
# A hyphen that hangs on a Hebrew prefix is no minus.
LEFT_TO_RIGHT = Pattern(f"((?:(?<![^ :(\n])[-−])?{OPERAND}(?:(?:{JOINT}){OPERAND})*(?: *=(?: *[?])?)?)")
ONE_WORD = Pattern("[0-9A-Za-z.,:]+")


def word_tree(text: str) -> Tree:
    """The same text, with empty elements where it may break and spans round what may not."""
    classes = "word tall" if TALL.search(text) else "word"
    if _is_sum(text):
        return ["span", {"class": classes + " sum", "dir": "ltr"}, *_unbroken(TERM.find_all(text))]
    if FEW_CHARACTERS.matches(text):
        runs = _unbroken([text[:2], text[2:]] if len(text) == 4 else [text])
    else:
        runs = _set_runs([text])
    return ["span", {"class": classes + (" emoji" if ONLY_EMOJI.matches(text) else ""), "dir": "auto"}, *runs]


def formula_tree(runs: list[Tree]) -> Tree:
    return ["span", {"class": "word formula", "dir": "auto"}, *_set_runs(runs)]


def _set_runs(runs: list[Tree]) -> list[Tree]:
    if any(isinstance(run, str) and HAS_RIGHT_TO_LEFT.search(run) for run in runs):
        return _with_sums_left_to_right(runs)
    return [piece for run in runs for piece in (_with_numbers_whole(run) if isinstance(run, str) else [run])]


def _with_numbers_whole(text: str) -> list[Tree]:
    pieces = SPACED_NUMBER.split(text)
    return [_whole(piece) if place % 2 else piece for place, piece in enumerate(pieces) if piece]


def _with_sums_left_to_right(runs: list[Tree]) -> list[Tree]:
    """A browser would lay out a sum's numbers, and a formula's pieces, in the direction of the words around them."""
    formulas = [run for run in runs if not isinstance(run, str)]
    text = "".join([run.replace(FORMULA, "") if isinstance(run, str) else FORMULA for run in runs])
    made: list[Tree] = []
    for place, piece in enumerate(LEFT_TO_RIGHT.split(text)):
        if place % 2 == 0 or ONE_WORD.matches(piece):
            made.append(piece)
            continue
        between = piece.split(FORMULA)
        inside: list[Tree] = [between[0]]
        if _is_sum(piece) and len(between) == 1:
            inside = _unbroken(TERM.find_all(piece))
        for after in between[1:]:
            inside += [formulas.pop(0), after]
        made.append(["span", {"class": "run", "dir": "ltr"}, *_set_runs([each for each in inside if each])])
    return [run for run in made if run]


def _is_sum(text: str) -> bool:
    return bool(HAS_SUM.search(text)) and "\n" not in text and SUM.matches(text) and not OTHER_SCRIPT.search(text)


def _unbroken(pieces: list[str]) -> list[Tree]:
    runs: list[Tree] = []
    for piece in pieces:
        bare = piece.rstrip(" ")
        runs += [_whole(bare), piece[len(bare) :] or ["wbr", {}]]
    return runs


def _whole(text: str) -> Tree:
    return ["span", {"class": "whole"}, text]
