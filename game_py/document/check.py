"""Opens a stored document. It may come from anywhere, so all that is kept from it is checked."""

from typing import Any

from game_py.cards.fractions import as_typed
from game_py.cards.sides import pairs_of
from game_py.document.choices import board_named
from game_py.document.limits import MAX_EMOJI_LENGTH, MAX_UNITS
from game_py.document.options import OPTIONS, default_options
from game_py.document.values import (
    MATH_ATTRIBUTES,
    MATH_TAGS,
    MEDIA_URLS,
    NAME,
    SVG_ATTRIBUTES,
    SVG_TAGS,
    is_list,
    is_media,
    is_place,
    is_table,
    is_text,
    is_tree,
    matches,
)
from game_py.document.version import DAMAGED, format_fault
from game_py.plumbing import Pattern
from game_py.schema import Locale, Options, Side, Unit
from game_py.words import PLURAL_FORMS

UNIT_ID = Pattern("[0-9a-f]{12}")
PLURALS = Pattern("[" + "".join(list(PLURAL_FORMS)) + "]{200}")


class DocumentError(Exception):
    def __init__(self, fault: str, field: str = "") -> None:
        super().__init__(fault)
        self.fault = fault  # DAMAGED or NEWER.
        self.field = field


class Opened:
    """What an author made. All else in a document is worked out from this."""

    def __init__(
        self, options: Options, pairs: list[list[Side]], deck_key: str, locale: Locale | None, units: list[Unit]
    ) -> None:
        self.options = options
        self.pairs = pairs
        self.units = units
        self.deck_key = deck_key
        self.locale = locale  # For a language that Linnet does not ship.


def open_document(stored: Any) -> Opened:
    if not isinstance(stored, dict):
        raise DocumentError(DAMAGED, "document")
    fault = format_fault(stored.get("format"))
    if fault:
        raise DocumentError(fault, "format")
    _require("deck", _is_deck(stored.get("deck")))
    _require("deck_key", matches(NAME, stored.get("deck_key")))
    _require("locale", stored.get("locale") is None or _is_locale(stored["locale"]))
    options = checked_options(stored.get("options"))
    _require("size", board_named(options["size"], len(stored["deck"]["pairs"])) is not None)
    units = checked_units(stored["deck"].get("units", []), len(stored["deck"]["pairs"]))
    pairs = pairs_of(stored["deck"])
    if options["fractions"]:
        pairs = [[as_typed(side) for side in pair] for pair in pairs]
    return Opened(options, pairs, stored["deck_key"], stored.get("locale"), units)


def checked_units(stored: Any, pair_count: int) -> list[Unit]:
    """None at all, or each pair in exactly one."""
    _require("units", is_list(stored, lambda unit: _is_unit(unit, pair_count)))
    _require("units", len(stored) <= MAX_UNITS)
    places = [place for unit in stored for place in unit["pairs"]]
    _require("units", not stored or len(places) == len(set(places)) == pair_count)
    ids = [unit["id"] for unit in stored if "id" in unit]
    _require("units", all(matches(UNIT_ID, each) for each in ids) and len(set(ids)) == len(ids))
    kept: Any = [{name: unit[name] for name in ("title", "pairs", "id") if name in unit} for unit in stored]
    return list(kept)


def checked_options(stored: Any) -> Options:
    """An option that is absent came after the document was made, and takes its default."""
    _require("options", isinstance(stored, dict))
    options: Any = default_options()
    for option in OPTIONS:
        options[option.name] = stored.get(option.name, options[option.name])
        _require(option.name, option.allows(options[option.name]))
    checked: Options = options
    return checked


def is_math(math: Any) -> bool:
    return (
        isinstance(math, dict)
        and is_text(math.get("source"))
        and is_list(math.get("runs"), lambda run: is_tree(run, MATH_TAGS, MATH_ATTRIBUTES))
    )


def is_emoji(emoji: Any) -> bool:
    return is_text(emoji) and 0 < len(emoji) <= MAX_EMOJI_LENGTH


def _is_drawing(drawing: Any) -> bool:
    return (
        isinstance(drawing, dict)
        and is_text(drawing.get("name"))
        and is_list(drawing.get("shapes"), lambda run: is_tree(run, SVG_TAGS, SVG_ATTRIBUTES))
    )


def _is_deck(deck: Any) -> bool:
    if not (isinstance(deck, dict) and is_list(deck.get("labels"), is_text) and isinstance(deck.get("media"), list)):
        return False
    count = len(deck["labels"])
    return (
        is_list(deck.get("faces"), lambda face: face is None or _is_face(face, deck["media"]))
        and len(deck["faces"]) == count
        and is_list(deck.get("pairs"), lambda pair: is_list(pair, lambda face: is_place(face, count)))
        and len(deck["pairs"]) >= 2
        and all(len(pair) == 2 for pair in deck["pairs"])
    )


def _is_unit(unit: Any, pair_count: int) -> bool:
    return (
        isinstance(unit, dict)
        and is_text(unit.get("title"))
        and is_list(unit.get("pairs"), lambda place: is_place(place, pair_count))
        and len(unit["pairs"]) >= 2
    )


def _is_face(face: Any, media: list[Any]) -> bool:
    return (
        isinstance(face, dict)
        and isinstance(face.get("shows_label"), bool)
        and ("drawing" not in face or _is_drawing(face["drawing"]))
        and ("emoji" not in face or is_emoji(face["emoji"]))
        and ("math" not in face or is_math(face["math"]))
        and all(
            is_place(face[kind], len(media)) and is_media(media[face[kind]], kind)
            for kind in MEDIA_URLS
            if kind in face
        )
    )


def _is_locale(locale: Any) -> bool:
    return (
        is_table(locale, lambda name, value: is_text(value))
        and locale.get("direction") in ("ltr", "rtl")
        and matches(PLURALS, locale.get("plurals"))
        and len(locale.get("digits", "")) == 10
        and "decimal" in locale
    )


def _require(field: str, sound: bool) -> None:
    if not sound:
        raise DocumentError(DAMAGED, field)
