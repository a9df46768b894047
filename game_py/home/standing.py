"""How a learner's games stand today: what she knows, what is due, and what is still to hand in."""

from game_py.home.games import Games, address_of, holds, replaced_ids, waiting_keys
from game_py.ports import Json, Storage
from game_py.progress.stored import Progress, Survey

# What an address may ask of a game as it opens, in its `go` field.
PRACTISE_DUE, HAND_IN = "due", "code"


class Standing:
    def __init__(self, storage: Storage, games: Games, today: int) -> None:
        self._today, self._all = today, games.all()
        self._places = games.places()
        self._progress = Progress(storage)
        self._progress.refresh()
        self._waiting = waiting_keys(storage)
        self._surveys: dict[str, Survey] = {}
        replaced = replaced_ids(self._all)
        self.games = [game for game in self._all if game["id"] not in replaced]  # The one opened last is last.

    def survey(self, games: list[Json]) -> Survey:
        """A pair that several have counts once."""
        name = "#" + "".join([game["id"] for game in games])
        if name not in self._surveys:
            pairs = ",".join([game["pairs"] for game in games])
            self._surveys[name] = self._progress.survey(pairs.split(",") if pairs else [], self._today)
        return self._surveys[name]

    def due_count(self) -> int:
        due: set[str] = set()
        for game in self._with_due():
            keys = game["pairs"].split(",")
            due.update([keys[index] for index in self.survey([game]).due])
        return len(due)

    def address(self, game: Json, errand: str = "") -> str:
        """Where she left off."""
        return address_of(game, self._places.get("#" + game["id"], ""), errand)

    def next_practice(self, but: str = "") -> str:
        """The address of the game that has waited longest with pairs due, or "". So each has its turn."""
        games = [game for game in self._with_due() if game["id"] != but]
        return address_of(games[0], "activity=practise", PRACTISE_DUE) if games else ""

    def hand_in_address(self, games: list[Json]) -> str:
        """Of one of these, or of an earlier edition, that has a quiz with no code. Or ""."""
        earlier = replaced_ids(games) if self._waiting else ""
        for game in games + [game for game in self._all if game["id"] in earlier]:
            if any(holds(game, key) for key in self._waiting):
                return self.address(game, HAND_IN)
        return ""

    def _with_due(self) -> list[Json]:
        return [game for game in self.games if game["practises"] and self.survey([game]).due]
