"""The table's presenter, extended with time, turns, records and saving."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.alarm import Alarm
from game_py.parlour.commentary import Commentary
from game_py.parlour.game import Game, Setup
from game_py.parlour.records import Records
from game_py.parlour.saved_game import SavedGame
from game_py.parlour.scoreboard import Scoreboard
from game_py.parlour.settings import Settings
from game_py.parlour.stopwatch import Stopwatch
from game_py.presenter import Presenter
from game_py.rules import ENDS_MISS
from game_py.seeds import DAILY, address_field, address_seed, next_seed

if TYPE_CHECKING:
    from collections.abc import Callable

    from game_py.config import ParlourConfig
    from game_py.ports import Clock, Json, ParlourHost, ParlourScreen, Storage
    from game_py.table import Reveal

RESULT_GUARD_MS = 600  # The tap that cleared the board must not wipe the result.
COMPUTER_PACE_MS = 900


class ParlourPresenter(Presenter):
    table: Game
    host: ParlourHost

    def __init__(
        self, config: ParlourConfig, screen: ParlourScreen, clock: Clock, host: ParlourHost, storage: Storage
    ) -> None:
        super().__init__(config, screen, clock, host)
        self.boards = config["boards"]
        self.settings = Settings(storage, config)
        self.records = Records(storage, config["deck_key"])
        self.commentary = Commentary(self.words, self.boards)
        self.after_deal: Callable[[], None] = lambda: None
        day = clock.today() if config["seed"] == DAILY else 0
        self._saved_game = SavedGame(storage, config, host.frame_name(), day)
        self._scoreboard = Scoreboard(screen, self.words, self.commentary, config["lists_pairs"])
        self._stopwatch = Stopwatch(clock, self._scoreboard.draw_clock)
        self._computer_alarm = Alarm(clock, self._computer_turns)
        self._packed_size = config["settings"]["size"]
        self._pauses: list[str] = []
        self._cleared_at = 0
        self._last_starter = 1
        self._address_has_seed = False

    # Intents

    def deal(self, seed: int) -> None:
        self._stopwatch.stop_at(0)
        super().deal(seed)
        self._save()
        self._scoreboard.draw_result(self.table)
        if self._address_has_seed:
            # Otherwise a reload would find another seed there, and leave this game for it.
            self.host.rewrite_address(self.link_fragment())
        self.after_deal()

    def tap(self, index: int, doubled: bool = False) -> None:
        if self.table.cleared:
            self.tap_felt()
        else:
            super().tap(index, doubled)

    def tap_felt(self) -> None:
        """A tap or Enter on no card in particular."""
        if self.table.in_miss:
            self._end_miss()
        elif self.table.cleared and self.clock.now() - self._cleared_at >= RESULT_GUARD_MS:
            self.restart()

    def shortcut(self) -> None:
        """N or R."""
        if self.settings.values["shortcuts"] == "on" and "sheet" not in self._pauses:
            self.restart()

    def follow_address(self, fragment: str) -> None:
        self._read_address(fragment)
        super().follow_address(fragment)

    def pause(self, reason: str, paused: bool) -> None:
        """The clock and the computer wait for as long as any reason holds."""
        self._pauses = [other for other in self._pauses if other != reason] + ([reason] if paused else [])
        self._changed()
        if self.table.turned:
            self._save()

    def choose(self, name: str, value: str) -> None:
        if value == self.settings.values[name]:
            return
        self.settings.choose(name, value)
        if name in ("mode", "size"):
            self._last_starter = 1
            self.deal(next_seed(self.table.seed))
        elif name == "first" and not self.table.turned:
            self._last_starter = 1
            self.deal(self.table.seed)
        elif name == "miss" and self.table.in_miss:
            self._time_miss()
            self._changed()

    def link_fragment(self) -> str:
        return f"#seed={self.table.seed}&size={self.table.setup.size}"

    # The table's own steps, extended

    def _open_first_table(self, fragment: str) -> None:
        self._read_address(fragment)
        resumed = self._saved_game.load(self.deck)
        if resumed is None or not self._address_allows(fragment, resumed.game.setup):
            self._stopwatch.stop_at(0)
            super()._open_first_table(fragment)
            return
        setup = resumed.game.setup
        self.settings.use("mode", setup.mode)
        self.settings.use("size", setup.size)
        self._last_starter = setup.starter
        self._stopwatch.stop_at(resumed.elapsed_ms)
        self._set_table(resumed.game, resumed.dealt_wide)

    def _new_table(self, seed: int) -> Game:
        chosen = self.settings.values
        starter = 1 - self._last_starter if chosen["first"] == "alternate" else int(chosen["first"]) - 1
        self._last_starter = 0 if chosen["mode"] == "solo" else starter
        setup = Setup(seed, chosen["size"], chosen["mode"], self._last_starter, self.host.random_seed())
        return Game(self.deck, self.boards[setup.size]["pairs"], setup)

    def _turn(self, index: int) -> None:
        super()._turn(index)
        self._save()

    def _is_persons_turn(self) -> bool:
        return not self.table.is_computer(self.table.player)

    def _time_miss(self) -> None:
        if self.settings.values["miss"] == "held":
            self._miss_alarm.cancel()
        else:
            super()._time_miss()

    def _finish(self) -> None:
        game = self.table
        self._cleared_at = self.clock.now()
        self._stopwatch.run(False)
        self._saved_game.drop()
        if game.solo:
            game.new_best = self.records.submit_run(game.setup.size, game.moves, self._stopwatch.read())
        else:
            self.records.count_game(game.setup.mode, game.leader(), game.setup.ticket)
        self._scoreboard.draw_result(game)

    def _changed(self) -> None:
        game = self.table
        self._scoreboard.draw(game, self._awaits_tap())
        self._stopwatch.run(bool(game.turned) and not game.cleared and not self._pauses)
        if self._is_persons_turn() or self._pauses or game.in_miss or game.cleared:
            self._computer_alarm.cancel()
        else:
            self._computer_alarm.set(COMPUTER_PACE_MS)

    def _describe_deal(self) -> str:
        return self.commentary.deal(self.table)

    def _describe(self, reveal: Reveal) -> str:
        said = self.commentary.reveal(self.table, reveal, self.grid.places[reveal.index])
        return said + " " + self.words.say("choose_to_go_on") if self._awaits_tap() else said

    def _result(self) -> Json:
        game, result = self.table, super()._result()
        result.update(mode=game.setup.mode, size=game.setup.size)
        if game.solo:
            result.update(seconds=self._stopwatch.read() // 1000, slips=game.review.slips, lucky=game.review.lucky)
        else:
            result["scores"] = game.scores
        return result

    # Its own steps

    def _save(self) -> None:
        if not self.table.cleared:
            self._saved_game.save(self.table, bool(self._dealt_wide), self._stopwatch.read())

    def _awaits_tap(self) -> bool:
        """Whether play has stopped until someone taps, which would otherwise look like a fault."""
        game = self.table
        return game.in_miss and game.rules.tap_in_miss == ENDS_MISS and self.settings.values["miss"] == "held"

    def _computer_turns(self) -> None:
        self._turn(self.table.computer.choose(self.settings.values["strength"]))

    def _read_address(self, fragment: str) -> None:
        self._address_has_seed = address_seed(fragment) is not None
        if self._address_has_seed:
            self.settings.use("size", self._packed_size)  # Not the player's own, so that all get one deal.
            self.settings.use("size", address_field(fragment, "size"))

    def _address_allows(self, fragment: str, saved: Setup) -> bool:
        """A saved game gives way to a link to another deal."""
        size = address_field(fragment, "size")
        same_size = size == saved.size or not self.settings.allows("size", size)
        return not self._address_has_seed or (address_seed(fragment) == saved.seed and same_size)
