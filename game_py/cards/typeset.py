"""Where a card's text may break, and how much room its lines need."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.plumbing import Pattern

if TYPE_CHECKING:
    from game_py.document.schema import Tree

VOWELS = "aeiouyà-æè-ïò-öø-ýÿāăąēėęěīįıōőœūůűųаеёиоуыэюяіїєαεηιουωάέήίόύώ"
LETTERS = "a-zA-ZÀ-ÖØ-öø-ɏΆ-ώЀ-ӿ"
CONSONANT = f"(?![{VOWELS}])[a-zß-öø-ɏά-ώа-џ]"
# What may begin a syllable: one consonant, or a few that are said as one.
ONSET = f"(?:sch[lmnrw]?|(?<!gh)[cpst]h|ck|[csr]z|qu|[bcfgp][lr]|[dkt]r|(?![ьъ]){CONSONANT})"
# With no dictionary, a syllable ends where the next onset and vowel begin.
SYLLABLE = Pattern(f"[^{VOWELS}]*[{VOWELS}]+.*?(?={ONSET}[{VOWELS}].)|.+")
LONG_WORD = Pattern(f"([{LETTERS}]{{7,}})")
SUM = Pattern("[^a-zA-Z]*(?:[a-zA-Z][^a-zA-Z]+)*[a-zA-Z]?")  # No two letters in a row.
SIGN = "[-+−=×÷*<>≈≠≤≥±·]"
# A term, with the sign before it. Brackets stay whole.
TERM = Pattern(f"(?:{SIGN} *)*(?:[(][^()]*[)]|(?!{SIGN}).)+|.+")
HAS_SUM = Pattern(f"[0-9a-z)²³%] *{SIGN} *[-−(0-9a-z]")
OTHER_SCRIPT = Pattern("[À-ÖØ-öø-\u1fff\u2e80-\ud7ff]")
FEW_CHARACTERS = Pattern("[\u3040-\u30ff\u3400-\u9fff]{2,4}")
# Marks stand far above or below the line in Arabic, the scripts of India and South-East Asia, and Vietnamese.
TALL = Pattern("[\u0300-\u036f\u0591-\u05c7\u0600-\u109f\u1780-\u17ff\u1ea0-\u1ef9\ufb50-\ufdff\ufe70-\ufefc]")


def word_classes(text: str) -> str:
    return "word" + (" tall" if TALL.search(text) else "") + (" sum" if _is_sum(text) else "")


def set_text(text: str) -> list[Tree]:
    """The same text, with empty elements where it may break and spans round what may not."""
    if _is_sum(text):
        return _unbroken(TERM.find_all(text))
    if FEW_CHARACTERS.matches(text):
        return _unbroken([text[:2], text[2:]] if len(text) == 4 else [text])
    runs: list[Tree] = []
    for place, piece in enumerate(LONG_WORD.split(text)):
        syllables = _syllables(piece) if place % 2 else [piece]
        for syllable in syllables[:-1]:
            runs += [syllable, ["span", {"class": "shy"}]]
        runs.append(syllables[-1])
    return runs


def _syllables(word: str) -> list[str]:
    lowered = word.lower()
    syllables, start, end = [], 0, 0
    for found in SYLLABLE.find_all(lowered) if len(lowered) == len(word) else []:
        end += len(found)
        if end > 1:  # One letter is too little to leave behind.
            syllables.append(word[start:end])
            start = end
    return syllables or [word]


def _is_sum(text: str) -> bool:
    return bool(HAS_SUM.search(text)) and "\n" not in text and SUM.matches(text) and not OTHER_SCRIPT.search(text)


def _unbroken(pieces: list[str]) -> list[Tree]:
    runs: list[Tree] = []
    for piece in pieces:
        bare = piece.rstrip(" ")
        runs += [["span", {"class": "whole"}, bare], piece[len(bare) :] or ["wbr", {}]]
    return runs
