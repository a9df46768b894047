"""A deck as the packer holds it."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

from game_py.document.compose import built_in_pairs
from game_py.document.deck import side_id, storage_key
from game_py.schema import DeckConfig, Media, Side, Tree, Unit
from linnet_cli.shell import read_supplies


@dataclass(frozen=True)
class _File:
    name: str  # The file, as the list or folder names it.
    digest: str  # Of the original file, so that it outlasts a change of encoder.
    data_url: str

    @classmethod
    def of_media(cls, media: Media) -> Self:
        return cls(media["name"], media["digest"], media["url"])

    def as_media(self) -> Media:
        return {"name": self.name, "digest": self.digest, "url": self.data_url}


class Picture(_File):
    pass


class Sound(_File):
    pass


@dataclass(frozen=True)
class Math:
    source: str  # The whole cell, as typed.
    runs: list[Tree] = field(compare=False)  # Plain text, and a MathML tree for each formula.


@dataclass(frozen=True)
class Face:
    label: str  # What is spoken, and on a word card what is shown.
    drawing: str | None = None  # A built-in face's path in the shell.
    picture: Picture | None = None
    sound: Sound | None = None
    captioned: bool = False  # Whether the label is shown although there is a picture or a sound.
    math: Math | None = None  # Shown in place of the label.
    emoji: str | None = None  # In place of a picture.

    @classmethod
    def of_side(cls, side: Side) -> Self:
        picture = Picture.of_media(side["picture"]) if "picture" in side else None
        sound = Sound.of_media(side["sound"]) if "sound" in side else None
        math = Math(**side["math"]) if "math" in side else None
        drawing = side["drawing"]["name"] if "drawing" in side else None
        captioned = side["shows_label"] and bool(picture or sound or "emoji" in side)
        return cls(side["label"], drawing, picture, sound, captioned, math, side.get("emoji"))

    @property
    def shows_label(self) -> bool:
        return self.captioned or not (self.drawing or self.picture or self.sound or self.emoji)

    def as_side(self) -> Side:
        side: Side = {"label": self.label, "shows_label": self.shows_label}
        if self.drawing:
            side["drawing"] = {"name": self.drawing, "shapes": []}
        if self.picture:
            side["picture"] = self.picture.as_media()
        if self.emoji:
            side["emoji"] = self.emoji
        if self.sound:
            side["sound"] = self.sound.as_media()
        if self.math:
            side["math"] = {"source": self.math.source, "runs": self.math.runs}
        return side

    @cached_property
    def id(self) -> str:
        """Equal for faces that look and sound the same."""
        return side_id(self.as_side())


Pair = tuple[Face, Face]


@dataclass
class Deck:
    pairs: list[Pair]
    built_in_name: str | None = None
    warnings: list[str] = field(default_factory=list)
    languages: tuple[str, str] | None = None  # Each side's tag, where the file names them.
    headings: list[str] = field(default_factory=list)  # What its header calls the two sides, if anything.
    credits: list[str] = field(default_factory=list)  # Plain lines, for players to read.
    # What a game made elsewhere brings along. Each gives way to an option.
    title: str | None = None
    language: str | None = None
    accent: str | None = None  # As #rrggbb.
    card_back: Picture | None = None
    kept_key: str | None = None  # A packed game's storage key, which its cards alone may not give.
    units: list[Unit] = field(default_factory=list)  # If there are any, each pair is in exactly one.
    listed_units: list[Unit] = field(default_factory=list, compare=False)  # Before any that was too small was joined.
    inputs: list[Path] = field(default_factory=list, compare=False)  # Every file that was read.
    remarks: list[str] = field(default_factory=list, compare=False)  # For whoever packs it without seeing its pairs.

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
        return self.built_in_name or self.kept_key or storage_key([[one.id, other.id] for one, other in self.pairs])

    def config(self) -> DeckConfig:
        numbers = {face.id: number for number, face in enumerate(self.faces)}
        pairs = [[numbers[one.id], numbers[other.id]] for one, other in self.pairs]
        return {
            "labels": [face.label for face in self.faces],
            "pairs": pairs,
            "backs": 1 if all(one == other for one, other in pairs) else 2,
        }


def built_in_deck(name: str, face_names: dict[str, str]) -> Deck:
    faces = [Face.of_side(side) for side, _ in built_in_pairs(name, face_names, read_supplies())]
    return Deck([(face, face) for face in faces], built_in_name=name)
