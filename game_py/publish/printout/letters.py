"""How wide text is, in thousandths of an em: exactly in Linnet's font, and generously in a device's."""

from game_py.plumbing import Pattern

# The first that matches. Each is wide for its kind, in Arial Bold and the fonts that stand in for it.
KINDS = [
    (Pattern("[\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u200b-\u200f\u2060\ufe00-\ufe0f\u00ad]"), 0),
    (Pattern("[\u0901\u0902\u093c\u0941-\u0948\u094d\u0e31\u0e34-\u0e3a\u0e47-\u0e4e]"), 0),
    (Pattern("[\u09c1-\u09c4\u09cd\u0a41-\u0a4d\u0ac1-\u0ac8\u0acd\u0b4d\u0bcd\u0c4d\u0ccd\u0d4d\u0dca]"), 0),
    (Pattern("[\u0bbf-\u0bc2\u0c3e-\u0c4c\u0cbe-\u0cc6\u0d3f-\u0d43]"), 400),
    (Pattern("[\u0b95\u0b9a\u0b9f\u0ba4\u0ba8\u0baa-\u0bb2\u0bb4\u0bb5\u0bbe\u0c00-\u0cff]"), 950),
    (Pattern("[ \u00a0.,:;'’iíìîïıjlіїј]"), 360),
    (Pattern("[ЖШЩЮЫЉЊWÆŒ@…—سشصض]"), 1100),
    (Pattern("[mwMæœжшщюфыљњМФφψω%]"), 900),
    (Pattern("[A-ZÀ-ÞΆ-ΫЀ-Я]"), 780),
    (Pattern("[a-z0-9ß-ÿά-ώа-џ]"), 630),
    (Pattern("[!-\u06ff\u1e00-\u1fff\u2010-\u201f]"), 720),
    (Pattern("[\u0900-\u0aff\u0e00-\u0eff]"), 850),
    (Pattern("[\u2070-\u22ff\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef]"), 1020),
]
WIDEST = 1400  # Emoji, and the widest letters of southern India.
WORD_STEP = 100


class Letters:
    def __init__(self, known: list[int], widths: list[int]) -> None:
        self._widths = {chr(known[place]): widths[place] for place in range(len(known))}

    def width_of(self, text: str) -> int:
        known, width = self._widths, 0
        for letter in text:
            if letter not in known:
                known[letter] = _guess(letter)
            width += known[letter]
        return width

    def word_width(self, word: str) -> int:
        """Rounded up, so that many texts are fitted alike and the work can be shared."""
        return (self.width_of(word) // WORD_STEP + 1) * WORD_STEP

    def widths_in(self, text: str) -> list[int]:
        """Of the letters that take any room."""
        return [width for width in [self.width_of(letter) for letter in text] if width]


def _guess(letter: str) -> int:
    for kind, width in KINDS:
        if kind.matches(letter):
            return width
    return WIDEST
