"""One activity's sittings on one selection, as storage keeps them. docs/storage.md has the format."""

from game_py.ports import Json, Storage
from game_py.runner.sitting import DEALT, Sitting
from game_py.seeds import is_seed
from game_py.storage import StoredRecord, is_count

SITTINGS_KEPT = 8
RUNNERS_FIELDS = ("format", "earlier", "seed", "ticket", "turned", "ms", "day", "from", "kind", "ended")


class SavedSittings:
    """The last few. The record is the latest, and holds the rest under `earlier`."""

    def __init__(self, storage: Storage, key: str, frames: list[str], day: int, are_linked: bool) -> None:
        """`day` is 0, or for a daily game the date, after which its sittings have had their day."""
        self._stored = StoredRecord(storage, f"{key}:{frames[0]}")
        self._day = day
        self._are_linked = are_linked
        self._refused: list[Json] | None = None  # What storage could not hold, which lasts as long as the page.
        if not self._stored.read():
            by_position = StoredRecord(storage, f"{key}:{frames[1]}")
            if by_position.read() and self._stored.write(by_position.read()):
                by_position.clear()

    def load(self) -> list[Sitting]:
        """The latest first."""
        return [self._sitting_of(saved) for saved in self._read() if _is_whole(saved)]

    def save(self, sitting: Sitting) -> None:
        latest = {
            **sitting.setup,
            "seed": sitting.seed,
            "ticket": sitting.ticket,
            "turned": sitting.moves[:],
            "ms": sitting.elapsed_ms,
            "day": self._day,
            "from": sitting.opened_from,
        }
        if sitting.kind != DEALT:
            latest["kind"] = sitting.kind
        if sitting.ended_on:
            latest["ended"] = sitting.ended_on
        others = self._others(sitting)
        # Those that were only looked at make way first.
        kept = [saved for saved in others if saved["turned"]] + [saved for saved in others if not saved["turned"]]
        self._write([latest], kept[: SITTINGS_KEPT - 1])

    def has(self, sitting: Sitting) -> bool:
        """False once another tab has played on, dealt again or won."""
        return any(saved.get("ticket") == sitting.ticket and saved["turned"] == sitting.moves for saved in self._read())

    def drop(self, sitting: Sitting) -> None:
        """Another tab's stays, even if it began as this one."""
        self._write([], self._others(sitting))

    def _read(self) -> list[Json]:
        if self._refused is not None:
            return self._refused
        record = self._stored.read()
        earlier = record.pop("earlier", None)
        return [
            saved
            for saved in [record, *(earlier if isinstance(earlier, list) else [])]
            if isinstance(saved, dict) and saved.get("day") == self._day and isinstance(saved.get("turned"), list)
        ]

    def _write(self, latest: list[Json], others: list[Json]) -> None:
        self._refused = None if self._store(latest + others) else latest + others
        if self._refused is not None and not (latest and others and self._store(latest)):
            self._stored.clear()  # An older save would take the player back in time.
            self._store(others)

    def _store(self, sittings: list[Json]) -> bool:
        if not sittings:
            self._stored.clear()
            return True
        return self._stored.write(dict(sittings[0], earlier=sittings[1:]) if sittings[1:] else dict(sittings[0]))

    def _others(self, sitting: Sitting) -> list[Json]:
        """Less this one's earlier stages, and any from the same address that was never begun or has ended."""
        return [
            saved
            for saved in self._read()
            if (saved.get("ticket") != sitting.ticket or saved["turned"] != sitting.moves[: len(saved["turned"])])
            and ((saved["turned"] and "ended" not in saved) or saved.get("from") != sitting.opened_from)
        ]

    def _sitting_of(self, saved: Json) -> Sitting:
        setup = {name: saved[name] for name in saved if name not in RUNNERS_FIELDS}
        sitting = Sitting(saved["seed"], setup, saved.get("kind", DEALT))
        sitting.moves, sitting.elapsed_ms, sitting.ticket = saved["turned"][:], saved["ms"], saved["ticket"]
        sitting.ended_on = saved.get("ended", 0)
        if self._are_linked:
            sitting.opened_from = saved["from"] if is_seed(saved.get("from")) else saved["seed"]
        return sitting


def _is_whole(saved: Json) -> bool:
    counts = [saved.get("ticket"), saved.get("ms"), saved.get("ended", 0)]
    return is_seed(saved.get("seed")) and isinstance(saved.get("kind", DEALT), str) and all(map(is_count, counts))
