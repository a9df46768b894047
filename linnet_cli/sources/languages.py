"""The languages that a game can speak: their words, from the shell, and their grammar, from CLDR."""

import re
from functools import cache
from typing import Any

from babel import Locale as CldrLocale
from babel import UnknownLocaleError
from babel.numbers import get_decimal_symbol

from game_py.document.choices import LANGUAGE_TAG
from game_py.document.resources import Language
from game_py.schema import Locale
from linnet_cli import shell
from linnet_cli.errors import LinnetError
from linnet_cli.shell import files_in, read_words

ENGLISH = shell.ENGLISH
ZEROS = {"arab": "٠", "arabext": "۰", "beng": "০", "deva": "०", "mymr": "၀", "tibt": "༠"}  # Other systems use 0 to 9.


def find_language(asked: str, has_own_words: bool = False) -> str:
    """`pt-BR` and `PT` are both pt. A language that Linnet lacks will do only with words of the author's own."""
    tag, shipped = asked.strip().replace("_", "-"), files_in("words")
    base = re.split("[-.]", tag)[0].lower()
    if base in shipped:
        return base
    if has_own_words and LANGUAGE_TAG.matches(tag):
        return base + tag[len(base) :]
    raise LinnetError(
        f"Linnet has no words for the language {asked!r}. It has {', '.join(shipped)}. To add one, translate "
        "what `linnet words` prints, and give that file to --words with the language's code, such as --language sv."
    )


@cache
def read_language(code: str) -> Language:
    """One that Linnet lacks has its own grammar, and English for any sentence that its author leaves out."""
    cldr = _cldr(code)
    return {
        "name": cldr.get_display_name() or code,
        "locale": _locale(cldr),
        "words": {name: flattened(section) for name, section in read_words(code).items()},
    }


def flattened(section: dict[str, Any]) -> dict[str, str]:
    """`moves = {one = …, other = …}` becomes `moves_one` and `moves_other`."""
    flat: dict[str, str] = {}
    for key, value in section.items():
        flat |= {f"{key}_{form}": text for form, text in value.items()} if isinstance(value, dict) else {key: value}
    return flat


def _cldr(code: str) -> CldrLocale:
    for tag in (code, code.partition("-")[0]):
        try:
            return CldrLocale.parse(tag, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return CldrLocale(ENGLISH)


def _locale(cldr: CldrLocale) -> Locale:
    system = cldr.default_numbering_system if cldr.default_numbering_system in ZEROS else "latn"
    forms = [cldr.plural_form(count) for count in range(200)]
    return {
        "direction": cldr.text_direction,
        "plurals": "".join("x" if form == "other" else form[0] for form in forms),
        "digits": "".join(chr(ord(ZEROS.get(system, "0")) + digit) for digit in range(10)),
        "decimal": get_decimal_symbol(cldr, numbering_system=system),
    }
