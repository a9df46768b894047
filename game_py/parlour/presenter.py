"""The parlour's intents, and its choice of board. Time, records, saving and the computer are listeners."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.messages import HostMessages
from game_py.parlour.game import Game, Setup
from game_py.parlour.records import RecordKeeper, Records
from game_py.parlour.saved_game import SavedGame, Saver
from game_py.parlour.scoreboard import Scoreboard
from game_py.parlour.settings import Settings
from game_py.parlour.stopwatch import Stopwatch
from game_py.presenter import Presenter
from game_py.seeds import DAILY, address_seed, next_seed

if TYPE_CHECKING:
    from game_py.document.schema import ParlourConfig
    from game_py.listener import Listener
    from game_py.parlour.link import Link
    from game_py.ports import Clock, ParlourHost, ParlourScreen, Storage

RESULT_GUARD_MS = 600  # The tap that cleared the board must not wipe the result.
HELD_MISS_GUARD_MS = 400  # Nor may the tap that made a miss hide it.


class ParlourPresenter(Presenter):
    table: Game
    screen: ParlourScreen
    host: ParlourHost

    def __init__(
        self, config: ParlourConfig, screen: ParlourScreen, clock: Clock, host: ParlourHost, storage: Storage
    ) -> None:
        super().__init__(config, screen, clock, host)
        self.boards = config["boards"]
        self.hidden = config.get("hide", [])
        self.settings = Settings(storage, config)
        self.records = Records(storage, config["deck_key"])
        self.pauses: list[str] = []
        self.stopwatch, self.saver = Stopwatch(self), Saver(self)
        self.scoreboard = Scoreboard(self, config["lists_pairs"])
        self.listeners = [self.stopwatch, RecordKeeper(self), self.saver, self.scoreboard, HostMessages(self)]
        # A game from a link is saved apart, so that it leaves the player's own alone.
        day, frame = clock.today() if config["seed"] == DAILY else 0, host.frame_name()
        self._own_game = self.saved_game = SavedGame(storage, config, "game", frame, day)
        self._linked_game = SavedGame(storage, config, "linked", frame, day)
        self._link: Link | None = None
        self._opponent: Listener | None = None

    @property
    def awaits_tap(self) -> bool:
        return self.holds_misses and self.table.in_miss

    # Intents

    def start(self, fragment: str) -> None:
        self._read_link(fragment)
        self._open(True)

    def deal(self, seed: int) -> None:
        self._lay(self._new_game(seed, self.settings.next_starter()), self.screen.is_wide(), False)
        if self._link is not None:
            # Otherwise a reload would find another seed there, and leave this game for it.
            self.host.rewrite_address(self.link_fragment())

    def tap(self, index: int, doubled: bool = False) -> None:
        if self.table.cleared or (self.awaits_tap and index in self.table.showing):
            if not doubled:
                self.tap_felt()
        else:
            super().tap(index, doubled)

    def tap_felt(self) -> None:
        """A tap or Enter on no card in particular."""
        waited_ms = self.clock.now() - self.turned_at
        if self.table.in_miss and (waited_ms >= HELD_MISS_GUARD_MS or not self.holds_misses):
            self._last_tap_turned = False
            self._end_miss()
        elif self.table.cleared and waited_ms >= RESULT_GUARD_MS:
            self.restart()

    def shortcut(self) -> None:
        """N or R."""
        if self.settings.values["shortcuts"] == "on" and "sheet" not in self.pauses:
            self.restart()

    def follow_address(self, fragment: str) -> None:
        self._read_link(fragment)
        if self._link is None:
            stays = self.saved_game is self._own_game
        else:
            stays = self._link.leads_to(self.table, self.dealt_wide) and not self.table.cleared
        if not stays:
            self.saver.leave()
            self.settings.restore()
            self._open(False)

    def pause(self, reason: str, paused: bool) -> None:
        """The clock, a miss and the computer wait for as long as any reason holds."""
        self.pauses = [other for other in self.pauses if other != reason] + ([reason] if paused else [])
        self._miss_alarm.pause(bool(self.pauses))
        self._changed()

    def choose(self, name: str, value: str) -> None:
        if value == self.settings.values[name]:
            return
        self.settings.choose(name, value)
        if name in ("mode", "size", "first"):
            self._choose_players_or_board(name)
        elif name == "miss":
            self.holds_misses = self.settings.values["miss"] == "held"
            if self.table.in_miss:
                self._time_miss()
                self._miss_alarm.pause(bool(self.pauses))
                self.draw_cards(self.table.showing)
                self._changed()

    def link_fragment(self) -> str:
        from game_py.parlour.link import fragment_for

        return fragment_for(self.table, self.dealt_wide)

    # Steps

    def _choose_players_or_board(self, name: str) -> None:
        if name == "first" and self.table.turned:
            self.settings.store_last_starter()
        else:
            self.settings.last_starter = 1
            self.deal(self.table.seed if name == "first" else next_seed(self.table.seed))

    def _read_link(self, fragment: str) -> None:
        seed, self._link = address_seed(fragment), None
        if seed is not None:
            from game_py.parlour.link import Link

            self._link = Link(seed, fragment, self.settings)

    def _open(self, first: bool) -> None:
        """The saved game that the address leads to, or else a new one."""
        link = self._link
        for saved_game in [self._own_game] if link is None else [self._own_game, self._linked_game]:
            self.saved_game = saved_game
            resumed = saved_game.load(self.deck)
            if resumed is not None and (link is None or link.leads_to(resumed.game, resumed.dealt_wide)):
                self._resume(resumed.game, resumed.dealt_wide, first)
                return
        if link is None:
            self._lay(self._new_game(self._opening_seed(), self.settings.next_starter()), self.screen.is_wide(), first)
            return
        self.settings.use("size", link.size)
        self.settings.use("mode", link.mode)
        game = self._new_game(link.seed, self.settings.next_starter() if link.starter is None else link.starter)
        self._lay(game, self.screen.is_wide() if link.dealt_wide is None else link.dealt_wide, first)

    def _resume(self, game: Game, dealt_wide: bool | None, first: bool) -> None:
        self.settings.use("mode", game.setup.mode)
        self.settings.use("size", game.setup.size)
        if not game.turned:
            game.setup.ticket = self.host.random_seed()  # Another tab may play this deal as a game of its own.
        self._lay(game, self.screen.is_wide() if dealt_wide is None else dealt_wide, first)

    def _new_game(self, seed: int, starter: int) -> Game:
        size, mode = self.settings.values["size"], self.settings.values["mode"]
        setup = Setup(seed, size, mode, 0 if mode == "solo" else starter, self.host.random_seed())
        return Game(self.deck, self.boards[size]["pairs"], setup)

    def _lay(self, game: Game, dealt_wide: bool | None, first: bool) -> None:
        self.holds_misses = self.settings.values["miss"] == "held"
        self.settings.last_starter = game.setup.starter
        if self.saved_game is self._own_game:
            self.settings.store_last_starter()
        if game.computer_seat is not None and self._opponent is None:
            from game_py.parlour.opponent import Opponent

            self._opponent = Opponent(self)
            self.listeners.append(self._opponent)
        self._set_table(game, dealt_wide, first)
