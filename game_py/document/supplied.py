"""What a document's own checks cannot know: that its theme and its author's sentences exist where it is opened."""

from game_py.document.check import DocumentError
from game_py.document.compose import sentence_of
from game_py.document.kit import Kit, Language
from game_py.document.own_words import placeholders_by_sentence, unknown_placeholders
from game_py.document.schema import Locale, Options
from game_py.document.version import DAMAGED


def check_supplied(options: Options, kit: Kit) -> None:
    if options["theme"] not in kit.supplies()["themes"]:
        raise DocumentError(DAMAGED, "theme")
    words = options["words"]
    allowed = placeholders_by_sentence(kit.language("en")["words"]) if words else {}
    for key in words:
        if sentence_of(key) not in allowed or unknown_placeholders(words[key], allowed[sentence_of(key)]):
            raise DocumentError(DAMAGED, "words")


def language_for(code: str, locale: Locale | None, kit: Kit) -> Language:
    """One that Linnet lacks has its own grammar, and English for any sentence that its author left out."""
    if code in kit.languages:
        return kit.language(code)
    english = kit.language("en")
    return {"name": code, "locale": locale or english["locale"], "words": english["words"]}
