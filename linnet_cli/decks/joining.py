"""Joins the sheets of a file, or several files, as the units of one deck."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game_py.document.limits import MAX_PICTURES, MAX_ROWS, MAX_SOUNDS, MAX_UNITS
from game_py.schema import Unit
from linnet_cli.decks import wording
from linnet_cli.decks.build import build_stack
from linnet_cli.decks.model import Deck, Pair
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.origin import Origin, one_line, quoted
from linnet_cli.decks.sheet import Sheet
from linnet_cli.decks.stack import Stack
from linnet_cli.errors import LinnetError
from linnet_cli.progress import Progress


def join_sheets(sheets: list[Sheet], origin: Origin, options: ListOptions, progress: Progress | None) -> Stack:
    """Each is a unit, unless a column names the units. Those of one title are one unit."""
    widths = [max((row.filled for row in sheet.table.rows), default=0) for sheet in sheets]
    is_remark = [width == 1 and sum(each > 1 for each in widths) > widths.count(1) for width in widths]

    def stacks() -> Iterator[Stack]:
        for sheet, left_out in zip(sheets, is_remark, strict=True):
            own = replace(sheet.origin, name=f"{sheet.origin.name}: {sheet.title}")
            if left_out:
                yield Stack(
                    Deck([], warnings=["Left it out, as it has one column and the rest have two."]), own, [], []
                )
            else:
                stack = build_stack(replace(sheet, origin=own), options, progress)
                yield stack if options.unit_column else stack.as_unit(sheet.title)

    whole = joined(stacks(), origin)
    merged: dict[str, list[int]] = {}
    for unit in whole.units:
        merged.setdefault(unit["title"], []).extend(unit["pairs"])
    units: list[Unit] = [{"title": title, "pairs": places} for title, places in merged.items()]
    return replace(whole, deck=replace(whole.deck, title=sheets[0].about.title), units=units)


def joined(stacks: Iterable[Stack], origin: Origin) -> Stack:
    """They are read one at a time, so that too many are refused before the rest are read."""
    whole = Deck([])
    places: list[str] = []
    units: list[Unit] = []
    sayers: dict[str, list[str]] = {}  # Whose each note is.
    for stack in stacks:
        deck, name = stack.deck, one_line(stack.origin.name.removeprefix(origin.name + ": "))
        whole.languages = whole.languages or deck.languages
        is_turned = deck.languages and deck.languages != whole.languages == deck.languages[::-1]
        turning = ["Swapped the columns, to put the languages in the same order as before."] if is_turned else []
        for note in deck.warnings + turning:
            sayers.setdefault(note, []).append(name)
        units += [{"title": unit["title"], "pairs": [len(places) + at for at in unit["pairs"]]} for unit in stack.units]
        places += [f"{place} of {quoted(name)}" for place in stack.places]
        whole.pairs += [(other, one) if is_turned else (one, other) for one, other in deck.pairs]
        _take_details(whole, deck)
        if len(units) > MAX_UNITS:
            raise wording.too_many_units(origin)
        _check_size(whole.pairs, origin)
    whole.warnings = wording.of_several(sayers)
    return Stack(whole, origin, places, units)


def _take_details(whole: Deck, deck: Deck) -> None:
    whole.credits = list(dict.fromkeys(whole.credits + deck.credits))
    whole.inputs = list(dict.fromkeys(whole.inputs + deck.inputs))
    whole.language = whole.language or deck.language
    whole.accent = whole.accent or deck.accent
    whole.card_back = whole.card_back or deck.card_back


def _check_size(pairs: list[Pair], origin: Origin) -> None:
    faces = [face for pair in pairs for face in pair]
    if any(face.drawing for face in faces):
        raise LinnetError("A built-in deck cannot be a unit. Leave out the game that has it.")
    for what, count, most in (
        ("rows", len(pairs), MAX_ROWS),
        ("pictures", len({face.picture.digest for face in faces if face.picture}), MAX_PICTURES),
        ("sounds", len({face.sound.digest for face in faces if face.sound}), MAX_SOUNDS),
    ):
        if count > most:
            raise origin.error(f"has more than {most:,} {what} in all its units. Split it into smaller decks.")
