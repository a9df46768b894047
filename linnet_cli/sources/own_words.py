"""An author's own sentences, from a words file or a recipe's table."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from game_py.document.compose import sentence_of
from game_py.document.languages import placeholders_by_sentence, unknown_placeholders
from game_py.document.values import is_text
from game_py.words import PLURAL_FORMS
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import nearest
from linnet_cli.options.keywords import File
from linnet_cli.sources.languages import ENGLISH, read_language
from linnet_cli.sources.toml_file import TomlFile

FORMS = list(PLURAL_FORMS.values())


def read_own_words(given: File | Mapping[str, Any]) -> dict[str, str]:
    """As a document holds them. A sentence may stand in its section, or in none."""
    file = None if isinstance(given, Mapping) else TomlFile(Path(given))
    stock = read_language(ENGLISH)["words"]
    allowed = placeholders_by_sentence(stock)
    plain = {key for section in stock.values() for key in section if sentence_of(key) == key}
    words: dict[str, str] = {}
    for key, value in _sentences(given if isinstance(given, Mapping) else file.values if file else {}, stock):
        try:
            words |= _forms(key, value, allowed, plain)
        except LinnetError as error:
            raise (file.fault(key, str(error)) if file else error) from None
    for key in words:
        if sentence_of(key) != key and f"{sentence_of(key)}_other" not in words:
            message = f"The words for {sentence_of(key)} have no form called other. Every language needs that one."
            raise file.fault(sentence_of(key), message) if file else LinnetError(message)
    return words


def _sentences(table: Mapping[str, Any], sections: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if key in (*sections, "words") and isinstance(value, Mapping):
            yield from _sentences(value, sections)
        else:
            yield str(key), value


def _forms(key: str, value: Any, allowed: dict[str, list[str]], plain: set[str]) -> dict[str, str]:
    sentence = sentence_of(key)
    if sentence not in allowed or (sentence in plain and sentence != key):
        raise LinnetError(f"The words have no key {key!r}.{nearest(key, allowed)} `linnet words` prints them all.")
    if key in plain or key != sentence:
        forms = {key: value}
    else:
        given = value if isinstance(value, Mapping) else {"other": value}
        if unknown := [form for form in given if form not in FORMS]:
            raise LinnetError(f"{key} has a form {unknown[0]!r}. The plural forms are {', '.join(FORMS)}.")
        forms = {f"{key}_{form}": text for form, text in given.items()}
    for text in forms.values():
        if not (is_text(text) and text.strip()):
            raise LinnetError(f"The words for {key} must be some text, in quotes.")
        if unknown := unknown_placeholders(text, allowed[sentence]):
            usable = " and ".join(allowed[sentence]) or "none"
            raise LinnetError(f"The words for {key} have an unknown placeholder, {unknown[0]}. They can use {usable}.")
    return forms
