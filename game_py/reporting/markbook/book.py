"""Codes and facts. Both only ever gather, so that two books join in any order and give the same."""

from typing import Any, TypeAlias

from game_py.plumbing import Pattern, ascii_attribute, from_json, to_json

FORMAT = 1
# A code with all that it says, which is slow to work out. It is a plain list, since a year's must open in a second.
Row: TypeAlias = list[Any]
CODE, NAME, SOURCE, DAY, ATTEMPT, SITTING, MARK, FIRST, NAME_KEY, ANSWERS, PASTE, PLACE = range(12)
NOT_KNOWN = -1

Fact: TypeAlias = list[Any]  # Its kind, what it is about, when it was stated, and its text, which "" takes back.
Change: TypeAlias = tuple[str, str, str]  # A fact without its time.
EDITION, WORDS, TITLE, PAPER, TYPED = "edition", "words", "title", "paper", "typed"
CLASS, PUPIL, CALLED, MERGED, ANSWER, FILED = "class", "pupil", "called", "merged", "answer", "filed"
REMOVED, VERSION = "removed", "version"

BEYOND_16_BITS = Pattern("[\U00010000-\U0010ffff]")


def as_key(text: str) -> str:
    """Brython has two kinds of text with an emoji in it, and a dictionary finds neither by the other."""
    return ascii_attribute(text) if BEYOND_16_BITS.search(text) else text


class Page:
    """Some of a book, as it is stored and carried."""

    def __init__(self, rows: list[Row], facts: list[Fact]) -> None:
        self.rows = rows
        self.facts = facts
        self.backed_up: list[str] = []  # The names of stored pages that a backup is known to hold.

    def text(self) -> str:
        return to_json({"format": FORMAT, "rows": self.rows, "facts": self.facts, "backed_up": self.backed_up})

    def mark_count(self) -> int:
        return len(self.rows) + len([fact for fact in self.facts if fact[0] == TYPED and fact[3]])


def read_page(text: str) -> Page | None:
    """None if it is damaged, or of a later format."""
    stored = from_json(text)
    if not (isinstance(stored, dict) and stored.get("format") == FORMAT):
        return None
    if not all(isinstance(stored.get(name), list) for name in ("rows", "facts", "backed_up")):
        return None
    page = Page(stored["rows"], stored["facts"])
    page.backed_up = stored["backed_up"]
    return page


class Book:
    def __init__(self) -> None:
        self.rows: dict[str, Row] = {}  # By code.
        self.by_name: dict[str, list[Row]] = {}  # By `name_key`.
        self.repeats: list[list[Row]] = []  # Codes that say the same of one sitting, but for the name.
        self._sittings: dict[str, list[Row]] = {}
        self._facts: dict[str, dict[str, Fact]] = {}
        self._latest = 0

    def add(self, page: Page) -> Page:
        """What of it was news. Of two facts about one thing the later stands, and of two pastes the earlier."""
        news, rows, by_name, sittings = Page([], []), self.rows, self.by_name, self._sittings
        for row in page.rows:
            held = rows.setdefault(row[CODE], row)
            if held is row:
                by_name.setdefault(row[NAME_KEY], []).append(row)
                same = sittings.setdefault(row[SITTING], [])
                same.append(row)
                if len(same) == 2:
                    self.repeats.append(same)
                news.rows.append(row)
            elif row[PASTE:] < held[PASTE:]:
                held[PASTE], held[PLACE] = row[PASTE], row[PLACE]
                news.rows.append(row)
        for fact in page.facts:
            kind, about, time, text = fact
            known = self._facts.setdefault(kind, {})
            before = known.get("#" + about)
            if before is None or time > before[2] or (time == before[2] and text > before[3]):
                known["#" + about] = fact
                self._latest = max(self._latest, time)
                news.facts.append(fact)
        return news

    def dated(self, changes: list[Change], now: int) -> list[Fact]:
        """Later than all that is known, however wrong another computer's clock was."""
        time = max(now, self._latest + 1)
        return [[kind, about, time, text] for kind, about, text in changes]

    def says(self, kind: str, about: str) -> str:
        fact = self._facts.get(kind, {}).get("#" + about)
        return fact[3] if fact else ""

    def facts(self, kind: str) -> list[Fact]:
        """Those that stand."""
        return [fact for fact in self._facts.get(kind, {}).values() if fact[3]]

    def whole(self) -> Page:
        return Page(list(self.rows.values()), [fact for known in self._facts.values() for fact in known.values()])
