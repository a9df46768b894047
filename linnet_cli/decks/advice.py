"""Warnings about a deck that will play, but not as well as it could."""

import re
from collections import defaultdict

from rich.cells import cell_len

from linnet_cli.decks.model import Deck
from linnet_cli.decks.rows import quoted

LONGEST_FOR_PHONE = 40  # Letter widths that fit legibly on the smallest card of a 360px screen.
LONG_WORD = re.compile(r"[A-Za-zÀ-ӿ]{17,}")  # In scripts that put spaces between words.
MOST_OF_A_KIND = 5
CAMERA_NAME = re.compile(
    r"(img|image|dsc[nf]?|pxl|pic|pict|picture|photo|mvimg|gopr|dji|scan|screen ?shot|whatsapp image|untitled)"
    r"( ?(e|wa)?\d.*| \(\d+\))?|p?\d[\d ]{5,}|[\da-f ]{24,}",
    re.IGNORECASE,
)


def advise(deck: Deck, places: list[str]) -> list[str]:
    """`places` says where each pair came from."""
    return [
        warning
        for kind in (
            _duplicates(deck, places),
            _shared_faces(deck),
            _long_texts(deck),
            _long_words(deck),
            _mute_names(deck),
        )
        for warning in _first_few(kind)
    ]


def _first_few(warnings: list[str]) -> list[str]:
    if len(warnings) <= MOST_OF_A_KIND + 1:
        return warnings
    return [*warnings[:MOST_OF_A_KIND], f"There are {len(warnings) - MOST_OF_A_KIND:,} more like that."]


def _duplicates(deck: Deck, places: list[str]) -> list[str]:
    first_place: dict[frozenset[str], str] = {}
    warnings = []
    for (one, other), place in zip(deck.pairs, places, strict=True):
        earlier = first_place.setdefault(frozenset((one.id, other.id)), place)
        if earlier != place:
            warnings.append(f"{place} is a duplicate of {earlier} ({quoted(one.label)}). Both are dealt.")
    return warnings


def _shared_faces(deck: Deck) -> list[str]:
    partners = defaultdict(set)
    for one, other in deck.pairs:
        partners[one.id].add(other.id)
        partners[other.id].add(one.id)
    return [
        f"{quoted(face.label)} is a duplicate, with {len(partners[face.id])} different partners. Any of them matches."
        for face in deck.faces
        if len(partners[face.id]) > 1
    ]


def _long_texts(deck: Deck) -> list[str]:
    return [
        f"{quoted(face.label)} is too long to read easily on a phone. Keep it to {LONGEST_FOR_PHONE} letters."
        for face in deck.faces
        if face.picture is None and cell_len(face.label) > LONGEST_FOR_PHONE
    ]


def _long_words(deck: Deck) -> list[str]:
    return [
        f"{quoted(word[0])} is too long for one line on a phone, and will be broken. A space would choose the place."
        for face in deck.faces
        if face.picture is None and (word := LONG_WORD.search(face.label))
    ]


def _mute_names(deck: Deck) -> list[str]:
    return [
        f"The name {face.picture.name} tells a blind player nothing. Rename the file after what it shows."
        for face in deck.faces
        if face.picture and CAMERA_NAME.fullmatch(face.label)
    ]
