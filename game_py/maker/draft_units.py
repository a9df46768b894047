"""A draft's units as its game has them, each with the identity under which a gradebook keeps its marks."""

from game_py.document.deck import unit_ids
from game_py.document.limits import FEWEST_PAIRS
from game_py.lists.units import settle_units
from game_py.maker.draft import Draft, DraftRow, heading_row
from game_py.schema import Unit


def playable_units(draft: Draft) -> list[Unit]:
    return _with_headings(draft)[0]


def identified(draft: Draft) -> Draft:
    """With every unit's identity fixed, so that it no longer follows its title. One with no heading gets one."""
    units, headings = _with_headings(draft)
    if units and headings[0].key not in [row.key for row in draft.rows]:
        draft = draft.with_rows([headings[0], *draft.rows])
    return draft.with_unit_ids({headings[place].key: unit["id"] for place, unit in enumerate(units)})


def _with_headings(draft: Draft) -> tuple[list[Unit], list[DraftRow]]:
    units = settle_units(draft.units())[0] if draft.has_units() else []
    heading, above = heading_row(""), []  # For each pair.
    for row in draft.rows if units else []:
        if row.is_heading():
            heading = row
        elif row.pair():
            above.append(heading)
    # A unit may begin with a lone pair that has joined it, from under another heading.
    headings = [above[unit["pairs"][FEWEST_PAIRS - 1]] for unit in units]
    given = [row.unit_id for row in headings]
    for place, unit_id in enumerate(given):
        if unit_id and unit_id not in given[:place]:
            units[place]["id"] = unit_id
    for place, unit_id in enumerate(unit_ids(units)):
        units[place]["id"] = unit_id
    return units, headings
