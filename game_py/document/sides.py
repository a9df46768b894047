"""A card's side is its parts: text, a picture, a sound, in any mix."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.deal import partners_of
from game_py.plumbing import composed, short_digest

if TYPE_CHECKING:
    from game_py.document.schema import DeckConfig, Media, Side, StoredFace


def side_id(side: Side) -> str:
    """Equal for sides that look and sound the same. Storage keys depend on it."""
    parts = []
    if "drawing" in side:
        parts.append("drawing:" + side["drawing"]["name"])
    if "picture" in side:
        parts.append("picture:" + side["picture"]["digest"])
    if "sound" in side:
        parts.append("sound:" + side["sound"]["digest"])
    if "math" in side:
        parts.append("math:" + side["math"]["source"])
    elif side["shows_label"]:
        parts.append("text:" + composed(side["label"]))
    return "+".join(parts)


def storage_key(id_pairs: list[list[str]]) -> str:
    return short_digest(id_pairs)


def key_of(pairs: list[list[Side]]) -> str:
    return storage_key([[side_id(one), side_id(other)] for one, other in pairs])


def stored_deck(pairs: list[list[Side]]) -> DeckConfig:
    """With each face and each file once, numbered in order of appearance."""
    numbers: dict[str, int] = {}
    sides: list[Side] = []
    numbered = []
    for pair in pairs:
        ids = [side_id(side) for side in pair]
        for place in (0, 1):
            if ids[place] not in numbers:
                numbers[ids[place]] = len(sides)
                sides.append(pair[place])
        numbered.append([numbers[ids[0]], numbers[ids[1]]])
    files = _Files()
    return {
        "labels": [side["label"] for side in sides],
        "pairs": numbered,
        "backs": 1 if all(one == other for one, other in numbered) else 2,
        "partners": partners_of(len(sides), numbered),
        "faces": [_stored_face(side, files) for side in sides],
        "media": files.media,
    }


class _Files:
    def __init__(self) -> None:
        self.media: list[Media] = []
        self._places: dict[str, int] = {}

    def place_of(self, file: Media) -> int:
        key = "#" + file["digest"]
        if key not in self._places:
            self._places[key] = len(self.media)
            self.media.append(file)
        return self._places[key]


def _stored_face(side: Side, files: _Files) -> StoredFace | None:
    face: StoredFace = {"shows_label": side["shows_label"]}
    if "drawing" in side:
        face["drawing"] = side["drawing"]
    if "picture" in side:
        face["picture"] = files.place_of(side["picture"])
    if "sound" in side:
        face["sound"] = files.place_of(side["sound"])
    if "math" in side:
        face["math"] = side["math"]
    return face if len(face) > 1 else None
