"""Stands in for `game_py/plumbing.py` in a page, with the same names and the same results.

Patterns, normal forms and JSON work in any page. The rest needs plumbing.js, which only the maker carries.
"""

from typing import Any

from browser import window
from javascript import JSON

bridge = window.linnetBridge


class Pattern:
    def __init__(self, source: str, ignore_case: bool = False) -> None:
        self._native = bridge.pattern(source, ignore_case)

    def search(self, text: str) -> list[str]:
        return [*JSON.parse(self._native.search(text))]

    def matches(self, text: str) -> bool:
        return bool(self._native.matches(text))

    def find_all(self, text: str) -> list[str]:
        return [*JSON.parse(self._native.findAll(text))]

    def split(self, text: str) -> list[str]:
        return [*JSON.parse(self._native.split(text))]

    def replace(self, text: str, plain: str) -> str:
        return _text(self._native.replace(text, plain))


def composed(text: str) -> str:
    return normalized(text, "NFC")


def normalized(text: str, form: str) -> str:
    return _text(bridge.normalized(text, form))


def unescaped(text: str) -> str:
    return _text(bridge.unescaped(text))


def percent_decoded(text: str) -> str:
    return _text(bridge.percentDecoded(text))


def distinct_letters(text: str) -> list[int]:
    return [*bridge.distinctLetters(text)]


def ascii_attribute(text: str) -> str:
    return _text(bridge.asciiAttribute(text))


def to_json(value: object) -> str:
    return _text(JSON.stringify(value))


def from_json(text: str) -> Any:
    return JSON.parse(text) if bridge.isJson(text) else None


def short_digest(value: object) -> str:
    return _text(bridge.shortDigest(to_json(value)))


def sha256_base64(text: str) -> str:
    return _text(bridge.sha256Base64(text))


def zip_base64(files: list[tuple[str, str]]) -> str:
    return _text(bridge.zipBase64(to_json(files)))


def imported(path: str) -> Any:
    return bridge.imported(*path.split(":"))


def _text(given: str) -> str:
    """Not `str()`: Brython's puts a zero-width space before each combining accent."""
    return given
