"""A pupil's storage, as the one string that an LMS keeps between visits. Pupils share browsers."""

from collections.abc import Callable

from game_py.plumbing import from_json, to_json
from game_py.ports import Json
from game_py.storage import is_count, section

FORMAT = 1
MOST_LETTERS = 4096
SPARE_LETTERS = 16  # So that a best score always fits.
PROGRESS = "progress"
PAIRS_REMEMBERED = 150  # Of progress, at 20 letters each. The rest is for settings and unfinished games.


class SuspendedStorage:
    def __init__(self, text: str, game_key: str, on_change: Callable[[], None]) -> None:
        """A package may be replaced. Of what the old one kept, the best score and progress stay."""
        found = from_json(text)
        stored = found if isinstance(found, dict) and found.get("format") == FORMAT else {}
        shelves = section(stored, "shelves")
        if stored.get("game") != game_key:
            shelves = {kind: shelves[kind] for kind in shelves if kind == PROGRESS}
        self.best: int | None = stored["best"] if is_count(stored.get("best")) and stored["best"] <= 100 else None
        self._game_key = game_key
        self._shelves: Json = shelves
        self._on_change = on_change

    def as_text(self) -> str:
        return self._text_with(self._shelves)

    def read(self, key: str) -> object:
        return from_json(to_json(self._shelves.get(_kind_of(key))))  # A copy, since callers change what they read.

    def write(self, key: str, value: Json) -> bool:
        shelves = dict(self._shelves)
        shelves[_kind_of(key)] = from_json(to_json(value))
        while len(self._text_with(shelves)) > MOST_LETTERS - SPARE_LETTERS:
            others = [kind for kind in shelves if kind != PROGRESS]
            if _kind_of(key) != PROGRESS or not others:
                return False
            del shelves[max(others, key=lambda kind: len(to_json(shelves[kind])))]  # A saved game makes way.
        self._shelves = shelves
        self._on_change()
        return True

    def remove(self, key: str) -> None:
        if self._shelves.pop(_kind_of(key), None) is not None:
            self._on_change()

    def names(self) -> list[str]:
        """The package's one deck stands for whichever it was."""
        return [
            f"linnet:{kind}:{self._game_key}" for kind in self._shelves if kind.endswith(("game", "linked", "records"))
        ]

    def _text_with(self, shelves: Json) -> str:
        return to_json({"format": FORMAT, "best": self.best, "game": self._game_key, "shelves": shelves})


def _kind_of(key: str) -> str:
    """`game` for linnet:game:deck:options:frame. The frame must go: an LMS may use another one next time."""
    return key.split(":")[1]
