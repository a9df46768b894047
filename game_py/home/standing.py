"""How a learner's games stand today: what she knows, what is due, and what is still to hand in."""

from game_py.home.counts import Count, sifted_keys
from game_py.home.games import Games, address_of, holds, replaced_ids
from game_py.home.ports import Site
from game_py.home.quizzes import QuizStates
from game_py.ports import Json, Storage

# What an address may ask of a game as it opens, in its `go` field.
PRACTISE_DUE, HAND_IN = "due", "code"


class Standing:
    def __init__(self, storage: Storage, games: Games, today: int, site: Site) -> None:
        self._all, self._places = games.all(), games.places()
        self._overlaps = site.overlaps_with(sifted_keys(storage, today))
        self.quizzes = QuizStates(storage)
        replaced = replaced_ids(self._all)
        self.games = [game for game in self._all if game["id"] not in replaced]  # The one opened last is last.

    def count(self, games: list[Json]) -> Count:
        """A pair that several have counts once."""
        total, met, known, due = self._overlaps(",".join([game["pairs"] for game in games]))
        return Count(total, met, known, due)

    def due_count(self) -> int:
        return self.count([game for game in self.games if game["practises"]]).due

    def address(self, game: Json, errand: str = "") -> str:
        """Where she left off."""
        return address_of(game, self._places.get("#" + game["id"], ""), errand)

    def next_practice(self, but: str = "") -> str:
        """The address of the game that has waited longest with pairs due, or "". So each has its turn."""
        for game in self.games:
            if game["practises"] and game["id"] != but and self.count([game]).due:
                return address_of(game, "activity=practise", PRACTISE_DUE)
        return ""

    def hand_in_address(self, games: list[Json]) -> str:
        """Of one of these, or of an earlier edition, that has a quiz with no code. Or ""."""
        waiting = self.quizzes.waiting
        earlier = replaced_ids(games) if waiting else ""
        editions = [game for game in self._all if game["id"] in earlier] if earlier else []
        for game in games + editions if waiting else []:
            if holds(game, waiting):
                return self.address(game, HAND_IN)
        return ""
