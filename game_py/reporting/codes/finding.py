"""Finds the codes in whatever a teacher pastes: a chat, an email, a form's export."""

from game_py.plumbing import Pattern
from game_py.reporting.codes.code import FORMAT, MARKER, read_code
from game_py.reporting.codes.digits import checked_lengths

MOST_LETTERS = 5_000_000
DAMAGED, NEWER = "damaged", "newer"
UNSEEN = Pattern("[\\xad\\u200b-\\u200f\\u202a-\\u202e\\u2060-\\u2069\\ufeff]+")
START = Pattern("([Ll][0-9])")
LETTER = "[0-9A-KM-TV-Za-km-tv-z]"
# A code may have been wrapped, quoted in a reply, or copied by hand in groups.
GAP = "[- \\t\\r\\n=>\\xa0\\u2010-\\u2014]"
RUN = Pattern(f"^(?:{GAP}{{0,8}}{LETTER}){{20,700}}")
GAPS = Pattern(GAP + "+")
# What has no sound check is reported only if it looks like a code: links and ids are full of L1 too.
LOOKS_LIKE_ONE = Pattern(
    "^(?:[0-9A-Z]{6,}|[0-9a-z]{10,})(?![a-zA-Z])|^[0-9A-Z]{0,4}(?:[- ][0-9A-Z]{0,5}[0-9][0-9A-Z]*){3}"
)
WITHIN_A_WORD = Pattern("[-_0-9A-Za-z]$")
HEADLESS = Pattern('(?:^|[ \\t\\r\\n",;])(?=[0-9A-Z]*[0-9])(?=[0-9A-Z]*[G-Z])[0-9A-HJKMNP-TV-Z]{24,}(?![0-9A-Za-z])')
LINE_END = Pattern("[^\\r\\n]{0,40}(?!.|\\n)")
SHOWN_LETTERS = 12


class FoundCodes:
    def __init__(self, text: str) -> None:
        self.codes: list[str] = []  # Each as it was written, as often as it came.
        self.faults: list[tuple[str, str]] = []  # DAMAGED or NEWER, and how its line begins, which may name its sender.
        pieces = START.split(UNSEEN.replace(text, ""))
        doubtful = [(run.strip(' \t\r\n",;'), "") for run in HEADLESS.find_all("".join(pieces))]
        for place in range(1, len(pieces), 2):
            before, start, rest = pieces[place - 1], pieces[place], pieces[place + 1]
            if not self._take(start[1], rest, before):
                looks = LOOKS_LIKE_ONE.search(rest)
                if looks and not WITHIN_A_WORD.search(LINE_END.search(before)[0]):
                    doubtful.append((start + looks[0], before))
        # A piece of a whole one was wrapped, or was sent again.
        whole = "\n".join(self.codes)
        for letters, before in doubtful:
            if letters.upper() not in whole:
                self._report(DAMAGED, letters, before)

    def _take(self, version: str, rest: str, before: str) -> bool:
        run = RUN.search(rest)
        if not run:
            return False
        letters = version + GAPS.replace(run[0], "").upper().replace("O", "0").replace("I", "1")
        checked = [MARKER + letters[:length] for length in checked_lengths(letters)]
        if checked and int(version) > FORMAT:
            self._report(NEWER, checked[0], before)
            return True
        # Format 1 does not say how long it is, and a code that ends in 0 passes its check without it too.
        sound = [code for code in checked if read_code(code)]
        self.codes += sound[-1:]
        return bool(sound)

    def _report(self, fault: str, letters: str, before: str) -> None:
        shown = (LINE_END.search(before)[0] + letters[:SHOWN_LETTERS]).strip() + "…"
        if (fault, shown) not in self.faults:
            self.faults.append((fault, shown))
