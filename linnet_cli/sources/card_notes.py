"""What an author should know of how their cards will be shown and read aloud."""

from game_py.cards.legibility import too_long_word
from game_py.cards.numbers import side_value
from game_py.lists.maths_checks import equal_values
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
        f"{subject} too long for a card on a phone, and will be set small and shown again above the board. "
        "A smaller --size gives more room, and a soft hyphen (U+00AD) marks where a word may break."
    ]


def equal_value_notes(deck: Deck, language: str) -> list[str]:
    """For a game without --fractions."""
    decimal = read_language(language)["locale"]["decimal"]
    notes = equal_values([[[face.label, side_value(face.as_side(), decimal)] for face in pair] for pair in deck.pairs])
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


def _name_of(tag: str) -> str:
    from babel import Locale

    name = Locale("en").languages.get(tag.partition("-")[0].lower())
    return f"{name} ({tag})" if name else tag
