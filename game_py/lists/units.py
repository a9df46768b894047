"""Makes a deck's units fit to play, however they were given."""

from game_py.document.limits import FEWEST_PAIRS
from game_py.lists.rows import Note
from game_py.schema import Unit

LONGEST_TITLE = 100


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
