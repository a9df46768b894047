"""Whether a value that may have come from anywhere is of a kind that a document can hold."""

from collections.abc import Callable
from typing import Any

from game_py.plumbing import Pattern

BASE64 = ";base64,[A-Za-z0-9+/]*=*"
MEDIA_URLS = {
    "picture": Pattern("data:image/(?:webp|png|jpeg|svg[+]xml)" + BASE64),
    "sound": Pattern("data:audio/(?:mpeg|wav)" + BASE64),
}
NAME = Pattern("[a-z0-9_-]+")
HALF_A_LETTER = Pattern("[\\uD800-\\uDFFF]")


def is_media(file: Any, kind: str) -> bool:
    return (
        isinstance(file, dict)
        and is_text(file.get("name"))
        and matches(NAME, file.get("digest"))
        and matches(MEDIA_URLS[kind], file.get("url"))
    )


def is_text(value: object) -> bool:
    return isinstance(value, str) and not HALF_A_LETTER.search(value)


def is_place(value: object, count: int) -> bool:
    return type(value) is int and 0 <= value < count


def matches(pattern: Pattern, value: object) -> bool:
    return isinstance(value, str) and pattern.matches(value)


def is_list(value: object, test: Callable[[Any], bool]) -> bool:
    return isinstance(value, list) and all(test(item) for item in value)


def is_table(value: object, test: Callable[[Any, Any], bool]) -> bool:
    return isinstance(value, dict) and all(test(key, value[key]) for key in value)
