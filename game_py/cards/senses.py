"""What a card means, as far as its text shows in any language: "big, large" shares a sense with "large"."""

from collections.abc import Callable

from game_py.cards.numbers import value_of
from game_py.deal import Deck
from game_py.plumbing import Pattern, normalized
from game_py.schema import Side

LETTER = "[^\\x00-\\x40\\x5b-\\x60\\x7b-\\xbf×÷\u2000-\u2bff\u3000-\u303f\U0001f000-\U0001faff]"
WORD = Pattern(f"{LETTER}{{2}}")
FORMULA = Pattern("[=+^<>×÷]|[)][0-9]")
SENTENCE = Pattern("[.?!。؟]$")
APOSTROPHE = Pattern("[‘’ʼ`´′]")
SPACING = Pattern(f"(?:[ \t\n]|[.]{{3}}|(?<={LETTER})[-‐‑](?={LETTER}))+")
UNSEEN = Pattern("[\u00ad\u200b-\u200f\u2060\u0640]")
DASH = Pattern("[−–]")
OUTER_MARKS = Pattern('^[¿¡ "“„«]+|[ .,;:?!。、؟"”»।]+$')
BRACKETS = Pattern("[(\\[][^()\\[\\]]*[)\\]]")
OUTSIDE_BRACKETS = "(?![^(\\[]*[)\\]])"
# A slash that has no spaces divides only whole words, and not km/h.
SLASH = f" / |(?<={LETTER}{{3}})/(?={LETTER}{{3}})"
DIVIDER = Pattern(f"(?:[;؛]|{SLASH}){OUTSIDE_BRACKETS}")
COMMA = Pattern(f"[,،、](?![0-9]){OUTSIDE_BRACKETS}")
ENGLISH_ARTICLE = Pattern("^(?:the|an?) (?=..)")


def tidied(text: str) -> str:
    """With one kind of apostrophe and of space, and no punctuation at its ends."""
    text = normalized(APOSTROPHE.replace(UNSEEN.replace(text, ""), "'"), "NFKC")
    return OUTER_MARKS.replace(SPACING.replace(DASH.replace(text, "-"), " "), "")


def is_wordy(text: str) -> bool:
    """Otherwise its commas and brackets are part of a sum, a formula or a name."""
    return bool(WORD.search(text)) and not FORMULA.search(text)


def senses_in(label: str) -> list[str]:
    """Each is tidied. A sentence's commas divide nothing."""
    if not is_wordy(label):
        return [tidied(label) or label]
    parts = DIVIDER.split(normalized(label, "NFKC"))
    if not SENTENCE.search(label):
        parts = [piece for part in parts for piece in COMMA.split(part)]
    return [sense for sense in [tidied(part) for part in parts] if sense] or [label]


def values_in(text: str) -> list[str]:
    """Of a plain number. 1,000 has two, since its author's language may not be its reader's."""
    return [value for value in {value_of(text, "."), value_of(text, ",")} if value]


class Senses:
    """Of a deck's faces, each worked out when it is first needed."""

    def __init__(self, deck: Deck, side_of: Callable[[int], Side]) -> None:
        self.deck = deck
        self._side_of = side_of
        self._senses: dict[int, list[list[str]]] = {}

    def kind_of(self, face: int) -> str:
        """What it shows besides any words."""
        if not self.deck.faces[face]:
            return ""
        side = self._side_of(face)
        return "picture" if "picture" in side or "emoji" in side else "math" if "math" in side else ""

    def shown_text(self, face: int) -> str:
        side = self._side_of(face) if self.deck.faces[face] else None
        return self.deck.labels[face] if side is None or side["shows_label"] or "math" in side else ""

    def are_alike(self, one: int, other: int, heeds_case: bool = False) -> bool:
        """Whether they share a sense or a value. "bank (river)" does with "bank", but not with "bank (money)"."""
        if one == other:
            return True
        for text, folded, remark in self._of(one):
            for other_text, other_folded, other_remark in self._of(other):
                is_same = text == other_text if heeds_case else folded == other_folded
                if is_same and (remark == other_remark or not (remark and other_remark)):
                    return True
        return False

    def could_answer(self, place: int, side: int, other: int) -> bool:
        """Whether the other pair's answer could be right too, when that side of the pair at `place` is asked."""
        question, row = self.deck.pairs[place][side], self.deck.pairs[other]
        rights = self.deck.partners[question]
        if row[1 - side] in rights or self.are_alike(question, row[side]):
            return True
        return any(self.are_alike(row[1 - side], right) for right in rights)

    def _of(self, face: int) -> list[list[str]]:
        """Each sense: as written, in small letters, and what it has in brackets."""
        if face not in self._senses:
            text = self.shown_text(face)
            found = [["=" + value, "=" + value, ""] for value in values_in(text)]
            for sense in senses_in(text) if text and not found else []:
                remark = "".join(BRACKETS.find_all(sense)) if is_wordy(sense) else ""
                bare = (BRACKETS.replace(sense, "").strip() if remark else "") or sense
                found.append([bare, ENGLISH_ARTICLE.replace(bare.lower(), "").replace(" ", ""), remark.lower()])
            self._senses[face] = found
        return self._senses[face]
