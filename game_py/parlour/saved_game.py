"""Games in progress, each kept as its seed and its moves, and brought back by replaying them."""

from collections.abc import Callable

from game_py.alarm import Alarm
from game_py.deal import Deck
from game_py.listener import Listener
from game_py.parlour.game import Game, Setup
from game_py.parlour.play import ParlourPlay
from game_py.parlour.settings import CHOICES
from game_py.parlour.stopwatch import Stopwatch
from game_py.ports import Clock, Json, Storage
from game_py.schema import ParlourConfig
from game_py.seeds import is_seed
from game_py.storage import StoredRecord, is_count
from game_py.table import Reveal

GAMES_KEPT = 8


class SavedGames:
    """The last few that nobody has ended. The record is the latest, and holds the rest under `earlier`."""

    def __init__(self, storage: Storage, config: ParlourConfig, kind: str, frame_name: str, day: int) -> None:
        """`day` is 0, or for a daily game the date, after which its save has had its day."""
        self._stored = StoredRecord(storage, f"{kind}:{config['deck_key']}:{config['options_key']}:{frame_name}")
        self._boards = config["boards"]
        self._modes = config.get("modes", CHOICES["mode"])
        self._day = day
        self._unsaved: list[Json] = []  # What storage refused, which lasts as long as the page.

    def save(self, game: Game, dealt_wide: bool | None, elapsed_ms: int) -> None:
        setup = game.setup
        latest = {
            "seed": setup.seed,
            "size": setup.size,
            "mode": setup.mode,
            "starter": setup.starter,
            "ticket": setup.ticket,
            "turned": game.turned[:],
            "wide": dealt_wide,
            "ms": elapsed_ms,
            "day": self._day,
            "from": setup.opened_from,
        }
        others = self._others(game)
        # Games that were only looked at make way first.
        kept = [saved for saved in others if saved["turned"]] + [saved for saved in others if not saved["turned"]]
        if not self._write([latest, *kept[: GAMES_KEPT - 1]]):
            self.drop(game)  # An older save would take the player back in time.
            self._unsaved = [latest]

    def has(self, game: Game) -> bool:
        """False once another tab has played on, dealt again or won."""
        kept = self._unsaved + self._read()
        return any(_is_stage_of(saved, game) and saved["turned"] == game.turned for saved in kept)

    def drop(self, game: Game) -> None:
        """Another tab's game stays, even if it began as this one."""
        others = self._others(game)
        self._stored.clear()
        if others:
            self._write(others)

    def load(self, deck: Deck, is_wanted: Callable[[Setup, bool | None], bool]) -> Game | None:
        for saved in self._unsaved + self._read():
            wide = None if saved.get("wide") is None else saved["wide"] is True
            setup = self._setup_of(saved)
            game = self._replay(deck, setup, saved["turned"]) if setup and is_wanted(setup, wide) else None
            if game is not None:
                game.resumed_at_ms, game.resumed_wide = saved["ms"], wide
                return game
        return None

    def _read(self) -> list[Json]:
        record = self._stored.read()
        earlier = record.get("earlier")
        return [
            saved
            for saved in [record, *(earlier if isinstance(earlier, list) else [])]
            if isinstance(saved, dict) and saved.get("day") == self._day and isinstance(saved.get("turned"), list)
        ]

    def _write(self, games: list[Json]) -> bool:
        for saved in games:
            saved.pop("earlier", None)
        return self._stored.write(dict(games[0], earlier=games[1:]) if len(games) > 1 else games[0])

    def _others(self, game: Game) -> list[Json]:
        """Less this game, and any from the same address in which no card was turned."""
        self._unsaved = []
        return [
            saved
            for saved in self._read()
            if not _is_stage_of(saved, game) and (saved["turned"] or saved.get("from") != game.setup.opened_from)
        ]

    def _setup_of(self, saved: Json) -> Setup | None:
        if (
            is_seed(saved.get("seed"))
            and saved.get("size") in list(self._boards)
            and saved.get("mode") in self._modes
            and all(is_count(saved.get(name)) for name in ("starter", "ticket", "ms"))
            and saved["starter"] <= (saved["mode"] != "solo")
        ):
            setup = Setup(saved["seed"], saved["size"], saved["mode"], saved["starter"], saved["ticket"])
            setup.opened_from = saved.get("from")
            return setup
        return None

    def _replay(self, deck: Deck, setup: Setup, turned: list[int]) -> Game | None:
        game = Game(deck, self._boards[setup.size]["pairs"], setup)
        for place, index in enumerate(turned):
            if not (is_count(index) and game.can_turn(index)):
                return None
            if game.showing and _was_refused(game, index, turned[place + 1 :]):
                game.refuse(index)
            else:
                game.turn(index)
            game.settle()
        return None if game.cleared else game


def _was_refused(game: Game, index: int, later: list[int]) -> bool:
    """Whether two cards that match only by their looks were turned again afterwards."""
    first = game.showing[0]
    one, other = game.cards[first].face, game.cards[index].face
    if other not in game.deck.partners[one] or not (first in later or index in later):
        return False
    return not any(sorted([row[0], row[1]]) == sorted([one, other]) for row in game.deck.pairs)


def _is_stage_of(saved: Json, game: Game) -> bool:
    return bool(saved.get("ticket") == game.setup.ticket and saved["turned"] == game.turned[: len(saved["turned"])])


class Saver(Listener):
    """Saves a game from the moment it is dealt until it is won or its player deals again."""

    games: SavedGames

    def __init__(self, play: ParlourPlay, clock: Clock, stopwatch: Stopwatch) -> None:
        self._play = play
        self._stopwatch = stopwatch
        self._alarm = Alarm(clock, self.save)
        self._is_due = False
        self.delay_ms = 0  # A page lets a turn be drawn before it is saved.

    def save(self) -> None:
        play = self._play
        self._alarm.cancel()
        self._is_due = False
        if not play.table.cleared:
            self.games.save(play.table, play.dealt_wide, self._stopwatch.read())

    def leave(self) -> None:
        """Keeps the time, but a tab that lay idle must not undo what another has played."""
        game = self._play.table
        if self._is_due or (game.turned and self.games.has(game)):
            self.save()

    def on_table(self, first: bool) -> None:
        self.save()

    def on_win(self) -> None:
        self._alarm.cancel()
        self._is_due = False
        self.games.drop(self._play.table)

    def on_turn(self, reveal: Reveal) -> None:
        if self.delay_ms and not self._play.table.cleared:
            self._is_due = True
            self._alarm.set(self.delay_ms)
        else:
            self.save()

    def on_change(self) -> None:
        if self._play.pauses:
            self.leave()
