"""The author's cards: from one deck, from several that are a unit each, or from a list of units."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple

from game_py.document.check import UNIT_ID
from game_py.document.values import is_text
from game_py.lists.units import id_from_title, settle_units
from game_py.publish.link.address import is_link
from linnet_cli.decks.assembly import RawDeck, finished, joined
from linnet_cli.decks.model import Deck
from linnet_cli.decks.origin import Origin
from linnet_cli.decks.read import DeckSource, read_raw_deck
from linnet_cli.decks.readers import detection
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import DECLARED, flag_of, nearest
from linnet_cli.options.keywords import File, Keywords, ListOptions
from linnet_cli.progress import Progress

LIST_OPTIONS = [each.name for each in fields(ListOptions)]
UNIT_KEYS = ["title", "id", "deck", "pairs", *LIST_OPTIONS]
UNIT_EXAMPLE = '{title = "Pets", deck = "pets.csv"}'


class UnitSource(NamedTuple):
    title: str | None
    deck: DeckSource
    options: ListOptions
    id: str | None = None


def own_deck(options: Keywords, language: str) -> Deck | None:
    if options.twins and not options.starter:
        raise LinnetError("--twins is for a starter. Name one, such as --starter animals.")
    if options.starter:
        from linnet_cli.sources.emoji import starter_deck

        if options.deck is not None or options.units:
            raise LinnetError("--starter is a deck of its own. Leave out --deck and --units, or --starter.")
        options = replace(options, deck=starter_deck(options.starter, language, options.twins))
    reading = _list_options(options)
    if not isinstance(options.units, bool):
        if options.deck is not None:
            raise LinnetError("There is both a deck and a list of units. Make the deck one of the units, or drop one.")
        if not options.units:
            raise LinnetError(f"The list of units is empty. Write each as {UNIT_EXAMPLE}.")
        units = [_listed_unit(number, unit, reading) for number, unit in enumerate(options.units, 1)]
        ids = [unit.id for unit in units]
        for number, unit_id in enumerate(ids, 1):
            if unit_id and ids.index(unit_id) + 1 != number:
                raise LinnetError(
                    f"Units {ids.index(unit_id) + 1} and {number} have the same id. Remove it from the new one."
                )
        return read_units(units, options.progress)
    if options.deck is None or isinstance(options.deck, Deck):
        for each in fields(reading):
            if each.name != "language" and getattr(reading, each.name) != each.default:
                raise LinnetError(f"{flag_of(each.name)} describes a word list. Name one with --deck.")
        return options.deck
    files = files_named(options.deck)
    if not files:
        source: Any = options.deck
        return read_deck(source, reading, progress=options.progress)
    if reading.wants_units and len(files) > 1:
        return read_units([UnitSource(None, file, reading) for file in files], options.progress)
    deck = read_deck(files[-1], reading, progress=options.progress)
    unused = [f"{file} was not used, only the last --deck. Add --units to make each a unit." for file in files[:-1]]
    return replace(deck, warnings=[*unused, *deck.warnings])


def read_deck(path: DeckSource, options: ListOptions | None = None, *, progress: Progress | None = None) -> Deck:
    """`path` may also be "-" for standard input, or pairs of strings or numbers.

    `progress` is told what is being prepared, how many are done, and how many there are.
    """
    options = options or ListOptions()
    return finished(_raw_deck(path, options, progress), options)


def read_units(sources: Iterable[UnitSource], progress: Progress | None = None) -> Deck:
    """One deck, with a unit for each source. One that is given no title and has units of its own keeps those."""

    def raw_decks() -> Iterator[RawDeck]:
        for title, source, options, unit_id in (UnitSource(*each) for each in sources):
            raw = _raw_deck(source, replace(options, units=True), progress)
            file = raw.origin.file
            name = title or raw.deck.title or (file.stem.replace("_", " ") if file else "")
            has_own = bool(raw.units if raw.was_deck or options.unit_column else settle_units(raw.units)[0])
            if title or unit_id or not has_own:
                yield raw.as_unit(name, unit_id)
            else:
                yield replace(raw, units=[unit | {"title": unit["title"] or name} for unit in raw.units])

    return finished(joined(raw_decks(), Origin("The deck", unit="pair")), ListOptions(units=True))


def _raw_deck(source: DeckSource, options: ListOptions, progress: Progress | None) -> RawDeck:
    if not isinstance(options, ListOptions):
        raise LinnetError(f'options takes a ListOptions, such as ListOptions(columns="1,2"), not {repr(options)[:60]}.')
    for name, value in vars(options).items():
        DECLARED[name].check(value)
    if not (isinstance(source, str | os.PathLike) and is_link(str(source))):
        return read_raw_deck(source, options, progress)
    from linnet_cli.decks.readers.packed_game import deck_of
    from linnet_cli.sources.link import open_link

    detection.check_options(Origin("The link"), detection.GAME, options)
    return RawDeck.of_deck(deck_of(open_link(str(source))), Origin("The link"))


def files_named(deck: object) -> list[File]:
    """From a list of paths. Anything else is one deck."""
    are_paths = isinstance(deck, list | tuple) and all(isinstance(each, str | os.PathLike) for each in deck)
    return list(deck) if are_paths and isinstance(deck, Sequence) else []


def _list_options(options: Keywords) -> ListOptions:
    given = {each.name: value for each in fields(ListOptions) if (value := getattr(options, each.name)) != each.default}
    if not isinstance(options.units, bool):
        del given["units"]
    return replace(options.list_options or ListOptions(), **given)


def _listed_unit(number: int, unit: object, reading: ListOptions) -> UnitSource:
    """A unit's own list options override the recipe's."""
    if not isinstance(unit, Mapping) or ("deck" in unit) == ("pairs" in unit):
        raise LinnetError(f"Unit {number} needs either a deck or pairs. Write it as {UNIT_EXAMPLE}.")
    given = {str(key).replace("-", "_"): value for key, value in unit.items()}
    for key, value in given.items():
        if key not in UNIT_KEYS:
            raise LinnetError(f"Unit {number} has no option {key!r}.{nearest(key, UNIT_KEYS, cutoff=0)}")
        if key != "id":
            DECLARED["deck" if key == "pairs" else key].check(value)
        elif not (is_text(value) and value.strip()):
            raise LinnetError(f"Unit {number} needs text for its id: its former title, or twelve digits in quotes.")
        elif not UNIT_ID.matches(value):
            given[key] = id_from_title(value)
    own = {name: value for name, value in given.items() if name in LIST_OPTIONS}
    return UnitSource(
        given.get("title"), given["deck" if "deck" in given else "pairs"], replace(reading, **own), given.get("id")
    )
