"""The marks that may divide a line into cells: those that people often use, and any other that a list has."""

from game_py.lists.quoting import literal
from game_py.plumbing import Pattern

SPACE = r"[ \t\xa0\u2000-\u200a\u202f\u3000]"
LATIN = r"[A-Za-zÀ-ɏḀ-ỿ]"
OTHER_SCRIPT = r"[\u0370-\u1dff\u1f00-\u1fff\u3041-\ud7a3]"
EMOJI = "[\U0001f300-\U0001faff\ufe0f]"
ARROW = r"<?[-=–—]+>|[\u2190-\u21ff\u2794-\u27bf\u27f5-\u27ff\u2b05\u2b95]\ufe0f?"
# A run of signs, less those that belong to words and sentences: quotes, brackets, and a single stop.
SIGNS = Pattern(r"[-#$%&*+/:;,<=>@\\^_|~§¦·»،؛\u2010-\u2015•\u2190-\u2bff、，：；＝｜～－／👉]+\ufe0f?|[.…]{2,}|…")
MOST_SIGNS = 20  # That are looked at on a line.
INSIDE_WORDS = "-/\\*<>@·‐‑、•…"  # Alone, these divide only a list that nothing else does.
IN_SUMS = "+%$^_−√∞≈≠≤≥"  # And these only between spaces or words, too.

# How surely a mark divides a line, where two marks both could.
SURE, LIKELY, PLAUSIBLE, PROSE, LAST_RESORT = 60, 50, 30, 20, 10


class Separator:
    def __init__(self, name: str, pattern: str, strength: int = SURE, quotes: bool = False) -> None:
        self.name = name  # The mark itself, or a word for it. `separator_named` takes it back.
        self.pattern = Pattern(pattern)
        self.strength = strength
        self.quotes = quotes  # Whether its cells may be in quotes, as in CSV.


def delimiter(mark: str, strength: int = SURE) -> Separator:
    return Separator(mark, literal(mark), strength, quotes=True)


TAB = delimiter("\t")
COMMA = delimiter(",", LIKELY)
SEMICOLON = delimiter(";", LIKELY - 5)
EQUALS = Separator(" = ", f"{SPACE}={SPACE}")
TIGHT_EQUALS = Separator("=", "=(?!>)")
DASH = Separator(" - ", f"{SPACE}[-–—]{SPACE}", LIKELY)
ARROWS = Separator("arrow", ARROW, LIKELY)
UNEVEN_DASH = Separator(
    "dash", f"(?<![,(]){SPACE}[-–—](?![->0-9])|(?<![-<])-{SPACE}|(?<=[^0-9])[–—](?![–—>])", LIKELY - 10
)
# That of 7x8:56, but not of 10:30 or a URL.
TIGHT_COLON = Separator(
    ":", "(?<![0-9:]):(?![:/])|(?<!:):(?![0-9:/])|：|(?:(?<=[x×*+]\\d)|(?<=[x×*+]\\d\\d)):", PLAUSIBLE - 1
)
SPACES = Separator("spaces", f"(?<!{SPACE})(?:{SPACE}{{2,}}|[\t\u3000])", PLAUSIBLE - 5)
SPACE_BAR = Separator(" ", f"{SPACE}+", LAST_RESORT)
NEW_LINE = Separator("\n", "\n")
MIXED = Separator("mixed", f"{ARROW}|{SPACE}[-–—=|]{SPACE}|:{SPACE}|\t", PROSE - 1)
BRACKETS = Separator("brackets", r" \((?=[^()]+\)(?![^\n]))| \[(?=[^\]]+\](?![^\n]))|[)\]](?![^\n])", LAST_RESORT - 1)
NONE = Separator("none", "(?!)")
EVERY_WORD = Separator("words", "(?!)")  # It divides the cards, and none has two sides.
COMMON = [
    COMMA,
    SEMICOLON,
    EQUALS,
    TIGHT_EQUALS,
    DASH,
    delimiter("|"),
    ARROWS,
    UNEVEN_DASH,
    Separator(": ", f"(?<!:):{SPACE}", PLAUSIBLE),
    TIGHT_COLON,
    Separator("dash or equals", f"{SPACE}[-–—=]{SPACE}", PLAUSIBLE - 2),
    SPACES,
    Separator("quotes", '(?<=[^ ]") +(?=")', LAST_RESORT + 2),
    Separator("question mark", f"(?<=[?？]){SPACE}", LAST_RESORT + 2),
    Separator(
        "script",
        f"(?:(?<={LATIN})|(?<={LATIN}[.?!)])|(?<=[.][)])) (?={OTHER_SCRIPT}|{EMOJI})"
        f"|(?:(?<={OTHER_SCRIPT})|(?<={OTHER_SCRIPT}[)）。？！])) (?={LATIN})",
        LAST_RESORT + 1,
    ),
    # After a year or other long number, a fraction, an emoji, or a part of speech such as "(v.)".
    Separator(
        "first part",
        f"(?:(?<=[0-9]{{3}})|(?<=/[0-9])|(?<={EMOJI})|(?<=[a-z][.][)])) (?={LATIN}|{OTHER_SCRIPT})",
        LAST_RESORT,
    ),
    BRACKETS,
]
WORDS = {"tab": TAB, "comma": COMMA, "semicolon": SEMICOLON, "space": SPACE_BAR, "newline": NEW_LINE}


def separator_named(name: str) -> Separator:
    """From a separator's own name, a word such as "tab", or any text."""
    name = unescaped(name)
    for known in [TAB, SPACE_BAR, NEW_LINE, MIXED, NONE, EVERY_WORD, *COMMON]:
        if known.name == name:
            return delimiter(name) if name == ":" else known
    if name.lower() in WORDS:
        return WORDS[name.lower()]
    return delimiter(name) if len(name) == 1 and name != '"' else Separator(name, _run(name))


def unescaped(text: str) -> str:
    """A tab or a new line is hard to type as an option."""
    return text.replace("\\t", "\t").replace("\\n", "\n")


def unusual_separators(lines: list[str]) -> list[Separator]:
    """Each run of signs that is on at least half of the lines."""
    found: list[str] = []  # Once for each line that has it. No dict, since Brython loses keys that are emoji.
    distinct: list[str] = []
    for line in lines:
        runs = SIGNS.find_all(line)[:MOST_SIGNS]
        forms = runs + [_shortened(run) for run in runs]
        found += [form for at, form in enumerate(forms) if forms.index(form) == at]
    for mark in found:
        if mark not in distinct and mark not in (",", ";", "|"):
            distinct.append(mark)
    marks = sorted([mark for mark in distinct if found.count(mark) * 2 >= len(lines)])
    return [separator for mark in sorted(marks, key=lambda mark: -len(mark)) for separator in _uses_of(mark)]


def _shortened(run: str) -> str:
    """Dots and dashes that lead the eye across a page are of any length."""
    return run[0] * 2 if len(run) > 2 and run == run[0] * len(run) else run


def _run(mark: str) -> str:
    return literal(mark) + ("+" if len(mark) > 1 and mark == mark[0] * len(mark) else "")


def _uses_of(mark: str) -> list[Separator]:
    exact = _run(mark)
    spaced = f"{SPACE}{exact}{SPACE}"
    joined = Separator(mark, f"(?<!, )(?:(?<![0-9]){exact}|{exact}(?![0-9]))", LAST_RESORT)
    if mark in (":", "=", "&"):
        return [Separator(f" {mark} ", spaced, LIKELY + 1)] if mark == ":" else []
    if mark in ("-", "–", "—"):  # One kind of dash may divide the line, and another be part of its text.
        return [Separator(f" {mark} ", spaced, LIKELY - 2 if mark == "-" else LIKELY - 1), joined]
    if len(mark) == 1 and mark in INSIDE_WORDS + IN_SUMS:
        strength = LAST_RESORT + 3 if mark in IN_SUMS else PROSE + 2
        apart = Separator(f" {mark} ", f"(?<![0-9]){spaced}|{spaced}(?![0-9])", strength)
        between_words = Separator(mark, f"(?<={LATIN}{LATIN}){exact}(?={LATIN}{LATIN}|{OTHER_SCRIPT})", LAST_RESORT)
        return [apart, between_words if mark in IN_SUMS else joined]
    if mark[0] in "._…$\\^":  # Also a gap to fill in, or LaTeX.
        return [Separator(mark, exact, LAST_RESORT)]
    if mark in ("，", "،", "；", "؛"):
        return [Separator(mark, exact, PROSE, quotes=True)]
    # A sign that ends one side, or begins the other is no part of the mark beside it.
    if len(mark) > 1 and mark[0] != mark[1] and any(letter in ",;%$+#" for letter in mark):
        return []
    return [Separator(mark, exact, PLAUSIBLE - 2 if mark == "#" else LIKELY - 6)]
