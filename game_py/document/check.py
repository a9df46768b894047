"""Opens a stored document. It may come from anywhere, so all that is kept from it is checked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.cards.stored import pairs_of
from game_py.document import shapes
from game_py.document.choices import (
    COLOR,
    COLOR_NAMES,
    EDITIONS,
    HIDEABLE,
    LANGUAGE_TAG,
    board_named,
    default_options,
    is_pass_mark,
)
from game_py.document.version import DAMAGED, format_fault
from game_py.parlour.settings import CHOICES
from game_py.plumbing import Pattern
from game_py.seeds import DAILY, RANDOM, is_seed
from game_py.words import PLURAL_FORMS

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game_py.document.schema import Locale, Options, Side

BASE64 = ";base64,[A-Za-z0-9+/]*=*"
MEDIA_URLS = {
    "picture": Pattern("data:image/(?:webp|png|jpeg|svg[+]xml)" + BASE64),
    "sound": Pattern("data:audio/(?:mpeg|wav)" + BASE64),
}
NAME = Pattern("[a-z0-9_-]+")
PLURALS = Pattern("[" + "".join(list(PLURAL_FORMS)) + "]{200}")
HALF_A_LETTER = Pattern("[\\uD800-\\uDFFF]")


class DocumentError(Exception):
    def __init__(self, fault: str, field: str = "") -> None:
        super().__init__(fault)
        self.fault = fault  # DAMAGED or NEWER.
        self.field = field


class Opened:
    """What an author made. All else in a document is worked out from this."""

    def __init__(self, options: Options, pairs: list[list[Side]], deck_key: str, locale: Locale | None) -> None:
        self.options = options
        self.pairs = pairs
        self.deck_key = deck_key
        self.locale = locale  # For a language that Linnet does not ship.


def open_document(stored: Any) -> Opened:
    if not isinstance(stored, dict):
        raise DocumentError(DAMAGED, "document")
    fault = format_fault(stored.get("format"))
    if fault:
        raise DocumentError(fault, "format")
    _require("deck", _is_deck(stored.get("deck")))
    _require("deck_key", _matches(NAME, stored.get("deck_key")))
    _require("locale", stored.get("locale") is None or _is_locale(stored["locale"]))
    options = checked_options(stored.get("options"))
    _require("size", board_named(options["size"], len(stored["deck"]["pairs"])) is not None)
    return Opened(options, pairs_of(stored["deck"]), stored["deck_key"], stored.get("locale"))


def checked_options(stored: Any) -> Options:
    """An option that is absent came after the document was made, and takes its default."""
    _require("options", isinstance(stored, dict))
    tests: dict[str, Callable[[Any], bool]] = {
        "edition": lambda value: value in EDITIONS,
        "seed": lambda value: is_seed(value) or value in (RANDOM, DAILY),
        "size": lambda value: _matches(NAME, value),
        "players": lambda value: value in CHOICES["mode"],
        "title": lambda value: value is None or is_text(value),
        "language": lambda value: _matches(LANGUAGE_TAG, value),
        "words": lambda value: _is_table(value, lambda key, text: is_text(text)),
        "theme": lambda value: _matches(NAME, value),
        "colors": lambda value: _is_table(value, lambda name, color: name in COLOR_NAMES and _matches(COLOR, color)),
        "card_back": lambda value: value is None or is_media(value, "picture"),
        "hide": lambda value: _is_list(value, lambda name: name in HIDEABLE),
        "speak": lambda value: isinstance(value, bool),
        "deck_languages": lambda value: (
            _is_list(value, lambda tag: _matches(LANGUAGE_TAG, tag)) and len(value) in (0, 2)
        ),
        "credits": lambda value: _is_list(value, is_text),
        "source": lambda value: isinstance(value, bool),
        "pass_mark": lambda value: value is None or is_pass_mark(value),
    }
    options: Any = default_options()
    for name in tests:
        options[name] = stored.get(name, options[name])
        _require(name, tests[name](options[name]))
    checked: Options = options
    return checked


def is_media(file: Any, kind: str) -> bool:
    return (
        isinstance(file, dict)
        and is_text(file.get("name"))
        and _matches(NAME, file.get("digest"))
        and _matches(MEDIA_URLS[kind], file.get("url"))
    )


def is_math(math: Any) -> bool:
    return (
        isinstance(math, dict)
        and is_text(math.get("source"))
        and _is_list(math.get("runs"), lambda run: shapes.is_tree(run, shapes.MATH_TAGS, shapes.MATH_ATTRIBUTES))
    )


def _is_drawing(drawing: Any) -> bool:
    return (
        isinstance(drawing, dict)
        and is_text(drawing.get("name"))
        and _is_list(drawing.get("shapes"), lambda run: shapes.is_tree(run, shapes.SVG_TAGS, shapes.SVG_ATTRIBUTES))
    )


def _is_deck(deck: Any) -> bool:
    if not (isinstance(deck, dict) and _is_list(deck.get("labels"), is_text) and isinstance(deck.get("media"), list)):
        return False
    count = len(deck["labels"])
    return (
        _is_list(deck.get("faces"), lambda face: face is None or _is_face(face, deck["media"]))
        and len(deck["faces"]) == count
        and _is_list(deck.get("pairs"), lambda pair: _is_list(pair, lambda face: _is_place(face, count)))
        and len(deck["pairs"]) >= 2
        and all(len(pair) == 2 for pair in deck["pairs"])
    )


def _is_face(face: Any, media: list[Any]) -> bool:
    return (
        isinstance(face, dict)
        and isinstance(face.get("shows_label"), bool)
        and ("drawing" not in face or _is_drawing(face["drawing"]))
        and ("math" not in face or is_math(face["math"]))
        and all(
            _is_place(face[kind], len(media)) and is_media(media[face[kind]], kind)
            for kind in MEDIA_URLS
            if kind in face
        )
    )


def _is_locale(locale: Any) -> bool:
    return (
        _is_table(locale, lambda name, value: is_text(value))
        and locale.get("direction") in ("ltr", "rtl")
        and _matches(PLURALS, locale.get("plurals"))
        and len(locale.get("digits", "")) == 10
        and "decimal" in locale
    )


def _require(field: str, sound: bool) -> None:
    if not sound:
        raise DocumentError(DAMAGED, field)


def is_text(value: object) -> bool:
    return isinstance(value, str) and not HALF_A_LETTER.search(value)


def _is_place(value: object, count: int) -> bool:
    return type(value) is int and 0 <= value < count


def _matches(pattern: Pattern, value: object) -> bool:
    return isinstance(value, str) and pattern.matches(value)


def _is_list(value: object, test: Callable[[Any], bool]) -> bool:
    return isinstance(value, list) and all(test(item) for item in value)


def _is_table(value: object, test: Callable[[Any, Any], bool]) -> bool:
    return isinstance(value, dict) and all(test(key, value[key]) for key in value)
