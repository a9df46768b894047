"""A round of match or quiz in progress, kept as its pairs and its moves. docs/storage.md has the format."""

from game_py.plumbing import Pattern

WRITTEN = Pattern(
    "^([a-z]+) ([0-9]{1,10}) ([0-9]{0,10}) ([0-9]{1,12}) ([0-9]+(?:,[0-9]+)*) ([0-9]+(?:,[0-9]+)*)? (.*)$"
)


class SavedRound:
    def __init__(self, kind: str, seed: int, opened_from: int | None, pairs: list[int], stamp: str) -> None:
        self.kind = kind
        self.seed = seed
        self.opened_from = opened_from  # The seed of the link that this run of deals began with.
        self.pairs = pairs  # Counted within their unit, so that a change to another unit leaves them right.
        self.stamp = stamp  # All else that it depends on. Under another, it is not resumed.
        self.moves: list[int] = []
        self.elapsed_ms = 0

    def slot(self) -> str:
        """Deals from links are saved apart, so that they leave the player's own alone."""
        return self.kind if self.opened_from is None else f"{self.kind}{self.seed}"

    def written(self) -> str:
        pairs, moves = [",".join([str(number) for number in numbers]) for numbers in (self.pairs, self.moves)]
        link = "" if self.opened_from is None else self.opened_from
        return f"{self.kind} {self.seed} {link} {self.elapsed_ms} {pairs} {moves} {self.stamp}"


def read_round(text: str) -> SavedRound | None:
    found = WRITTEN.search(text)
    if not found:
        return None
    saved = SavedRound(found[1], int(found[2]), int(found[3]) if found[3] else None, _numbers(found[5]), found[7])
    saved.moves, saved.elapsed_ms = _numbers(found[6]), int(found[4])
    return saved


def _numbers(text: str) -> list[int]:
    return [int(number) for number in text.split(",")] if text else []
