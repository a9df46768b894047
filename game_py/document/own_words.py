"""Checks an author's sentences against the ones that they replace."""

from game_py.document.compose import sentence_of
from game_py.plumbing import Pattern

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
