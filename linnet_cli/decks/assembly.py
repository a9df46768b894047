"""Pairs on their way to being a deck: several files or sheets are joined as units, and the whole is checked."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from game_py.document.limits import FEWEST_PAIRS, MAX_PICTURES, MAX_ROWS, MAX_SOUNDS, MAX_UNITS
from game_py.lists import joining
from game_py.lists.pair_checks import repeats_in_units, side_advice
from game_py.lists.rows import Note
from game_py.lists.units import settle_units
from game_py.schema import Unit
from linnet_cli.decks import wording
from linnet_cli.decks.mends import MendableError
from linnet_cli.decks.model import Deck, Pair
from linnet_cli.decks.origin import Origin, one_line, quoted
from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import ListOptions


@dataclass(frozen=True)
class RawDeck:
    deck: Deck  # With any number of pairs.
    origin: Origin
    places: list[str]  # Where each pair came from, such as "line 3".
    units: list[Unit]  # As the source has them, asked for or not.
    was_deck: bool = False  # Then its units need no asking for, and its reader has given what advice there is.
    skipped: int = 0  # Bad rows.

    @classmethod
    def of_deck(cls, deck: Deck, origin: Origin) -> "RawDeck":
        return cls(deck, origin, [f"pair {at + 1}" for at in range(len(deck.pairs))], deck.units, was_deck=True)

    def as_unit(self, title: str, unit_id: str | None = None) -> "RawDeck":
        unit: Unit = {"title": title, "pairs": list(range(len(self.deck.pairs)))}
        return replace(self, units=[unit | {"id": unit_id} if unit_id else unit])


def require_pairs(raw: RawDeck, options: ListOptions) -> None:
    pairs = raw.deck.pairs
    if len(pairs) < FEWEST_PAIRS:
        within = f" in rows {options.rows}" if options.rows else ""
        state = f"has only one pair{within}." if pairs else f"is empty of pairs{within}."
        error = raw.origin.error(" ".join([state, "Write at least two, one to a row.", *raw.deck.warnings]))
        raise MendableError(error, [{"separator": "words"}] if pairs and pairs[0][0] == pairs[0][1] else [])


def finished(raw: RawDeck, options: ListOptions) -> Deck:
    deck, notes = raw.deck, list(raw.deck.warnings)
    require_pairs(raw, options)
    units: list[Unit] = []
    if options.wants_units or raw.was_deck:
        if len(raw.units) > MAX_UNITS:
            raise wording.too_many_units(raw.origin)
        units, changes = settle_units(raw.units)
        deck = replace(deck, listed_units=[unit for unit in raw.units if unit["pairs"]])
        notes += wording.settled(changes)
    if not units:
        notes += wording.units_seen(raw.units, options.wants_units)
    if not raw.was_deck:
        notes += advise(deck.pairs, lambda number: raw.places[number - 1], units)
    return replace(deck, units=units, warnings=list(dict.fromkeys(notes)))


def advise(pairs: list[Pair], place: Callable[[int], str], units: list[Unit]) -> list[str]:
    """`place` says where a pair came from, given its number."""
    notes = []
    for note in repeats_in_units([[one.id, other.id] for one, other in pairs], units):
        values = {**note.values, "text": pairs[note.line - 1][note.values.get("side", 0)].label}
        if note.kind == "duplicate":
            values["earlier"] = place(note.values["earlier"])
        notes.append(Note(note.kind, note.line, **values))
    seen = set()
    for number, pair in enumerate(pairs, 1):
        for face in pair:
            if face.id not in seen:
                seen.add(face.id)
                notes += side_advice(number, face.as_side())
    return wording.advice(notes, place)


def joined(raw_decks: Iterable[RawDeck], origin: Origin) -> RawDeck:
    """They are read one at a time, so that too many are refused before the rest are read."""
    whole = Deck([])
    places: list[str] = []
    units: list[Unit] = []
    sayers: dict[str, list[str]] = {}  # Whose each note is.
    skipped = 0
    for raw in raw_decks:
        skipped += raw.skipped
        deck, name = raw.deck, one_line(raw.origin.name.removeprefix(origin.name + ": "))
        whole.languages = whole.languages or deck.languages
        whole.headings = whole.headings if whole.pairs else deck.headings
        is_turned = joining.is_turned(list(deck.languages or ()), list(whole.languages or ()))
        turning = ["Swapped the columns, to put the languages in the same order as before."] if is_turned else []
        for note in deck.warnings + turning:
            sayers.setdefault(note, []).append(name)
        units += [unit | {"pairs": [len(places) + at for at in unit["pairs"]]} for unit in raw.units]
        places += [f"{place} of {quoted(name)}" for place in raw.places]
        whole.pairs += [(other, one) if is_turned else (one, other) for one, other in deck.pairs]
        _take_details(whole, deck)
        if len(units) > MAX_UNITS:
            raise wording.too_many_units(origin)
        _check_size(whole.pairs, origin)
    whole.warnings = wording.of_several(sayers)
    return RawDeck(whole, origin, places, units, skipped=skipped)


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
