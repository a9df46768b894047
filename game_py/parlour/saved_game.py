"""The game in progress, kept as its seed and its moves, and brought back by replaying them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.alarm import Alarm
from game_py.listener import Listener
from game_py.parlour.game import Game, Setup
from game_py.parlour.settings import CHOICES
from game_py.parlour.shelf import Shelf, is_count
from game_py.seeds import is_seed

if TYPE_CHECKING:
    from game_py.deal import Deck
    from game_py.document.schema import ParlourConfig
    from game_py.parlour.presenter import ParlourPresenter
    from game_py.ports import Json, Storage
    from game_py.table import Reveal


class Resumed:
    def __init__(self, game: Game, dealt_wide: bool | None) -> None:
        self.game = game
        self.dealt_wide = dealt_wide


class SavedGame:
    def __init__(self, storage: Storage, config: ParlourConfig, kind: str, frame_name: str, day: int) -> None:
        """`day` is 0, or for a daily game the date, after which its save has had its day."""
        self._shelf = Shelf(storage, f"{kind}:{config['deck_key']}:{config['options_key']}:{frame_name}")
        self._boards = config["boards"]
        self._modes = config.get("modes", CHOICES["mode"])
        self._day = day

    def save(self, game: Game, dealt_wide: bool | None, elapsed_ms: int) -> None:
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

    def is_of(self, game: Game) -> bool:
        """False once another tab has played on, dealt again or won."""
        record = self._shelf.read()
        return record.get("seed") == game.seed and record.get("turned") == game.turned

    def drop(self) -> None:
        self._shelf.clear()

    def load(self, deck: Deck) -> Resumed | None:
        record = self._shelf.read()
        game = self._replay(deck, record) if self._is_sound(record) else None
        if game is None:
            self.drop()
            return None
        game.resumed_at_ms = record["ms"]
        return Resumed(game, None if record.get("wide") is None else record["wide"] is True)

    def _is_sound(self, record: Json) -> bool:
        return (
            is_seed(record.get("seed"))
            and record.get("size") in list(self._boards)
            and record.get("mode") in self._modes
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


class Saver(Listener):
    """Saves a game from the moment it is dealt until it is won."""

    def __init__(self, presenter: ParlourPresenter) -> None:
        self._presenter = presenter
        self._alarm = Alarm(presenter.clock, self.save)
        self._is_due = False
        self.delay_ms = 0  # A page lets a turn be drawn before it is saved.

    def save(self) -> None:
        presenter = self._presenter
        self._alarm.cancel()
        self._is_due = False
        if not presenter.table.cleared:
            presenter.saved_game.save(presenter.table, presenter.dealt_wide, presenter.stopwatch.read())

    def leave(self) -> None:
        """Keeps the time, but a tab that lay idle must not undo what another has played."""
        game = self._presenter.table
        if self._is_due or (game.turned and self._presenter.saved_game.is_of(game)):
            self.save()

    def on_table(self, first: bool) -> None:
        self.save()

    def on_win(self) -> None:
        self._alarm.cancel()
        self._presenter.saved_game.drop()

    def on_turn(self, reveal: Reveal) -> None:
        if self.delay_ms and not self._presenter.table.cleared:
            self._is_due = True
            self._alarm.set(self.delay_ms)
        else:
            self.save()

    def on_change(self) -> None:
        if self._presenter.pauses:
            self.leave()
