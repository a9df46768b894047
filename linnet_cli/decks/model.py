"""A deck as the packer holds it."""

import hashlib
import json
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property

from game_py.config import DeckConfig


@dataclass(frozen=True)
class Picture:
    name: str  # The file, as the list or folder names it.
    digest: str  # Of the original file, so that it outlasts a change of encoder.
    data_url: str


@dataclass(frozen=True)
class Face:
    label: str  # What is spoken, and on a word card what is shown.
    drawing: str | None = None  # A built-in face's path in the shell.
    picture: Picture | None = None

    @property
    def id(self) -> str:
        """Equal for faces that look the same."""
        if self.drawing:
            return f"drawing:{self.drawing}"
        if self.picture:
            return f"picture:{self.picture.digest}"
        return f"text:{unicodedata.normalize('NFC', self.label)}"


Pair = tuple[Face, Face]


@dataclass
class Deck:
    pairs: list[Pair]
    built_in_name: str | None = None
    warnings: list[str] = field(default_factory=list)

    @cached_property
    def faces(self) -> list[Face]:
        """Each distinct face once, in order of appearance."""
        distinct: dict[str, Face] = {}
        for pair in self.pairs:
            for face in pair:
                distinct.setdefault(face.id, face)
        return list(distinct.values())

    @property
    def key(self) -> str:
        """Names this deck in the player's storage."""
        return self.built_in_name or short_digest([[one.id, other.id] for one, other in self.pairs])

    def config(self) -> DeckConfig:
        numbers = {face.id: number for number, face in enumerate(self.faces)}
        pairs = [[numbers[one.id], numbers[other.id]] for one, other in self.pairs]
        return {
            "labels": [face.label for face in self.faces],
            "pairs": pairs,
            "backs": 1 if all(one == other for one, other in pairs) else 2,
        }


def short_digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
