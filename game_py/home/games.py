"""The games that one learner has opened, each as the few facts that home shows and the way to open it again."""

from game_py.home.kinship import is_edition
from game_py.plumbing import Pattern
from game_py.ports import Json, Storage
from game_py.progress.learner import Notes
from game_py.reporting.codes.kept_quizzes import KeptQuizzes
from game_py.storage import StoredRecord, is_count

ID = Pattern("[0-9a-f]{12}")
LINK = Pattern("(?:game=[0-9A-Za-z.]+)?")
PLACE = Pattern("[0-9a-z=&,-]*")
TEXTS = ("id", "title", "name", "link", "pairs", "keys", "earlier")
EDITIONS_REMEMBERED = 100


class Games:
    """A game is a record with the texts above, `practises` and `opened`. Each change reads first, for other tabs."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._stored = StoredRecord(storage, "games")
        self._places = Notes(storage, "places")
        self.is_saved = True  # Whether the last change was.

    def all(self) -> list[Json]:
        """The one that was opened last is last. Some may be editions that another has replaced."""
        games = self._stored.read().get("games")
        return [game for game in games if is_game(game)] if isinstance(games, list) else []

    def find(self, game_id: str) -> Json | None:
        return next((game for game in self.all() if game["id"] == game_id), None)

    def note_opened(self, game: Json, minute: int) -> None:
        games = self.all()
        latest = max([minute, *[each["opened"] + 1 for each in games[-1:]]])  # A clock may have been put back.
        self._write(_with(games, dict(game, opened=latest)), game["id"])

    def merge(self, others: list[Json]) -> None:
        """With another device's, or with those that were just removed."""
        merged: list[Json] = []
        for game in sorted(self.all() + [game for game in others if is_game(game)], key=lambda game: game["opened"]):
            merged = _with(merged, game)
        self._write(merged)

    def remove(self, ids: list[str]) -> list[Json]:
        """Those, and their earlier editions. What she has learnt in them stays."""
        games = self.all()
        earlier = "".join([game["earlier"] for game in games if game["id"] in ids])
        gone = [game for game in games if game["id"] in ids or game["id"] in earlier]
        self._write([game for game in games if game not in gone])
        return gone

    def can_save(self) -> bool:
        return self._stored.write(self._stored.read())

    def places(self) -> dict[str, str]:
        """Where she left off, as the fields of an address, by "#" and each game's id."""
        return {"#" + name: place for name, place in self._places.all() if PLACE.matches(place)}

    def note_place(self, game_id: str, place: str) -> None:
        if self._places.get(game_id) != place:
            self._places.put(game_id, place)

    def _write(self, games: list[Json], in_play: str = "") -> None:
        """An edition that has been replaced stays for as long as only it can give a quiz its code."""
        replaced = replaced_ids(games)
        waiting = waiting_keys(self._storage) if replaced else []
        kept = [
            game
            for game in games
            if game["id"] not in replaced or game["id"] == in_play or any(holds(game, key) for key in waiting)
        ]
        self.is_saved = self._stored.write({"games": kept})


def is_game(game: object) -> bool:
    return (
        isinstance(game, dict)
        and all(isinstance(game.get(name), str) for name in TEXTS)
        and ID.matches(game["id"])
        and LINK.matches(game["link"])
        and is_count(game.get("opened"))
        and "practises" in game
    )


def replaced_ids(games: list[Json]) -> str:
    return "".join([game["earlier"] for game in games])


def waiting_keys(storage: Storage) -> list[str]:
    """Of the decks and units whose latest quiz has no code yet, with the one that 1.2 kept."""
    latest = {"#" + quiz["key"]: quiz for quiz in KeptQuizzes(storage).all()}
    earlier = StoredRecord(storage, "hand-in").read().get("quiz")
    keys = [quiz["key"] for quiz in latest.values() if not quiz["code"]]
    return [*keys, earlier["key"]] if isinstance(earlier, dict) and isinstance(earlier.get("key"), str) else keys


def holds(game: Json, quiz_key: str) -> bool:
    """Whether it can give that quiz its code."""
    return bool(game.get("hands_in")) and all(key in game["keys"].split(",") for key in quiz_key.split("+"))


def address_of(game: Json, place: str, errand: str) -> str:
    fields = [place, errand and "go=" + errand, game["link"] or "file=" + game["id"]]
    return "#" + "&".join([field for field in fields if field])


def _with(games: list[Json], game: Json) -> list[Json]:
    """No game says when it was made, so the newer edition is the one that she met later."""
    others = [each for each in games if each["id"] != game["id"]]
    replaced = replaced_ids(others)
    if game["id"] in replaced:
        return [*others, dict(game, earlier="")]
    older = [each for each in others if each["id"] not in replaced and is_edition(game, each)]
    known = [each for each in games if each["id"] == game["id"]]
    ids = replaced_ids([*known, game, *older]).split(",") + [each["id"] for each in older]
    distinct = [each for place, each in enumerate(ids) if each not in ["", game["id"], *ids[:place]]]
    return [*others, dict(game, earlier="".join([each + "," for each in distinct[-EDITIONS_REMEMBERED:]]))]
