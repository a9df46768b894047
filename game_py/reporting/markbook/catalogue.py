"""The decks and units that a book knows, and which of them a code was taken from."""

from __future__ import annotations

from typing import Any

from game_py.plumbing import from_json
from game_py.reporting.codes.code import fingerprint_of
from game_py.reporting.markbook.book import EDITION, WORDS, Book, as_key
from game_py.schema import Side

MOST_ORDERS = 2000  # Of units that are tried for a revision quiz whose edition is not known.
MOST_PAIRS_ADDED = 3  # By an edit to a deck with no units. More is another list.


class Word:
    def __init__(self, stored: list[Any], game: str) -> None:
        self.pair: list[Side] = [
            {"label": side, "shows_label": True} if isinstance(side, str) else side for side in stored
        ]
        self.game = game
        self.sides = [_side_key(side) for side in stored]
        self.key = "\n".join(sorted(self.sides))  # The same either way round, and with an emoji beside it.
        one, other = [side["label"] for side in self.pair]
        self.name = one if one == other else one + " = " + other


class DeckPart:
    """One edition of a deck or a unit. Its names are the latest that it was given."""

    def __init__(self, book: Book, key: str, order: int) -> None:
        self._book, self.key, self.order = book, key, order
        self.game = self.game_title = self.unit_title = ""
        self.original = key
        self.games: set[str] = set()  # All that have had it, and their titles.
        self.titles: set[str] = set()
        self.unit_ids: set[str] = set()
        self.beside: list[DeckPart] = []  # The deck and the units of its edition.
        self._stored: list[Any] | None = None
        self._words: list[Word] = []

    def stored(self) -> list[Any]:
        if self._stored is None:
            own = from_json(self._book.says(WORDS, self.key) or "[]")
            units = [unit for unit in self.beside[1:] if not own and self.beside[0] is self and unit is not self]
            self._stored = own or [pair for unit in units for pair in unit.stored()]
        return self._stored

    def words(self) -> list[Word]:
        self._words = self._words or [Word(pair, self.game) for pair in self.stored()]
        return self._words

    def sides(self) -> set[str]:
        return {_side_key(side) for pair in self.stored() for side in pair}


class Catalogue:
    def __init__(self, book: Book) -> None:
        self._parts: dict[str, DeckPart] = {}  # By source.
        self._editions: list[list[DeckPart]] = []
        self._revisions: dict[str, list[DeckPart]] = {}
        by_key: dict[str, DeckPart] = {}
        for _, _, text in sorted([(fact[2], fact[1], fact[3]) for fact in book.facts(EDITION)]):
            game, title, described = from_json(text)
            parts: list[DeckPart] = []
            title_key = as_key(title)
            for key, unit_id, unit_title, original in described:
                if "#" + key not in by_key:
                    by_key["#" + key] = self._parts[f"f{fingerprint_of([key])}"] = DeckPart(book, key, len(by_key))
                part = by_key["#" + key]
                part.game, part.game_title, part.unit_title, part.beside = game, title, unit_title, parts
                part.original = part.original if original == key else original
                part.games.add(game)
                part.titles.add(title_key)
                part.unit_ids.update([unit_id] if unit_id else [])
                parts.append(part)
            self._editions.append(parts)

    def parts_of(self, source: str) -> list[DeckPart]:
        """None, until that edition has been opened."""
        if "-" not in source:
            return [self._parts[source]] if source in self._parts else []
        if source not in self._revisions:
            fingerprint, *units = [int(number) for number in source[1:].split("-")]
            self._revisions[source] = self._revised(fingerprint, units)
        return self._revisions[source]

    def _revised(self, fingerprint: int, units: list[int]) -> list[DeckPart]:
        """By the units' numbers; or failing that, as they may stand now that some have been moved."""
        tries = [[parts[unit + 1] for unit in units] for parts in self._editions if max(units) + 1 < len(parts)]
        found = _with_fingerprint(tries, fingerprint)
        for parts in {parts[0].game: parts[1:] for parts in self._editions}.values():
            if not found:
                orders = _orders(units, len(parts))
                found = _with_fingerprint([[parts[unit] for unit in order] for order in orders], fingerprint)
        return found


def lineages(parts: list[DeckPart]) -> dict[str, str]:
    """By "#" and each one's key, a name that it shares with its own edits."""
    names, sides = list(range(len(parts))), [part.sides() for part in parts]
    holders: dict[str, list[int]] = {}
    for place, part in enumerate(parts):
        shared: dict[int, int] = {}
        for side in [*sides[place], "original " + part.original]:
            others = holders.setdefault(side, [])
            for other in others:
                shared[other] = shared.get(other, 0) + 1
            others.append(place)
        for other in shared:
            if _is_edit(part, parts[other], shared[other], [len(sides[place]), len(sides[other])]):
                old, new = names[place], names[other]
                names = [new if name == old else name for name in names]
    return {"#" + part.key: parts[names[place]].key for place, part in enumerate(parts)}


def _is_edit(one: DeckPart, other: DeckPart, shared: int, sizes: list[int]) -> bool:
    if one.original == other.original:
        return True
    if not (one.games & other.games or one.titles & other.titles):
        return False
    if one.unit_ids & other.unit_ids:
        return 2 * shared >= min(sizes)
    if other in one.beside[1:] and one in one.beside[1:]:  # Two units of one game, however alike.
        return False
    if not one.games & other.games:  # A title alone is weak evidence.
        return 2 * shared > max(sizes) and max(sizes) - shared <= max(2, max(sizes) // 10)
    return 2 * shared > max(sizes) and abs(len(one.stored()) - len(other.stored())) <= MOST_PAIRS_ADDED


def _side_key(side: Any) -> str:
    if isinstance(side, str):
        return "#" + as_key(side.lower())
    digest = side["picture"]["digest"] if "picture" in side and not side["shows_label"] else ""
    return "#" + (digest or as_key(side["label"].lower()))


def _with_fingerprint(tries: list[list[DeckPart]], fingerprint: int) -> list[DeckPart]:
    return next((parts for parts in tries if fingerprint_of([part.key for part in parts]) == fingerprint), [])


def _orders(units: list[int], count: int) -> list[list[int]]:
    """Every order of so many units, or if those are too many, what moving, adding or deleting one unit makes."""
    if count ** len(units) <= MOST_ORDERS:
        orders: list[list[int]] = [[]]
        for _ in units:
            orders = [[*order, unit] for order in orders for unit in range(count) if unit not in order]
        return orders
    size = len(units)
    orders = [
        [unit + by * (start <= at < end) for at, unit in enumerate(units)]
        for by in (1, -1)
        for start in range(size)
        for end in range(start + 1, size + 1)
    ]
    for at in range(size):
        for to in range(count):
            others = [unit - (unit > units[at]) for unit in units]
            orders.append([to if own == at else unit + (unit >= to) for own, unit in enumerate(others)])
    return [order for order in orders if min(order) >= 0 and max(order) < count][:MOST_ORDERS]
