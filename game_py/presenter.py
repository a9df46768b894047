"""Intents in; cards drawn and listeners told. Only the cards that changed are drawn again."""

from collections.abc import Callable

from game_py.alarm import Alarm
from game_py.deal import Deck
from game_py.grid import Grid
from game_py.listener import Listener
from game_py.messages import HostMessages
from game_py.narrator import Narrator
from game_py.ports import Clock, Host, Screen
from game_py.schema import Config
from game_py.seeds import DAILY, RANDOM, address_seed, is_seed, next_seed
from game_py.table import ENDS_MISS, IGNORED, MATCH, MISS, UNHURRIED, Table
from game_py.view import card_view
from game_py.words import Words


class Presenter:
    """A whole game for one player and one board."""

    table: Table
    grid: Grid

    def __init__(self, config: Config, screen: Screen, clock: Clock, host: Host) -> None:
        self.deck = Deck(config["deck"])
        self.words = Words(config["words"], config.get("locale"))
        self.screen = screen
        self.clock = clock
        self.host = host
        self.listeners: list[Listener] = [Narrator(self, screen, self.words), HostMessages(self)]
        self.name_face: Callable[[int], str] = lambda face: self.deck.labels[face]
        self.dealt_wide: bool | None = None
        self.holds_misses = False
        self.lingering = False
        self.turned_at = 0
        self._packed_seed = config["seed"]
        self._miss_alarm = Alarm(clock, self._miss_ran_out)
        self._miss_overdue = False
        self._unannounced = ""
        self._last_tap_turned = False

    # Intents

    def start(self, fragment: str) -> None:
        seed = address_seed(fragment)
        self._deal_whole_deck(self._opening_seed() if seed is None else seed, True)

    def deal(self, seed: int) -> None:
        self._deal_whole_deck(seed, False)

    def restart(self) -> None:
        self.deal(next_seed(self.table.seed))
        self.screen.focus_cursor()

    def tap(self, index: int, doubled: bool = False) -> None:
        """`doubled` marks the second half of a double tap."""
        if index < len(self.table.cards):  # Or it was made while loading, on a larger board than the one that came.
            self._play(index, doubled)
            # Last, since each makes a browser work out the page's styles.
            self.screen.place_cursor(index)
            self.screen.focus_cursor()

    def arrow(self, key: str, start: int) -> None:
        from game_py.cursor import step

        places = stops = self.grid.places
        if self.table.rules.arrows_skip_matched:
            stops = [place for index, place in enumerate(places) if self.table.owners[index] is None]
        self.screen.place_cursor(places.index(step(places[start], key, stops)))
        self.screen.focus_cursor()

    def resize(self) -> None:
        if self.dealt_wide is None:
            self.dealt_wide = self.screen.is_wide()
        self._lay_out()

    def follow_address(self, fragment: str) -> None:
        seed = address_seed(fragment)
        if seed is not None and (seed != self.table.seed or self.table.cleared):
            self.deal(seed)

    def receive(self, message: object) -> None:
        """A message from the embedding page. Anything malformed is ignored."""
        if isinstance(message, dict) and message.get("target") == "linnet" and message.get("type") == "deal":
            seed = message.get("seed", next_seed(self.table.seed))
            if is_seed(seed):
                self.deal(seed)

    # For listeners

    def turn(self, index: int) -> None:
        reveal = self.table.turn(index)
        self.turned_at = self.clock.now()
        marks_both = reveal.outcome == MATCH or (reveal.outcome == MISS and self.holds_misses)
        self.draw_cards([reveal.first, index] if marks_both else [index])
        if reveal.outcome == MISS:
            self._time_miss()
        if self.table.cleared:
            for listener in self.listeners:
                listener.on_win()
        for listener in self.listeners:
            listener.on_turn(reveal)
        self._speak()

    def announce(self, text: str) -> None:
        """Spoken once every listener has had its say, and nothing lingers."""
        self._unannounced = text

    def linger(self, lingering: bool) -> None:
        """While a card is still being heard, announcements, the end of a miss and the computer wait."""
        self.lingering = lingering
        if self._miss_overdue and not lingering:
            self._end_miss()
        else:
            self._changed()

    def draw_cards(self, indexes: list[int]) -> None:
        for index in indexes:
            self.screen.show_card(index, card_view(self.table, index, self.words, self.name_face, self.holds_misses))

    # Steps

    def _deal_whole_deck(self, seed: int, first: bool) -> None:
        self._set_table(Table(self.deck, len(self.deck.pairs), seed, UNHURRIED), self.screen.is_wide(), first)

    def _opening_seed(self) -> int:
        if self._packed_seed == RANDOM:
            return self.host.random_seed()
        return self.clock.today() if self._packed_seed == DAILY else int(self._packed_seed)

    def _set_table(self, table: Table, dealt_wide: bool | None, first: bool) -> None:
        self._stop_timing_miss()
        self.table = table
        self.dealt_wide = dealt_wide
        self._last_tap_turned = False
        self.screen.place_cursor(0)
        self._lay_out()
        self.draw_cards(list(range(len(table.cards))))
        for listener in self.listeners:
            listener.on_table(first)
        self._speak()

    def _lay_out(self) -> None:
        self.grid = Grid(self.table.pair_count, bool(self.dealt_wide), bool(self.screen.is_wide()))
        self.screen.lay_out(self.grid)

    def _play(self, index: int, doubled: bool) -> None:
        table = self.table
        if index in table.showing:
            if not (table.in_miss or doubled):
                for listener in self.listeners:
                    listener.on_second_tap(index)
            return
        if table.in_miss:
            if table.rules.tap_in_miss == IGNORED:
                return
            self._end_miss()
            if table.rules.tap_in_miss == ENDS_MISS:
                self._last_tap_turned = False
                return
        # A tap that was spent on a deal or on ending a miss must not turn a card with its echo.
        echo = doubled and not self._last_tap_turned
        if table.can_turn(index) and table.is_persons_turn and not echo:
            self._last_tap_turned = True
            self.turn(index)

    def _time_miss(self) -> None:
        self._stop_timing_miss()
        if not self.holds_misses:
            self._miss_alarm.set(self.table.rules.miss_ms)

    def _stop_timing_miss(self) -> None:
        self._miss_alarm.cancel()
        self._miss_overdue = False

    def _miss_ran_out(self) -> None:
        self._miss_overdue = True
        if not self.lingering:
            self._end_miss()

    def _end_miss(self) -> None:
        self._stop_timing_miss()
        self.draw_cards(self.table.settle())
        self._changed()

    def _changed(self) -> None:
        for listener in self.listeners:
            listener.on_change()
        self._speak()

    def _speak(self) -> None:
        if self._unannounced and not self.lingering:
            self.screen.announce(self._unannounced)
            self._unannounced = ""
