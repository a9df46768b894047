"""The games that one learner has opened, each as the few facts that home shows and the way to open it again."""

from typing import Any

from game_py.home.kinship import is_edition
from game_py.home.quizzes import QuizStates
from game_py.plumbing import Pattern
from game_py.ports import Json, Storage
from game_py.progress.learner import Notes
from game_py.storage import StoredRecord, is_count

ID_AND_LINK = Pattern("[0-9a-f]{12}(?:game=[0-9A-Za-z.]+)?")
PLACE = Pattern("[0-9a-z=&,-]*")
KEY_WIDTH = 12
ROOM, ROOM_LETTERS = "linnet:room", 1000
EDITIONS_REMEMBERED = 100


class Games:
    """A game is a record that `facts.py` makes. Each change reads first, for other tabs."""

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
        """Whether the list is stored, with room for a little more."""
        self.is_saved = self.is_saved or self._stored.write(self._stored.read())
        has_room = self._storage.write(ROOM, {"for": " " * ROOM_LETTERS})
        self._storage.remove(ROOM)
        return self.is_saved and has_room

    def places(self) -> dict[str, str]:
        """Where she left off, as the fields of an address, by "#" and each game's id."""
        return {"#" + name: place for name, place in self._places.all() if PLACE.matches(place)}

    def note_place(self, game_id: str, place: str) -> None:
        if self._places.get(game_id) != place:
            self._places.put(game_id, place)

    def _write(self, games: list[Json], in_play: str = "") -> None:
        """An edition that has been replaced stays for as long as only it can give a quiz its code."""
        replaced = replaced_ids(games)
        waiting = QuizStates(self._storage).waiting if replaced else []
        kept = [game for game in games if game["id"] not in replaced or game["id"] == in_play or holds(game, waiting)]
        self.is_saved = self._stored.write({"games": kept})


def is_game(game: Any) -> bool:
    try:  # Only texts can be added to a text, and this is much the quickest way to ask.
        _ = "" + game["title"] + game["name"] + game["pairs"] + game["keys"] + game["earlier"]
        is_named = len(game["id"]) == KEY_WIDTH and ID_AND_LINK.matches("" + game["id"] + game["link"])
        return is_named and is_count(game["opened"]) and "practises" in game and "hands_in" in game
    except (KeyError, TypeError):
        return False


def replaced_ids(games: list[Json]) -> str:
    return "".join([game["earlier"] for game in games])


def holds(game: Json, quiz_keys: list[str]) -> bool:
    """Whether it can give any of those quizzes its code. One over several units has all their keys."""
    own = game["keys"]
    for key in quiz_keys if game["hands_in"] else []:
        if key[:KEY_WIDTH] in own and all(part in own.split(",") for part in key.split("+")):
            return True
    return False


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
