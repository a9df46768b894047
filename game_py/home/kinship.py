"""Tells a game's editions and units from its namesakes. No game carries an identity, so in doubt both stay."""

from game_py.plumbing import Pattern
from game_py.ports import Json

UNIT_TITLE = Pattern("^(.+) · (.+)$")  # As `publish.one_unit` writes it.
FEWEST_SHARED = 3


class Family:
    """A game, and those of its units that came as links of their own. She may have only the units."""

    def __init__(self, title: str, whole: Json | None) -> None:
        self.title = title
        self.whole = whole
        self.units: list[Json] = []

    @property
    def games(self) -> list[Json]:
        return self.units if self.whole is None else [self.whole, *self.units]


def is_edition(newer: Json, older: Json) -> bool:
    """It has the older's title, and all but a fifth of its pairs or all but one. A link would lose a file's media."""
    if newer["title"].lower() != older["title"].lower() or (newer["link"] and not older["link"]):
        return False
    own, others = set(newer["pairs"].split(",")), set(older["pairs"].split(","))
    shared = len([key for key in others if key in own])
    return 5 * shared >= 4 * len(others) or (shared >= FEWEST_SHARED and shared + 1 == len(others))


def families_of(games: list[Json]) -> list[Family]:
    """The one that was opened last is first."""
    families = [Family(game["name"], game) for game in games]
    with_units = [family for family in families if "," in family.games[0]["keys"]]
    gathered: list[Family] = []
    for alone in families:
        game = alone.games[0]
        named = [] if alone in with_units else UNIT_TITLE.search(game["title"])
        homes = [] if alone in with_units else _wholes_of(game, named[1] if named else "", with_units)
        homes = homes or [each for each in gathered if named and each.whole is None and each.title == named[1]]
        if homes:
            homes[0].units.append(game)
        elif named:
            gathered.append(Family(named[1], None))
            gathered[-1].units.append(game)
        else:
            gathered.append(alone)
    for family in gathered:
        if family.whole is None and len(family.units) == 1:
            family.title, family.whole, family.units = family.units[0]["name"], family.units[0], []
    return sorted(gathered, key=lambda family: -max([game["opened"] for game in family.games]))


def unit_name(game: Json) -> str:
    named = UNIT_TITLE.search(game["title"])
    return named[2] if named else str(game["name"])


def _wholes_of(game: Json, game_title: str, wholes: list[Family]) -> list[Family]:
    """Those that hold this very unit, or else the only one with the title that it names."""
    titled = [family for family in wholes if family.games[0]["title"] == game_title]
    holding = [family for family in titled if game["keys"] in family.games[0]["keys"].split(",")]
    return holding or (titled if game_title and len(titled) == 1 else [])
