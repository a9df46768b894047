"""Where a card's text may break, which way each part of it reads, and how much room its lines need."""

from game_py.plumbing import Pattern
from game_py.schema import Tree

SUM = Pattern("[^a-zA-Z]*(?:[a-zA-Z][^a-zA-Z]+)*[a-zA-Z]?")  # No two letters in a row.
SIGN = "[-+−–=×÷*<>≈≠≤≥±·]"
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
# Numbers, with any one sign between each two.
TERM_OF_SUM = f"[-−(]?[0-9](?:[0-9.,:]*[0-9])?(?:{NUMBER_SPACE}(?:%|[0-9]+(?:/[0-9]+)?))*[a-z²³°%)]?"
NUMBERS = Pattern(
    f"({TERM_OF_SUM}(?: ?(?:[^0-9A-Za-z \n.,;!?À-ÖØ-öø-\u1fff\u2e80-\ufffc]|x|:) ?(?:{TERM_OF_SUM}|[?□_]))*)"
)
SPACED_NUMBER = Pattern(f"([0-9]+(?:{NUMBER_SPACE}(?:%|[0-9]+(?:/[0-9]+)?))+)")
SHORT_SUM = 11  # Letters. A longer one may break before a sign.

RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
HAS_RIGHT_TO_LEFT = Pattern(f"[{RIGHT_TO_LEFT}]")
FORMULA = "\ufffc"  # Stands for one while the text around it is read.
LETTER = "[A-Za-zÀ-ÖØ-öø-ʯͰ-֏\u0900-\u1fff\u3040-\ud7ff]"
STARTS_LEFT_TO_RIGHT = Pattern(f"^[^{RIGHT_TO_LEFT}0-9{FORMULA}]*{LETTER}{{2}}")
# Right-to-left words, a line's end, or a sentence's end between two numbers.
BETWEEN_RUNS = Pattern(f"([{RIGHT_TO_LEFT}\n]+|(?<=[0-9])[.] (?=[0-9]))")
HAS_CONTENT = Pattern(f"[0-9{FORMULA}]|{LETTER}")
ONE_WORD = Pattern(f"(?:[0-9.,:]|{LETTER})+")
# What belongs to the sentence and not to the run: marks that cling to its words, and a sign or dash that joins them.
AFTER_A_WORD = Pattern("^[-.,:;!?…)\\]\"'”’»/]* *(?:[-–—=+×÷<>/|] +)?")
BEFORE_A_WORD = Pattern("(?: [-–—=+×÷<>/|])? *[-(\\[\"'“„«/]*$")
SENTENCE_END = Pattern(f"(?<!{SIGN})(?<!{SIGN} )(?<![– ])[.,:;!?…]+$")
ENDS_WITH_WORD = Pattern(f"{LETTER}{{2}}[.!?…]+$")
ENCLOSURES = [("(", ")"), ("[", "]"), ("“", "”"), ("«", "»"), ('"', '"')]


def word_tree(text: str) -> Tree:
    """The same text, with empty elements where it may break and spans round what may not."""
    classes = "word tall" if TALL.search(text) else "word"
    if _is_sum(text):
        return ["span", {"class": classes + " sum", "dir": "ltr"}, *_sum_runs(text)]
    if FEW_CHARACTERS.matches(text):
        runs = _unbroken([text[:2], text[2:]] if len(text) == 4 else [text])
    else:
        runs = _set_runs([text])
    return ["span", {"class": classes + (" emoji" if ONLY_EMOJI.matches(text) else ""), "dir": _direction(text)}, *runs]


def formula_tree(runs: list[Tree]) -> Tree:
    return ["span", {"class": "word formula", "dir": _direction(_as_text(runs))}, *_set_runs(runs)]


def _direction(text: str) -> str:
    """A browser would judge it by whatever is not isolated."""
    return "auto" if not HAS_RIGHT_TO_LEFT.search(text) else "ltr" if STARTS_LEFT_TO_RIGHT.search(text) else "rtl"


def _as_text(runs: list[Tree]) -> str:
    return "".join([run.replace(FORMULA, "") if isinstance(run, str) else FORMULA for run in runs])


def _set_runs(runs: list[Tree]) -> list[Tree]:
    if any(isinstance(run, str) and HAS_RIGHT_TO_LEFT.search(run) for run in runs):
        return _with_runs_isolated(runs)
    return [piece for run in runs for piece in (_with_numbers_whole(run) if isinstance(run, str) else [run])]


def _with_numbers_whole(text: str) -> list[Tree]:
    """And short sums."""
    made: list[Tree] = []
    for place, piece in enumerate(NUMBERS.split(text)):
        if place % 2 and len(piece) > SHORT_SUM:
            made += [_whole(part) if at % 2 else part for at, part in enumerate(SPACED_NUMBER.split(piece))]
        else:
            made.append(_whole(piece) if place % 2 and not ONE_WORD.matches(piece) else piece)
    return [run for run in made if run]


def _with_runs_isolated(runs: list[Tree]) -> list[Tree]:
    """A browser would lay out a run's numbers and signs in the direction of the words around them."""
    formulas, text = [run for run in runs if not isinstance(run, str)], _as_text(runs)
    pieces = BETWEEN_RUNS.split(text)
    made: list[Tree] = []
    for place, piece in enumerate(pieces):
        if place % 2 or not HAS_CONTENT.search(piece):
            made.append(piece)
            continue
        follows_word = place > 0 and not pieces[place - 1].endswith("\n")
        before, run, after = _trimmed(piece, follows_word, place + 1 < len(pieces) and pieces[place + 1][0] != "\n")
        between = run.split(FORMULA)
        inside: list[Tree] = [between[0]]
        for words in between[1:]:
            inside += [formulas.pop(0), words]
        if ONE_WORD.matches(run) or (place == 0 and _direction(text) == "ltr"):
            made += [before, *_set_runs(inside), after]
        else:
            made += [before, _isolated(run, inside), after]
    return [run for run in made if run]


def _isolated(text: str, runs: list[Tree]) -> Tree:
    if FORMULA not in text and len(text) <= SHORT_SUM and NUMBERS.search(text):
        return ["span", {"class": "whole", "dir": "ltr"}, text]
    is_sum = FORMULA not in text and _is_sum(text)
    inside = _sum_runs(text) if is_sum else _set_runs(runs)
    return ["span", {"class": "run", "dir": "ltr"}, *inside]


def _trimmed(text: str, follows_word: bool, precedes_word: bool) -> tuple[str, str, str]:
    """The run in it, with what comes before and after."""
    before = AFTER_A_WORD.search(text)[0] if follows_word else ""
    run = (BEFORE_A_WORD.replace(text[len(before) :], "") if precedes_word else text[len(before) :]).rstrip(" ")
    if not (":" in before and ENDS_WITH_WORD.search(run)):  # A sentence that a colon brings in keeps its own end.
        run = SENTENCE_END.replace(run, "")
    for opening, closing in ENCLOSURES:
        is_odd = run.count(opening) % 2 if opening == closing else run.count(opening) != run.count(closing)
        if is_odd and run.startswith(opening) and run[-1] not in ")]":
            before, run = before + opening, run[1:]
        elif is_odd and run.endswith(closing) and run[0] not in "([":
            run = run[:-1]
    return before, run, text[len(before) + len(run) :]


def _sum_runs(text: str) -> list[Tree]:
    return [_whole(text)] if len(text) <= SHORT_SUM else _unbroken(TERM.find_all(text))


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
