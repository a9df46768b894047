"""Finds the codes in whatever a teacher pastes: a chat, an email, a form's export."""

from collections.abc import Container, Iterator

from game_py.plumbing import Pattern, normalized
from game_py.reporting.codes.code import FORMAT, MARKER, HandIn, read_code
from game_py.reporting.codes.digits import checked_lengths

MOST_LETTERS = 20_000_000
DAMAGED, NEWER = "damaged", "newer"
MOST_FAULTS = 40  # That are named: a whole class's. The rest are counted.
MOST_SEARCHES = 500  # Through all the codes, for a piece of one.
SHOWN_BEFORE, SHOWN_LETTERS = 40, 12
UNSEEN = Pattern("[\\xad\\u200b-\\u200f\\u202a-\\u202e\\u2060-\\u2069\\ufeff]+")
LETTER = "[0-9A-KM-TV-Za-km-tv-z]"
# A code may have been wrapped, quoted in a reply, or copied by hand in groups.
GAP = "[- \\t\\r\\n=>\\xa0\\u2010-\\u2015\\u2212\\u30fc]"
# Words are full of "li" and "ll", so those and a parted L count only at the start of one, with digits to follow.
START = Pattern(
    f"([Ll][0-9]|(?<![0-9A-Za-z])[Ll](?:{GAP}{{1,4}}[0-9]|{GAP}{{0,4}}[IiLl|](?=(?:[- ]?{LETTER}){{0,24}}[0-9])))"
)
RUN = Pattern(f"^(?:{GAP}{{0,8}}{LETTER}){{14,700}}")
AS_GIVEN = Pattern("[0-9A-HJKMNP-TV-Z]*")
GAPS = Pattern(GAP + "+")
# What has no sound check is reported only if it looks like a code: links and ids are full of L1 too.
LOOKS_LIKE_ONE = Pattern(
    "^(?:[0-9A-Z]{6,}|[0-9a-z]{10,})(?![a-zA-Z])|^[0-9A-Z]{0,4}(?:[- ][0-9A-Z]{0,5}[0-9][0-9A-Z]*){3}"
    "|^(?=[A-Z]*[0-9])[0-9A-Z]{4,}(?=\\.\\.\\.)"
)
FIRST_LETTERS = Pattern("^[0-9A-Za-z]*")
DIGIT = Pattern("[0-9]")
WORD_LETTERS = list("-_0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
UNBROKEN = Pattern('[^ \\t\\r\\n",;]*')
LINK_END = Pattern('://[^ \\t\\r\\n",;]{0,20000}(?!.|\\n)')
HEADLESS = Pattern('(?<![^ \\t\\r\\n",;])(?=[0-9A-Z]{0,700}[0-9])(?=[0-9A-Z]{0,700}[G-Z])[0-9A-KM-TV-Z]{16,700}(?!\\w)')
TITLE = Pattern("· ([^·\\r\\n]{1,200}) · (?!.|\\n)")  # A pupil copies "Name · Title · CODE".
LOOKED_BACK = 250
STEP = 8  # Pieces of the text.
SURE_LETTERS = 24  # A shorter run with no L is mended if it can be, but is too like any id to be reported.


class FoundCodes:
    def __init__(self, text: str = "") -> None:
        self.codes: list[str] = []  # Each as it was written, as often as it came.
        self.read: dict[str, HandIn] = {}  # By code, but for those that were known.
        self.titles: dict[str, str] = {}  # By code, where its line has one.
        self.faults: list[tuple[str, str]] = []  # DAMAGED or NEWER, and how its line begins, which may name its sender.
        self.more_faults = 0
        self._known: Container[str] = ()
        for _ in self.search(text, ()):
            pass

    def search(self, text: str, known: Container[str]) -> Iterator[float]:
        """A step at a time. Codes that are `known` need no reading."""
        self._known, plain = known, normalized(UNSEEN.replace(text, ""), "NFKC")
        pieces, doubtful, is_in_link = START.split(plain), [], False
        for place in range(1, len(pieces), 2):
            before, start, rest = pieces[place - 1], pieces[place], pieces[place + 1]
            version = start[-1] if start[-1] in "0123456789" else "1"
            is_in_link = bool(LINK_END.search(before) if "://" in before else is_in_link and UNBROKEN.matches(before))
            if not self._take(version, rest, before) and not is_in_link:
                looks = LOOKS_LIKE_ONE.search(rest) or (FIRST_LETTERS.search(rest) if before.endswith("· ") else [])
                if looks and (start[-1] == version or DIGIT.search(looks[0])):
                    doubtful.append((MARKER + version + looks[0].upper(), start + looks[0], before))
            if place % STEP == 1:
                yield place / len(pieces)
        taken = set(self.codes)
        for run in [run for run in HEADLESS.find_all(plain) if MARKER + run not in taken]:
            # Its L was lost, or was a small one and taken for 1 or I.
            forms = [each for each in (run, run[1:] if run[0] in "1I" else "") if each[:1] in ("1", "2")]
            if not any(self._take(each[0], each[1:], "") for each in forms) and len(run) >= SURE_LETTERS:
                doubtful.append((run, run, ""))
            yield 1
        yield from self._report_doubts(doubtful)

    def _take(self, version: str, rest: str, before: str) -> bool:
        run = RUN.search(rest)
        if not run:
            return False
        letters = version + (run[0] if AS_GIVEN.matches(run[0]) else _tidied(run[0]))
        checked = [MARKER + letters[:length] for length in checked_lengths(letters)]
        if checked and int(version) > FORMAT:
            self._report(NEWER, checked[0], before)
            return True
        for code in _likeliest_first(checked, run[0]) if checked[1:] else checked:
            if self._is_sound(code):
                self.codes.append(code)
                title = TITLE.search(before[-LOOKED_BACK:])
                if title:
                    self.titles[code] = title[1]
                return True
        return False

    def _is_sound(self, code: str) -> bool:
        if code in self._known or code in self.read:
            return True
        hand_in = read_code(code)
        if hand_in:
            self.read[code] = hand_in
        return hand_in is not None

    def _report_doubts(self, doubtful: list[tuple[str, str, str]]) -> Iterator[float]:
        """Not a piece of a whole code, which was wrapped or was sent again."""
        whole = "\n".join(self.codes)
        ends = {end for code in self.codes if doubtful for end in (code[:SURE_LETTERS], code[-SURE_LETTERS:])}
        for place, (letters, written, before) in enumerate(doubtful):
            if place < MOST_SEARCHES:
                is_piece = letters in whole
            else:
                is_piece = bool(ends) and (letters[:SURE_LETTERS] in ends or letters[-SURE_LETTERS:] in ends)
            if not (is_piece or before[-1:] in WORD_LETTERS):
                self._report(DAMAGED, written, before)
            if place % STEP == 0:
                yield 1

    def _report(self, fault: str, letters: str, before: str) -> None:
        if len(self.faults) == MOST_FAULTS:
            self.more_faults += 1
            return
        shown = (_line_before(before) + letters[:SHOWN_LETTERS]).strip() + "…"
        if (fault, shown) not in self.faults:
            self.faults.append((fault, shown))


def _tidied(run: str) -> str:
    return GAPS.replace(run, "").upper().replace("O", "0").replace("I", "1")


def _likeliest_first(checked: list[str], typed: str) -> list[str]:
    """Format 1 does not say how long it is, and passes its check with a 0 more or less, which "ok" after it would give.

    So a reading that ends where a word does comes first, and of those the longest.
    """
    ends, length = [], len(MARKER) + 1
    for word in GAPS.split(typed):
        length += len(word)
        ends += [length] if word.upper().strip("O") else []
    return sorted(checked, key=lambda code: (len(code) not in ends, -len(code)))


def _line_before(before: str) -> str:
    return before[-SHOWN_BEFORE:].replace("\r", "\n").split("\n")[-1]
