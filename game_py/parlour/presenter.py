"""The parlour's intents, and its choice of board. Time, records, saving and the computer are listeners."""

from collections.abc import Callable

from game_py.deal import Deck
from game_py.listener import Listener
from game_py.messages import HostMessages
from game_py.parlour.game import Game, Setup
from game_py.parlour.link import Link
from game_py.parlour.records import RecordKeeper, Records
from game_py.parlour.saved_game import SavedGames, Saver
from game_py.parlour.scoreboard import Scoreboard
from game_py.parlour.settings import Settings
from game_py.parlour.stopwatch import Stopwatch
from game_py.ports import Clock, ParlourHost, ParlourScreen, Storage
from game_py.presenter import Presenter
from game_py.schema import ParlourConfig
from game_py.seeds import DAILY, address_seed, next_seed

DEALING = ("mode", "size", "first")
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
        self.hidden = config.get("hide", [])
        self.pauses: list[str] = []
        self.is_aside = True  # Until it starts.
        self._storage = storage
        self._saves: dict[str, list[SavedGames]] = {}  # By deck.
        self._link: Link | None = None
        self._opponent: Listener | None = None
        self.stopwatch = Stopwatch(self, clock, screen, self.words)
        self.saver = Saver(self, clock, self.stopwatch)
        self.scoreboard = Scoreboard(self, screen, self.words, config)
        self._keeper = RecordKeeper(self, self.stopwatch)
        self.listeners = [self.stopwatch, self._keeper, self.saver, self.scoreboard, HostMessages(self)]
        self._use(config)
        if "grow" in config.get("parts", []):
            from game_py.parlour.growth import Growth

            self.listeners.append(Growth(self, self._keep))

    @property
    def awaits_tap(self) -> bool:
        return self.holds_misses and self.table.in_miss

    # Intents

    def start(self, fragment: str) -> None:
        self.is_aside = False
        self._read_link(fragment)
        self._open(True)

    def put_aside(self) -> None:
        """Saves the game and stops it, so that another activity can have the table."""
        self.is_aside = True
        self.pause("aside", True)

    def take_up(self, config: ParlourConfig, fragment: str) -> None:
        """Starts again after `put_aside`, perhaps with another unit's deck."""
        self.pauses = [reason for reason in self.pauses if reason != "aside"]
        self.deck = Deck(config["deck"])
        self._use(config)
        self.start(fragment)

    def deal(self, seed: int) -> None:
        game = self._new_game(seed, self.settings.next_starter())
        game.setup.opened_from = self.table.setup.opened_from
        self.saver.games.drop(self.table)
        self._lay(game, self.screen.is_wide(), False)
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
        is_offered = self.table.cleared or "restart" not in self.hidden
        if is_offered and self.settings.values["shortcuts"] == "on" and "sheet" not in self.pauses:
            self.restart()

    def follow_address(self, fragment: str) -> None:
        self._read_link(fragment)
        game = self.table
        if self._link is None:
            stays = self.saver.games is self._own_games
        else:
            stays = self._link.leads_to(game.setup, game.pair_count, self.dealt_wide) and not game.cleared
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
        self._keep(name, value)
        if name in DEALING:
            self._choose_players_or_board(name)
        elif name == "review":
            self.scoreboard.draw_result(self.table)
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

    def _use(self, config: ParlourConfig) -> None:
        storage, key = self._storage, config["deck_key"]
        self.boards = config["boards"]
        self.settings = Settings(storage, config)
        self.records = self._keeper.records = Records(storage, key)
        if key not in self._saves:
            day, frame = self.clock.today() if config["seed"] == DAILY else 0, self.host.frame_name()
            # Games from links are saved apart, so that they leave the player's own alone.
            self._saves[key] = [SavedGames(storage, config, kind, frame, day) for kind in ("game", "linked")]
        self._own_games, self._linked_games = self._saves[key]

    def _keep(self, name: str, value: str) -> None:
        if name in DEALING and self.saver.games is not self._own_games:
            self.settings.use(name, value)  # A friend's link leaves the player's own settings alone.
        else:
            self.settings.choose(name, value)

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
        if link is None:
            if not self._resume(self._own_games, lambda setup, wide: True, first):
                game = self._new_game(self._opening_seed(), self.settings.next_starter())
                self._lay(game, self.screen.is_wide(), first)
            return

        def is_linked(setup: Setup, wide: bool | None) -> bool:
            return link.leads_to(setup, self.boards[setup.size]["pairs"], wide)

        def follows_on(setup: Setup, wide: bool | None) -> bool:
            """A host that reloads gives its frame the first address again, whatever has been dealt since."""
            return first and bool(self.host.frame_name()) and setup.opened_from == link.seed

        if not (
            self._resume(self._linked_games, follows_on, first)
            or self._resume(self._own_games, is_linked, first)
            or self._resume(self._linked_games, is_linked, first)
        ):
            self.settings.use("size", link.size)
            self.settings.use("mode", link.mode)
            game = self._new_game(link.seed, self.settings.next_starter() if link.starter is None else link.starter)
            game.setup.opened_from = link.seed
            self._lay(game, self.screen.is_wide() if link.dealt_wide is None else link.dealt_wide, first)

    def _resume(self, games: SavedGames, is_wanted: Callable[[Setup, bool | None], bool], first: bool) -> bool:
        self.saver.games = games
        game = games.load(self.deck, is_wanted)
        if game is None:
            return False
        self.settings.use("mode", game.setup.mode)
        self.settings.use("size", game.setup.size)
        if not game.turned:
            game.setup.ticket = self.host.random_seed()  # Another tab may play this deal as a game of its own.
        self._lay(game, self.screen.is_wide() if game.resumed_wide is None else game.resumed_wide, first)
        return True

    def _new_game(self, seed: int, starter: int) -> Game:
        size, mode = self.settings.values["size"], self.settings.values["mode"]
        setup = Setup(seed, size, mode, 0 if mode == "solo" else starter, self.host.random_seed())
        return Game(self.deck, self.boards[size]["pairs"], setup)

    def _lay(self, game: Game, dealt_wide: bool | None, first: bool) -> None:
        self.holds_misses = self.settings.values["miss"] == "held"
        self.settings.last_starter = game.setup.starter
        if self.saver.games is self._own_games:
            self.settings.store_last_starter()
        if game.computer_seat is not None and self._opponent is None:
            from game_py.parlour.opponent import Opponent

            self._opponent = Opponent(self, self.clock, self.turn)
            self.listeners.append(self._opponent)
        self._set_table(game, dealt_wide, first)
