"""An option as someone gave it, in; the value that a document holds, out."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from game_py.document.choices import COLOR_NAMES, LANGUAGE_TAG, NUMBERED_SIZES, TOP_SCORE
from game_py.document.options import OPTION, Option
from game_py.document.values import is_text
from game_py.seeds import DAILY, RANDOM, SEED_COUNT, parse_seed
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import flag_of, names_in, nearest
from linnet_cli.options.keywords import GAME_OPTIONS, Keywords, Names

ASKING = ("ask", "instruction", "headings")  # Paper asks questions too, so there they need no quiz.


def read_options(keywords: Keywords) -> dict[str, Any]:
    """Those of a game that were given. The recipe reads the files that any of them name."""
    given = {option.name: getattr(keywords, option.name) for option in GAME_OPTIONS}
    read = {name: read_option(name, value) for name, value in given.items() if value is not None and value is not False}
    if keywords.is_for_paper and "quiz" not in read.get("activities", ()):
        return {name: value for name, value in read.items() if name not in ASKING}
    return read


def read_option(name: str, given: Any) -> Any:
    option = OPTION[name]
    if option.kind == "words" or (option.kind == "picture" and not isinstance(given, Mapping)):
        return given
    value = READERS[option.kind](option, given) if option.kind in READERS else given
    if not option.allows(value):
        raise LinnetError(f"{name} cannot be {repr(given)[:60]}. Mend it, or leave it out.")
    return value


def _seed(option: Option, given: int | str) -> int | str:
    if given in (RANDOM, DAILY):
        return given
    seed = parse_seed(given) if isinstance(given, str) else given
    if seed is None or not option.allows(seed):
        raise LinnetError(
            f"{given!r} is not a seed. Give --seed a whole number from 0 to {SEED_COUNT - 1}, random or daily."
        )
    return seed


def _size(option: Option, given: int | str) -> str:
    if not option.allows(str(given)):
        raise LinnetError(
            f"size: {given!r} is not one of {', '.join(option.known)}.{nearest(str(given), option.known)} "
            f"A number of pairs from {NUMBERED_SIZES[0]} to {NUMBERED_SIZES[-1]} will do too."
        )
    return str(given)


def _text(option: Option, given: str) -> str:
    if not given.strip():
        raise LinnetError(f"The {option.name} is empty. Give {flag_of(option.name)} some text, or leave it out.")
    if not is_text(given):
        raise LinnetError(f"The {option.name} is not valid text. Set your terminal to UTF-8 and type it again.")
    return given


def _names(option: Option, given: Names) -> list[str]:
    """In the order given, each once."""
    names: list[str] = []
    for name in map(str.lower, names_in(given)):
        if name not in (*option.known, "all", "none"):
            raise LinnetError(
                f"{flag_of(option.name)} cannot take {name!r}.{nearest(name, option.known)} "
                f"It takes {', '.join(option.known)}, all or none."
            )
        names += {"all": option.known, "none": []}.get(name, [name])
    return list(dict.fromkeys(names))


def _languages(option: Option, given: Names) -> list[str]:
    tags = [tag.replace("_", "-") for tag in names_in(given)]
    if len(tags) not in (1, 2) or not all(map(LANGUAGE_TAG.matches, tags)):
        raise LinnetError(
            f"{flag_of(option.name)} takes each side's language code, such as en,ja, not {','.join(tags)!r}."
        )
    return [tags[0], tags[-1]]


def _percentage(option: Option, given: int) -> int:
    if not option.allows(given):
        raise LinnetError(
            f"{given} is not a {option.name.replace('_', ' ')}. "
            f"Give {flag_of(option.name)} a percentage from 0 to {TOP_SCORE}."
        )
    return given


def read_colors(given: Mapping[str, str] | Names) -> dict[str, str]:
    pairs = given.items() if isinstance(given, Mapping) else [text.partition("=")[::2] for text in names_in(given)]
    colors = {}
    for typed_name, value in pairs:
        name, found = typed_name.strip().lower(), re.fullmatch("#?([0-9a-f]{3}|[0-9a-f]{6})", value.strip().lower())
        if name not in COLOR_NAMES:
            known = ", ".join(COLOR_NAMES)
            raise LinnetError(f"No colour is called {typed_name!r}.{nearest(name, COLOR_NAMES)} Choose from {known}.")
        if found is None:
            raise LinnetError(f"{value!r} is not a colour for {name}. Write it in hexadecimal, such as {name}=#1e4a38.")
        colors[name] = "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
    return colors


READERS: dict[str, Callable[[Option, Any], Any]] = {
    "seed": _seed,
    "size": _size,
    "text": _text,
    "names": _names,
    "languages": _languages,
    "percentage": _percentage,
    "colors": lambda _, given: read_colors(given),
}
