"""Names a pair by its words, so that its history follows it into any deck and through small edits."""

from game_py.document.deck import pair_keys
from game_py.schema import Side


def progress_key(pair: list[Side], exact_key: str) -> str:
    """The same either way round, in any case, and with or without a picture or a recording beside its words.

    It is the `exact_key` of the pair as plain words in small letters. A pair that shows no words keeps its own.
    """
    if all(len(side) == 2 and side["label"] == side["label"].lower() for side in pair):
        return exact_key
    if not any(side["shows_label"] or "emoji" in side for side in pair):
        return exact_key
    return pair_keys(
        [[side if "math" in side else {"label": side["label"].lower(), "shows_label": True} for side in pair]]
    )[0]
