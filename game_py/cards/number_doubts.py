"""Numbers on cards that will not match as their author may expect."""

from collections.abc import Iterator

from game_py.cards.likeness import look_of
from game_py.cards.numbers import TWO_READINGS, decimal_in, side_value, value_of
from game_py.schema import Side


def valued(pairs: list[list[Side]], language_decimal: str) -> Iterator[list[list[str]]]:
    """Pair by pair, each side's text and value. Look-alikes match already, so they get the same text."""
    decimal, texts = _decimal_of(pairs, language_decimal), {"": ""}

    def described(side: Side) -> list[str]:
        value = side_value(side, decimal)
        return [texts.setdefault("#" + look_of(side), side["label"]) if value else side["label"], value]

    for pair in pairs:
        yield [described(side) for side in pair]


def ambiguous(pairs: list[list[Side]], language_decimal: str) -> list[tuple[int, str]]:
    """Each one's pair, from 0, and its text: `1,250` where it has no sure value, or is 1.25 beside a card of 1250."""
    labels = [(place, side["label"]) for place, pair in enumerate(pairs) for side in pair if side["shows_label"]]
    doubtful = [(place, text) for place, text in labels if TWO_READINGS.matches(text)]
    decimal = _decimal_of(pairs, language_decimal)
    values = {value_of(text, decimal) for _, text in labels} if doubtful else set()
    return [
        (place, text)
        for place, text in doubtful
        if not decimal or (decimal in text and value_of(text.replace(decimal, "")) in values)
    ]


def _decimal_of(pairs: list[list[Side]], language_decimal: str) -> str:
    return decimal_in([side["label"] for pair in pairs for side in pair], language_decimal)
