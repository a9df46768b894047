"""The two editions."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Edition:
    name: str
    deck: str  # Built in.
    default_seed: int | str


CLASSIC = Edition("classic", "classic", 20261004)
PARLOUR = Edition("parlour", "expedition", "random")
EDITIONS = {edition.name: edition for edition in (CLASSIC, PARLOUR)}
