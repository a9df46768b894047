"""A game's language and its author's own sentences, checked against what is at hand where it is opened."""

from game_py.document.check import DocumentError
from game_py.document.compose import sentence_of
from game_py.document.resources import Language, Resources
from game_py.document.version import DAMAGED
from game_py.plumbing import Pattern
from game_py.schema import Locale, Options


def check_supplied(options: Options, resources: Resources) -> None:
    if options["theme"] not in resources.supplies()["themes"]:
        raise DocumentError(DAMAGED, "theme")
    words = options["words"]
    allowed = placeholders_by_sentence(resources.language("en")["words"]) if words else {}
    for key in words:
        if sentence_of(key) not in allowed or unknown_placeholders(words[key], allowed[sentence_of(key)]):
            raise DocumentError(DAMAGED, "words")


def language_for(code: str, locale: Locale | None, resources: Resources) -> Language:
    """One that Linnet lacks has its own grammar, and English for any sentence that its author left out."""
    if code in resources.languages:
        return resources.language(code)
    english = resources.language("en")
    return {"name": code, "locale": locale or english["locale"], "words": english["words"]}


PLACEHOLDER = Pattern("[{][^{}]*[}]|[{}]")


def placeholders_by_sentence(stock: dict[str, dict[str, str]]) -> dict[str, list[str]]:
    """With their braces. A sentence that has plurals may always use {count}."""
    allowed: dict[str, list[str]] = {}
    for section in stock.values():
        for key in section:
            found = PLACEHOLDER.find_all(section[key]) + ([] if sentence_of(key) == key else ["{count}"])
            allowed[sentence_of(key)] = sorted({*allowed.get(sentence_of(key), []), *found})
    return allowed


def unknown_placeholders(text: str, allowed: list[str]) -> list[str]:
    """A brace on its own counts as one."""
    return [found for found in PLACEHOLDER.find_all(text) if found not in allowed]


def first_known(tags: list[str], known: list[str]) -> str:
    """`pt-BR` finds pt. English, if none is known."""
    codes = [tag.split("-")[0].lower() for tag in tags]
    return next((code for code in codes if code in known), "en")
