"""Whether a deck pairs its words with themselves, which most likely means that the wrong columns were taken."""

from game_py.plumbing import Pattern, composed

# Stress marks, vowel points, punctuation and spaces.
TRIFLES = Pattern("[\\x00-\\x20!\"'(),.:;?¡¿«»\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u2018-\u201f…、。！？]")


def are_nearly_equal(one: str, other: str) -> bool:
    """Not for single letters, since A and a are a fair pair."""
    bare = _bare(one)
    return len(bare) > 1 and bare == _bare(other)


def are_mostly_alike(pairs: list[list[str]]) -> bool:
    return len([pair for pair in pairs if are_nearly_equal(pair[0], pair[1])]) * 2 > len(pairs)


def _bare(text: str) -> str:
    return TRIFLES.replace(composed(text).lower(), "").replace("ё", "е")
