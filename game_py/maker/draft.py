"""A game in the making. Neither a draft nor a row ever changes: an edit makes another."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from game_py.document.choices import ACTIVITIES
from game_py.document.limits import FEWEST_PAIRS
from game_py.document.options import default_options
from game_py.lists.rows import tidy
from game_py.maker.ports import Kept
from game_py.maker.side_edits import finished, is_blank, is_plain, text_side
from game_py.schema import Media, Options, Side, Unit

Fact = TypeVar("Fact")

AUTOMATIC = ["language", "activities"]
FEWEST_ROWS = 3  # So that an empty table looks like one.


class DraftRow:
    """A pair; or, with a `title` and blank sides, the heading of a unit, which runs to the next heading."""

    made = 0

    def __init__(
        self,
        sides: list[Side],
        twin: bool = False,
        key: int = 0,
        title: str | None = None,
        unit_id: str = "",
        awaited: list[list[str]] | None = None,
    ) -> None:
        if not key:
            key = DraftRow.made = DraftRow.made + 1
        self.key = key  # The same for a row and its edits.
        self.sides = sides
        self.twin = twin  # Whether a blank second side stands for a copy of the first.
        self.title = title
        self.unit_id = unit_id  # A heading has one once a gradebook may know its unit.
        self.awaited = awaited  # For each side, the files that its list named, and that have not come yet.
        self.is_plain = is_plain(sides[0]) and is_plain(sides[1])
        self._pair: list[Side] | None = None
        self._facts: dict[str, Any] = {}

    def fact(self, name: str, work_out: Callable[[DraftRow], Fact]) -> Fact:
        """Worked out once, so that an edit to a long table costs one row's work."""
        if name not in self._facts:
            self._facts[name] = work_out(self)
        found: Fact = self._facts[name]
        return found

    def with_side(self, which: int, side: Side) -> DraftRow:
        sides = [side, self.sides[1]] if which == 0 else [self.sides[0], side]
        return DraftRow(sides, self.twin, self.key, awaited=self.awaited)

    def awaiting(self, names: list[list[str]]) -> DraftRow:
        return DraftRow(self.sides, self.twin, self.key, awaited=names if any(names) else None)

    def swapped(self) -> DraftRow:
        if self.mirrors() or self.title is not None:
            return self
        return DraftRow([self.sides[1], self.sides[0]], False, self.key, None, "", self.awaited and self.awaited[::-1])

    def is_heading(self) -> bool:
        return self.title is not None

    def is_blank(self) -> bool:
        return self.title is None and is_blank(self.sides[0]) and is_blank(self.sides[1])

    def mirrors(self) -> bool:
        return self.twin and is_blank(self.sides[1])

    def pair(self) -> list[Side]:
        """Empty until it has both sides."""
        if self._pair is None:
            self._pair = _pair(self)
        return self._pair

    def ids(self) -> list[str]:
        """Of its pair's sides."""
        return self.fact("ids", _ids)

    def files(self, kind: str) -> list[Media]:
        sides: Any = self.sides
        return [side[kind] for side in sides if kind in side]


class Draft:
    def __init__(
        self,
        rows: list[DraftRow],
        options: Options,
        kept: Kept | None = None,
        unchosen: list[str] | None = None,
        before_little_ones: dict[str, Any] | None = None,
    ) -> None:
        self.rows = rows
        self.options = options
        self.kept = kept
        self.unchosen = unchosen or []  # Those of AUTOMATIC that its author has left alone.
        self.before_little_ones = before_little_ones  # The options that its tick replaced.
        self._pairs: list[list[Side]] | None = None

    def with_rows(self, rows: list[DraftRow]) -> Draft:
        return Draft(with_room(rows), self.options, self.kept, self.unchosen, self.before_little_ones)

    def with_option(self, name: str, value: object) -> Draft:
        return self.with_options({name: value})

    def with_options(self, chosen: dict[str, Any]) -> Draft:
        options: Any = {**self.options, **chosen}
        unchosen = [name for name in self.unchosen if name not in chosen]
        return Draft(self.rows, options, self.kept, unchosen, self.before_little_ones)

    def following(self, language: str) -> Draft:
        """In the maker's language, unless its author has chosen the game's."""
        if "language" not in self.unchosen or language in ("", self.options["language"]):
            return self
        options = self.with_option("language", language).options
        return Draft(self.rows, options, self.kept, self.unchosen, self.before_little_ones)

    def activities(self) -> list[str]:
        """Until its author chooses, a game whose sides differ has them all, since it has something to teach."""
        if "activities" not in self.unchosen:
            return self.options["activities"]
        for row in self.rows:  # Not `pairs`, which would go through them all.
            if row.pair() and row.pair()[0] != row.pair()[1]:
                return list(ACTIVITIES)
        return []

    def has_units(self) -> bool:
        return any(row.title is not None for row in self.rows)

    def files(self, kind: str) -> list[Media]:
        return [file for row in self.rows if not row.is_plain for file in row.files(kind)]

    def pairs(self) -> list[list[Side]]:
        if self._pairs is None:
            self._pairs = [pair for pair in [row.pair() for row in self.rows] if pair]
        return self._pairs

    def units(self) -> list[Unit]:
        """As they are headed, whether or not they can be played. Pairs above the first heading have no title."""
        units: list[Unit] = [{"title": "", "pairs": []}]
        count = 0
        for row in self.rows:
            if row.title is not None:
                units.append({"title": tidy(row.title), "pairs": []})
            elif row.pair():
                units[-1]["pairs"].append(count)
                count += 1
        return units if len(units) > 1 and units[0]["pairs"] else units[1:]

    def with_unit_ids(self, ids: dict[int, str]) -> Draft:
        """`ids` are by the keys of their headings."""
        rows = [
            heading_row(row.title or "", row.key, ids[row.key]) if ids.get(row.key, row.unit_id) != row.unit_id else row
            for row in (self.rows if ids else [])
        ]
        return self.with_rows(rows) if rows and rows != self.rows else self

    def used_rows(self) -> list[DraftRow]:
        """Without the blank ones at the end."""
        end = len(self.rows)
        while end and self.rows[end - 1].is_blank():
            end -= 1
        return self.rows[:end]

    def unfinished(self) -> list[int]:
        """The places of the rows that have only one side, or too long a one."""
        return [place for place, row in enumerate(self.rows) if not (row.pair() or row.is_blank() or row.is_heading())]

    def built_in(self) -> str:
        """The name of the faces that an opened game came with, until it has pairs of its own."""
        return self.kept["deck_key"] if self.kept and self.kept["built_in"] and not self.pairs() else ""

    def is_playable(self) -> bool:
        return len(self.pairs()) >= FEWEST_PAIRS or bool(self.built_in())

    def is_blank(self) -> bool:
        return not (self.used_rows() or self.options["title"] or self.kept or self.options["card_back"])

    def first_change_from(self, other: Draft) -> int | None:
        """The place of the first row that differs."""
        for place, row in enumerate(self.rows):
            if place == len(other.rows) or row is not other.rows[place]:
                return place
        return None if len(self.rows) == len(other.rows) else len(self.rows) - 1

    def number_at(self, place: int) -> int:
        """As the table shows it, in which headings are not counted."""
        return len([row for row in self.rows[: place + 1] if row.title is None])

    def place_of(self, key: int) -> int | None:
        for place, row in enumerate(self.rows):
            if row.key == key:
                return place
        return None


def new_draft(language: str) -> Draft:
    options = default_options()
    options["language"] = language
    return Draft(with_room([]), options, None, AUTOMATIC)


def blank_row() -> DraftRow:
    return DraftRow([text_side(), text_side()])


def heading_row(title: str, key: int = 0, unit_id: str = "") -> DraftRow:
    return DraftRow([text_side(), text_side()], False, key, title, unit_id)


def rows_of(pairs: list[list[Side]], units: list[Unit] | None = None) -> list[DraftRow]:
    """With each unit's pairs under its heading."""
    rows = [DraftRow([one, text_side()], True) if one == other else DraftRow([one, other]) for one, other in pairs]
    return headed(rows, units or [])


def headed(rows: list[DraftRow], units: list[Unit]) -> list[DraftRow]:
    """Every row is in one of the units, if there are any."""
    parted = [
        [heading_row(unit["title"], 0, unit.get("id", "")), *[rows[place] for place in unit["pairs"]]] for unit in units
    ]
    return [row for part in parted for row in part] or rows


def with_room(rows: list[DraftRow]) -> list[DraftRow]:
    """There is always a blank row to type in next."""
    wanted = max(FEWEST_ROWS - len(rows), 0 if rows and rows[-1].is_blank() else 1)
    return rows + [blank_row() for _ in range(wanted)] if wanted else rows


def _pair(row: DraftRow) -> list[Side]:
    one = finished(row.sides[0])
    other = one if row.mirrors() else finished(row.sides[1])
    return [one, other] if one and other else []


def _ids(row: DraftRow) -> list[str]:
    from game_py.document.deck import side_id

    return [side_id(side) for side in row.pair()]
