"""Results that an LMS has yet to confirm, held for their pupil's next visit. docs/storage.md has the format."""

from game_py.plumbing import Pattern
from game_py.ports import Json, Storage
from game_py.reporting.codes.digits import checksum
from game_py.reporting.gradebook.interactions import Interaction
from game_py.schema import Document
from game_py.storage import StoredRecord, is_count

REVISION = Pattern("/content/[0-9]+/")  # Moodle's part of an address that changes with each upload.
LABELS_KEPT = 5
RESULTS_KEPT = 50


class Unsent:
    """One item's, in a record that has all of that pupil's. An item outlasts edits to its unit, and a new upload."""

    def __init__(
        self, device: Storage, tab: Storage, pupil: str, document: Document, path: str, unit: int | None
    ) -> None:
        """With no `pupil`, it is whoever this tab last saw, or else whoever it sees next."""
        seen, nameless = StoredRecord(tab, "pupil"), StoredRecord(tab, "unsent")
        if pupil:
            seen.write({"id": checksum(pupil)})
        known = seen.read().get("id")
        self._stored = StoredRecord(device, f"unsent:{known}") if is_count(known) else nameless
        self._deck, self._package = document["deck"], checksum(REVISION.replace(path, "/"))
        self._unit = unit
        self.is_saved = True  # Whether it would outlast this visit.
        if pupil:
            self._take_in(_results_in(nameless), nameless)
            for number, key in self._items(document):
                earlier = StoredRecord(device, f"unsent:{known}:{checksum(key + path)}")  # As 1.2 kept it.
                self._take_in(
                    [each for each in [{**earlier.read(), **self._about(number)}] if _is_whole(each)], earlier
                )
        own = self._own()
        self.score: int | None = min(own[0]["score"], 100) if own else None
        self.first: int | None = own[0]["first"] if own else None  # The number that its first interaction took, if any.
        self.lines: list[Interaction] = own[0]["lines"] if own else []

    def can_hold(self) -> bool:
        return self._stored.write({"results": _results_in(self._stored)})

    def waiting_units(self) -> list[str]:
        """The titles of this package's other units that have a result held. Only its own item can send each."""
        held = [each["unit"] for each in _results_in(self._stored) if self._is_of_package(each)]
        units = self._deck.get("units", [])
        return [unit["title"] for number, unit in enumerate(units) if unit["id"] in held and number != self._unit]

    def keep(self, score: int, first: int | None, lines: list[Interaction]) -> None:
        if not self.lines:
            self.first = first
        self.score, self.lines = max(score, self.score or 0), self.lines + lines
        self._write([{**self._about(self._unit), "score": self.score, "first": self.first, "lines": self.lines}])

    def clear(self) -> None:
        if self.score is not None:
            self.score, self.lines = None, []
            self._write([])

    def _items(self, document: Document) -> list[tuple[int | None, str]]:
        units = self._deck.get("units", [])
        return [(number, unit["key"]) for number, unit in enumerate(units)] or [(None, document["deck_key"])]

    def _about(self, unit: int | None) -> Json:
        """Some of its words tell it from another game that an LMS serves at the same address."""
        deck = self._deck
        places = range(len(deck["pairs"])) if unit is None else deck["units"][unit]["pairs"]
        labels = [deck["labels"][deck["pairs"][place][0]] for place in list(places)[:LABELS_KEPT]]
        return {"package": self._package, "unit": "" if unit is None else deck["units"][unit]["id"], "labels": labels}

    def _is_of_package(self, result: Json) -> bool:
        return result["package"] == self._package and any(label in self._deck["labels"] for label in result["labels"])

    def _own(self) -> list[Json]:
        """The best first."""
        unit = self._about(self._unit)["unit"]
        own = [each for each in _results_in(self._stored) if each["unit"] == unit and self._is_of_package(each)]
        return sorted(own, key=lambda each: -each["score"])

    def _take_in(self, results: list[Json], source: StoredRecord) -> None:
        if results and self._stored.write({"results": _results_in(self._stored) + results}):
            source.clear()

    def _write(self, own: list[Json]) -> None:
        replaced = self._own()
        others = [each for each in _results_in(self._stored) if each not in replaced]
        self.is_saved = self._stored.write({"results": (others + own)[-RESULTS_KEPT:]})


def _results_in(stored: StoredRecord) -> list[Json]:
    results = stored.read().get("results")
    return [each for each in results if _is_whole(each)] if isinstance(results, list) else []


def _is_whole(result: object) -> bool:
    if not (
        isinstance(result, dict) and isinstance(result.get("lines"), list) and isinstance(result.get("labels"), list)
    ):
        return False
    return (
        is_count(result.get("score"))
        and (result.get("first", "") is None or is_count(result.get("first")))
        and "package" in result
        and "unit" in result
        and all(
            isinstance(line, list) and len(line) == 4 and all(isinstance(text, str) for text in line)
            for line in result["lines"]
        )
    )
