"""What an author should know of how their cards will be shown and read aloud."""

from game_py.cards.legibility import too_long_word
from game_py.cards.number_doubts import ambiguous, valued
from game_py.lists.maths_checks import equal_values
from game_py.schema import Side
from linnet_cli.decks.model import Deck
from linnet_cli.decks.origin import quoted
from linnet_cli.sources.languages import read_language


def long_word_notes(deck: Deck, pair_count: int) -> list[str]:
    words = list(dict.fromkeys(filter(None, (too_long_word(face.as_side(), pair_count) for face in deck.faces))))
    if not words:
        return []
    longest = quoted(max(words, key=len))
    subject = f"{len(words):,} words, such as {longest}, are" if words[1:] else f"{longest} is"
    return [
        f"{subject} too long for a card on a phone, and will be set small or over several lines. "
        "A smaller --size gives more room, and a soft hyphen (U+00AD) marks where a word may break."
    ]


def number_notes(deck: Deck, language: str, fractions: bool) -> list[str]:
    if not fractions:
        return equal_value_notes(deck, language)
    texts = list(dict.fromkeys(text for _, text in ambiguous(_sides(deck), _decimal(language))))
    if not texts:
        return []
    others = f" and {len(texts) - 1:,} more" if texts[1:] else ""
    return [
        f"{quoted(texts[0])}{others} could be two different numbers, so may not match cards of equal value. "
        "Leave out the thousands mark, or name the list's language with --language."
    ]


def equal_value_notes(deck: Deck, language: str) -> list[str]:
    """For a game without --fractions."""
    notes = equal_values(list(valued(_sides(deck), _decimal(language))))
    if not notes:
        return []
    text, other = (quoted(notes[0].values[name]) for name in ("text", "other"))
    return [f"{text} and {other} are worth the same, but only a card's own partner matches. --fractions accepts both."]


def voice_notes(deck: Deck, game_language: str) -> list[str]:
    """For a game that reads its words aloud."""
    first, second = map(_name_of, deck.languages or (game_language, game_language))
    if first != second:
        return [f"First sides will be read aloud in {first}, and second sides in {second}. --deck-languages sets them."]
    return [f"Both sides will be read aloud in {first}. To give each its own, add such as --deck-languages en,es."]


def _sides(deck: Deck) -> list[list[Side]]:
    return [[face.as_side() for face in pair] for pair in deck.pairs]


def _decimal(language: str) -> str:
    return read_language(language)["locale"]["decimal"]


def _name_of(tag: str) -> str:
    from babel import Locale

    name = Locale("en").languages.get(tag.partition("-")[0].lower())
    return f"{name} ({tag})" if name else tag
