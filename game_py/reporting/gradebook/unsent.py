"""A result that the LMS has yet to confirm, kept on the device for that pupil's next visit."""

from game_py.ports import Storage
from game_py.reporting.codes.digits import checksum
from game_py.reporting.gradebook.interactions import Interaction
from game_py.storage import StoredRecord, is_count


class Unsent:
    def __init__(self, device: Storage, pupil: str, item: str) -> None:
        """With no `pupil` nothing is kept, since the next visitor may be someone else."""
        self._stored = StoredRecord(device, f"unsent:{checksum(pupil)}:{checksum(item)}") if pupil else None
        stored = self._stored.read() if self._stored else {}
        is_whole = all(is_count(stored.get(name)) for name in ("score", "first")) and _are_lines(stored.get("lines"))
        self.score: int | None = min(stored["score"], 100) if is_whole else None
        self.first: int = stored["first"] if is_whole else 0  # The number that its first interaction took.
        self.lines: list[Interaction] = stored["lines"] if is_whole else []

    def keep(self, score: int, first: int, lines: list[Interaction]) -> None:
        if not self.lines:
            self.first = first
        self.score, self.lines = max(score, self.score or 0), self.lines + lines
        if self._stored:
            self._stored.write({"score": self.score, "first": self.first, "lines": self.lines})

    def clear(self) -> None:
        if self.score is not None:
            self.score, self.lines = None, []
            if self._stored:
                self._stored.clear()


def _are_lines(lines: object) -> bool:
    return isinstance(lines, list) and all(
        isinstance(line, list) and len(line) == 4 and all(isinstance(text, str) for text in line) for line in lines
    )
