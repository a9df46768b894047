"""Makes a deck's units fit to play, however they were given, and keeps each one's identity through an edit."""

from game_py.document.deck import unit_ids
from game_py.document.limits import FEWEST_PAIRS
from game_py.lists.rows import Note
from game_py.schema import Unit

LONGEST_TITLE = 100
TITLE_WEIGHT = 0.4  # Beside the share of cards that two units have in common.


def settle_units(units: list[Unit]) -> tuple[list[Unit], list[Note]]:
    """Each with enough pairs and a title of its own; or none, if fewer than two are left.

    The notes are "empty_unit", "small_unit" (joined), "untitled_unit" and "same_title" (renamed), each with a `title`.
    """
    notes = [Note("empty_unit", title=unit["title"]) for unit in units if not unit["pairs"]]
    kept: list[Unit] = []
    small: list[tuple[str, int]] = []  # Each title, and the unit that it joins.
    waiting: list[int] = []
    for unit in [each for each in units if each["pairs"]]:
        if len(unit["pairs"]) + len(waiting) >= FEWEST_PAIRS:
            kept.append({"title": _shortened(unit["title"]), "pairs": sorted(waiting + unit["pairs"])})
            if "id" in unit and unit["id"] not in [each.get("id") for each in kept]:
                kept[-1]["id"] = unit["id"]
            waiting = []
        elif kept:
            small.append((unit["title"], len(kept) - 1))
            kept[-1]["pairs"] = sorted(kept[-1]["pairs"] + unit["pairs"])
        else:
            small.append((unit["title"], 0))
            waiting = unit["pairs"]
    naming = _name_apart(kept)
    notes += [Note("small_unit", title=title, joined=kept[at]["title"]) for title, at in small if kept]
    return (kept, notes + naming) if len(kept) > 1 else ([], notes)


def id_from_title(title: str) -> str:
    """What a unit of that title has, if it was never given one."""
    return unit_ids([{"title": _shortened(title), "pairs": []}])[0]


def with_inherited_ids(
    units: list[Unit], id_pairs: list[list[str]], earlier: list[Unit], earlier_id_pairs: list[list[str]]
) -> list[Unit]:
    """Each takes the identity of the earlier unit that it is most like, by its cards and then by its title.

    Cards count for more, since titles such as "Week 2" move on to other units when one is put in before them.
    """
    ids, homes = unit_ids(earlier), _units_by_card(earlier, earlier_id_pairs)
    sizes = [len(_cards(unit, earlier_id_pairs)) for unit in earlier]
    matches = []
    for place, unit in enumerate(units):
        cards, shared = _cards(unit, id_pairs), [0] * len(earlier)
        for old in [old for card in cards for old in homes.get(card, [])]:
            shared[old] += 1
        for old, count in enumerate(shared):
            is_namesake = earlier[old]["title"] == unit["title"]
            if is_namesake or count * 2 > min(len(cards), sizes[old]):
                matches.append((-count / max(len(cards), sizes[old]) - TITLE_WEIGHT * is_namesake, place, old))
    heirs = [unit.copy() for unit in units]
    for heir in heirs:
        if heir.get("id") == id_from_title(heir["title"]):  # Nobody chose it.
            del heir["id"]
    taken = [heir["id"] for heir in heirs if "id" in heir]
    for _, place, old in sorted(matches):
        if "id" not in heirs[place] and ids[old] not in taken:
            heirs[place]["id"] = ids[old]
            taken.append(ids[old])
    return heirs


def _cards(unit: Unit, id_pairs: list[list[str]]) -> set[str]:
    return {side for place in unit["pairs"] for side in id_pairs[place]}


def _units_by_card(units: list[Unit], id_pairs: list[list[str]]) -> dict[str, list[int]]:
    homes: dict[str, list[int]] = {}
    for place, unit in enumerate(units):
        for card in _cards(unit, id_pairs):
            homes.setdefault(card, []).append(place)
    return homes


def _name_apart(units: list[Unit]) -> list[Note]:
    notes = []
    given = [unit["title"] for unit in units]
    for at, unit in enumerate(units):
        title = given[at] or str(at + 1)
        taken = [each["title"] for each in units[:at]]
        copy = 1
        unit["title"] = title
        while unit["title"] in taken or (unit["title"] != given[at] and unit["title"] in given):
            copy += 1
            unit["title"] = f"{title} ({copy})"
        if not given[at]:
            notes.append(Note("untitled_unit", title=unit["title"]))
        elif copy > 1:
            notes.append(Note("same_title", title=title, renamed=unit["title"]))
    return notes


def _shortened(title: str) -> str:
    words = title.split()
    line = " ".join(words)
    return line if len(line) <= LONGEST_TITLE else line[: LONGEST_TITLE - 1] + "…"
