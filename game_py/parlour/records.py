"""Best runs and tallies, for one deck."""

from game_py.ports import Storage
from game_py.storage import StoredRecord, is_count, section

TICKETS_KEPT = 20


class Records:
    def __init__(self, storage: Storage, deck_key: str) -> None:
        self._stored = StoredRecord(storage, "records:" + deck_key)

    def best(self, size: str) -> tuple[int, int] | None:
        """Moves and milliseconds, so that moves count first and time breaks a tie."""
        run = section(section(self._stored.read(), "bests"), size)
        if is_count(run.get("moves")) and run["moves"] > 0 and is_count(run.get("ms")):
            return run["moves"], run["ms"]
        return None

    def submit_run(self, size: str, moves: int, elapsed_ms: int) -> bool:
        """Whether it is a new best."""
        best = self.best(size)
        if best is not None and best <= (moves, elapsed_ms):
            return False
        record = self._stored.read()
        section(record, "bests")[size] = {"moves": moves, "ms": elapsed_ms}
        self._stored.write(record)
        return True

    def tally(self, mode: str) -> list[int]:
        """The first player's wins, the second's, and draws."""
        counts = section(self._stored.read(), "tallies").get(mode)
        if isinstance(counts, list) and len(counts) == 3 and all(is_count(count) for count in counts):
            return counts
        return [0, 0, 0]

    def count_game(self, mode: str, outcome: int, ticket: int) -> None:
        """Two tabs can resume and finish one game. Its ticket has it counted once."""
        counts, record = self.tally(mode), self._stored.read()
        counted = record["counted"] if isinstance(record.get("counted"), list) else []
        if ticket not in counted:
            counts[outcome] += 1
            section(record, "tallies")[mode] = counts
            record["counted"] = [*counted, ticket][-TICKETS_KEPT:]
            self._stored.write(record)

    def clear_bests(self) -> None:
        record = self._stored.read()
        record["bests"] = {}
        self._stored.write(record)

    def clear_tally(self, mode: str) -> None:
        record = self._stored.read()
        section(record, "tallies").pop(mode, None)
        self._stored.write(record)
