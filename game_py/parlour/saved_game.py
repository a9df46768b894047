"""The game in progress, kept as its seed and its moves, and brought back by replaying them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.parlour.game import Game, Setup
from game_py.parlour.settings import CHOICES
from game_py.parlour.shelf import Shelf, is_count
from game_py.seeds import is_seed

if TYPE_CHECKING:
    from game_py.config import ParlourConfig
    from game_py.deal import Deck
    from game_py.ports import Json, Storage


class Resumed:
    def __init__(self, game: Game, dealt_wide: bool, elapsed_ms: int) -> None:
        self.game = game
        self.dealt_wide = dealt_wide
        self.elapsed_ms = elapsed_ms


class SavedGame:
    def __init__(self, storage: Storage, config: ParlourConfig, frame_name: str, day: int) -> None:
        """`day` is 0, or for a daily game the date, after which its save has had its day."""
        self._shelf = Shelf(storage, f"game:{config['deck_key']}:{config['options_key']}:{frame_name}")
        self._boards = config["boards"]
        self._day = day

    def save(self, game: Game, dealt_wide: bool, elapsed_ms: int) -> None:
        setup = game.setup
        record = {
            "seed": setup.seed,
            "size": setup.size,
            "mode": setup.mode,
            "starter": setup.starter,
            "ticket": setup.ticket,
            "turned": game.turned,
            "wide": dealt_wide,
            "ms": elapsed_ms,
            "day": self._day,
        }
        if not self._shelf.write(record):
            self.drop()  # An older save would take the player back in time.

    def drop(self) -> None:
        self._shelf.clear()

    def load(self, deck: Deck) -> Resumed | None:
        record = self._shelf.read()
        game = self._replay(deck, record) if self._is_sound(record) else None
        if game is None:
            self.drop()
            return None
        return Resumed(game, record.get("wide") is True, record["ms"])

    def _is_sound(self, record: Json) -> bool:
        return (
            is_seed(record.get("seed"))
            and record.get("size") in list(self._boards)
            and record.get("mode") in CHOICES["mode"]
            and all(is_count(record.get(name)) for name in ("starter", "ticket", "ms"))
            and record["starter"] <= (record["mode"] != "solo")
            and isinstance(record.get("turned"), list)
            and record.get("day") == self._day
        )

    def _replay(self, deck: Deck, record: Json) -> Game | None:
        setup = Setup(record["seed"], record["size"], record["mode"], record["starter"], record["ticket"])
        game = Game(deck, self._boards[setup.size]["pairs"], setup)
        for index in record["turned"]:
            if not (is_count(index) and game.can_turn(index)):
                return None
            game.turn(index)
            game.settle()
        return None if game.cleared else game
