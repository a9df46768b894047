"""Pairs on their way to being a deck. Several stacks may be joined before the whole is checked."""

from dataclasses import dataclass, replace

from game_py.document.limits import FEWEST_PAIRS, MAX_UNITS
from game_py.lists.units import settle_units
from game_py.schema import Unit
from linnet_cli.decks import wording
from linnet_cli.decks.advice import advise
from linnet_cli.decks.model import Deck
from linnet_cli.decks.options import ListOptions
from linnet_cli.decks.origin import Origin


@dataclass(frozen=True)
class Stack:
    deck: Deck  # With any number of pairs.
    origin: Origin
    places: list[str]  # Where each pair came from, such as "line 3".
    units: list[Unit]  # As the source has them, asked for or not.
    was_deck: bool = False  # Then its units need no asking for, and its reader has given what advice there is.

    @classmethod
    def of_deck(cls, deck: Deck, origin: Origin) -> "Stack":
        return cls(deck, origin, [f"pair {at + 1}" for at in range(len(deck.pairs))], deck.units, was_deck=True)

    def as_unit(self, title: str) -> "Stack":
        return replace(self, units=[{"title": title, "pairs": list(range(len(self.deck.pairs)))}])


def finished(stack: Stack, options: ListOptions) -> Deck:
    deck, notes = stack.deck, list(stack.deck.warnings)
    if len(deck.pairs) < FEWEST_PAIRS:
        within = f" in rows {options.rows}" if options.rows else ""
        state = f"has only one pair{within}." if deck.pairs else f"is empty of pairs{within}."
        if deck.pairs and deck.pairs[0][0] == deck.pairs[0][1] and " " in deck.pairs[0][0].label:
            notes.insert(0, "--separator words makes each word of a line a card, and --row-separator ends each pair.")
        raise stack.origin.error(" ".join([state, "Write at least two, one to a row.", *notes]))
    units: list[Unit] = []
    if options.wants_units or stack.was_deck:
        if len(stack.units) > MAX_UNITS:
            raise wording.too_many_units(stack.origin)
        units, changes = settle_units(stack.units)
        notes += wording.settled(changes)
    if not units:
        notes += wording.units_seen(stack.units, options.wants_units)
    if not stack.was_deck:
        notes += advise(deck.pairs, lambda number: stack.places[number - 1], units)
    return replace(deck, units=units, warnings=list(dict.fromkeys(notes)))
