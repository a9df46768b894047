"""Intents in, frames out. Only the cards that changed are drawn again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.alarm import Alarm
from game_py.cursor import step
from game_py.deal import Deck
from game_py.grid import Grid
from game_py.rules import ENDS_MISS, IGNORED, UNHURRIED
from game_py.seeds import DAILY, RANDOM, address_seed, is_seed, next_seed
from game_py.table import MATCH, MISS, OPENED, Table
from game_py.view import card_view, solo_status
from game_py.words import Words

if TYPE_CHECKING:
    from game_py.config import Config
    from game_py.ports import Clock, Host, Json, Screen
    from game_py.table import Reveal

MESSAGE_VERSION = 1


class Presenter:
    """A whole game for one player and one board. The last group of methods is for extending it."""

    table: Table
    grid: Grid

    def __init__(self, config: Config, screen: Screen, clock: Clock, host: Host) -> None:
        self.deck = Deck(config["deck"])
        self.words = Words(config["words"])
        self.screen = screen
        self.clock = clock
        self.host = host
        self._packed_seed = config["seed"]
        self._dealt_wide: bool | None = None
        self._miss_alarm = Alarm(clock, self._end_miss)
        self._last_tap_turned = False

    # Intents

    def start(self, fragment: str) -> None:
        self._open_first_table(fragment)
        self._post("ready", {"pairs": self.table.pair_count})

    def deal(self, seed: int) -> None:
        self._set_table(self._new_table(seed), self.screen.is_wide())
        self.screen.announce(self._describe_deal())
        self._post("deal", {"pairs": self.table.pair_count})

    def restart(self) -> None:
        self.deal(next_seed(self.table.seed))
        self.screen.focus_cursor()

    def tap(self, index: int, doubled: bool = False) -> None:
        """`doubled` marks the second half of a double tap."""
        table = self.table
        if index >= len(table.cards):
            return  # Made while loading, on a larger board than the one that came.
        self._move_cursor(index)
        if index in table.showing:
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
        if table.can_turn(index) and self._is_persons_turn() and not echo:
            self._last_tap_turned = True
            self._turn(index)

    def arrow(self, key: str, start: int) -> None:
        places = stops = self.grid.places
        if self.table.rules.arrows_skip_matched:
            stops = [place for index, place in enumerate(places) if self.table.owners[index] is None]
        self._move_cursor(places.index(step(places[start], key, stops)))

    def resize(self) -> None:
        if self._dealt_wide is None:
            self._dealt_wide = self.screen.is_wide()
        self._lay_out()

    def follow_address(self, fragment: str) -> None:
        seed = address_seed(fragment)
        if seed is not None:
            self.deal(seed)

    def receive(self, message: object) -> None:
        """A message from the embedding page. Anything malformed is ignored."""
        if isinstance(message, dict) and message.get("target") == "linnet" and message.get("type") == "deal":
            seed = message.get("seed", next_seed(self.table.seed))
            if is_seed(seed):
                self.deal(seed)

    # Steps

    def _set_table(self, table: Table, dealt_wide: bool | None) -> None:
        self._miss_alarm.cancel()
        self.table = table
        self._dealt_wide = dealt_wide
        self._last_tap_turned = False
        self.screen.place_cursor(0)
        self._lay_out()
        self._draw_cards(list(range(len(table.cards))))
        self._changed()

    def _lay_out(self) -> None:
        self.grid = Grid(self.table.pair_count, bool(self._dealt_wide), bool(self.screen.is_wide()))
        self.screen.lay_out(self.grid)

    def _move_cursor(self, index: int) -> None:
        self.screen.place_cursor(index)
        self.screen.focus_cursor()

    def _turn(self, index: int) -> None:
        reveal = self.table.turn(index)
        self._draw_cards([reveal.first, index] if reveal.outcome == MATCH else [index])
        if reveal.outcome == MISS:
            self._time_miss()
        if self.table.cleared:
            self._finish()
        self._changed()
        self.screen.announce(self._describe(reveal))
        if reveal.outcome != OPENED:
            self._post(reveal.outcome, {"moves": self.table.moves, "left": self.table.pairs_left})
        if self.table.cleared:
            self._post("win", self._result())

    def _end_miss(self) -> None:
        self._miss_alarm.cancel()
        self._draw_cards(self.table.settle())
        self._changed()

    def _draw_cards(self, indexes: list[int]) -> None:
        for index in indexes:
            self.screen.show_card(index, card_view(self.table, index, self.words))

    def _post(self, kind: str, details: Json) -> None:
        message = {"source": "linnet", "version": MESSAGE_VERSION, "type": kind, "seed": self.table.seed}
        message.update(details)
        self.host.post(message)

    def _opening_seed(self) -> int:
        if self._packed_seed == RANDOM:
            return self.host.random_seed()
        return self.clock.today() if self._packed_seed == DAILY else int(self._packed_seed)

    # What an edition may extend

    def _open_first_table(self, fragment: str) -> None:
        seed = address_seed(fragment)
        table = self._new_table(self._opening_seed() if seed is None else seed)
        self._set_table(table, self.screen.is_wide())

    def _new_table(self, seed: int) -> Table:
        return Table(self.deck, len(self.deck.pairs), seed, UNHURRIED)

    def _is_persons_turn(self) -> bool:
        return True

    def _time_miss(self) -> None:
        self._miss_alarm.set(self.table.rules.miss_ms)

    def _finish(self) -> None:
        """The last pair has landed, and nothing has been said of it yet."""

    def _changed(self) -> None:
        """Called after every change to the table."""
        self.screen.set_text("moves", self.words.count("moves", self.table.moves))
        self.screen.set_text("note", solo_status(self.table, self.words))

    def _describe_deal(self) -> str:
        return self.words.say("dealt")

    def _describe(self, reveal: Reveal) -> str:
        if self.table.cleared:
            return solo_status(self.table, self.words)
        return self.words.say(reveal.outcome, face=self.deck.labels[reveal.face])

    def _result(self) -> Json:
        return {"moves": self.table.moves, "pairs": self.table.pair_count}
