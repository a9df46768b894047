"""Face-down cards under a player's hand, in either edition. Only the cards that changed are drawn again."""

from game_py.alarm import Alarm
from game_py.grid import Grid
from game_py.ports import Clock, Screen
from game_py.table import ENDS_MISS, IGNORED, MATCH, MISS, Reveal, Table
from game_py.view import card_view
from game_py.words import Words


class TablePresenter:
    table: Table
    grid: Grid

    def __init__(self, screen: Screen, clock: Clock, words: Words) -> None:
        self.screen = screen
        self.words = words
        self.dealt_wide: bool | None = None
        self.holds_misses = False
        self.miss_alarm = Alarm(clock, self.miss_ran_out)
        self.last_tap_turned = False

    # For each edition to say

    def on_turn(self, reveal: Reveal) -> None:
        """A card has been turned up, by anyone."""

    def on_second_tap(self, index: int) -> None:
        """The one open card has been tapped again."""

    def name_face(self, face: int) -> str:
        return self.table.deck.labels[face]

    def miss_ran_out(self) -> None:
        self.end_miss()

    # Intents

    def tap(self, index: int, doubled: bool = False) -> None:
        """`doubled` marks the second half of a double tap."""
        if index < len(self.table.cards):  # Or it was made while loading, on a larger board than the one that came.
            self._play(index, doubled)
            self.screen.focus_card(index)

    def arrow(self, key: str, start: int) -> None:
        from game_py.cursor import step

        places = stops = self.grid.places
        if self.table.rules.arrows_skip_matched:
            stops = [place for index, place in enumerate(places) if self.table.owners[index] is None]
        self.screen.focus_card(places.index(step(places[start], key, stops)))

    def resize(self) -> None:
        if self.dealt_wide is None:
            self.dealt_wide = self.screen.is_wide()
        self.grid = Grid(self.table.pair_count, bool(self.dealt_wide), bool(self.screen.is_wide()))
        self.screen.lay_out(self.grid)

    # Steps

    def lay_table(self, table: Table, dealt_wide: bool | None) -> None:
        self.miss_alarm.cancel()
        self.table, self.dealt_wide, self.last_tap_turned = table, dealt_wide, False
        self.screen.place_cursor(0)
        self.resize()
        self.draw_cards(list(range(len(table.cards))))

    def turn(self, index: int) -> None:
        reveal = self.table.turn(index)
        marks_both = reveal.outcome == MATCH or (reveal.outcome == MISS and self.holds_misses)
        self.draw_cards([reveal.first, index] if marks_both else [index])
        if reveal.outcome == MISS and not self.holds_misses:
            self.miss_alarm.set(self.table.rules.miss_ms)
        self.on_turn(reveal)

    def end_miss(self) -> None:
        self.miss_alarm.cancel()
        self.draw_cards(self.table.settle())

    def draw_cards(self, indexes: list[int]) -> None:
        for index in indexes:
            self.screen.show_card(index, card_view(self.table, index, self.words, self.name_face, self.holds_misses))

    def _play(self, index: int, doubled: bool) -> None:
        table = self.table
        if index in table.showing:
            if not (table.in_miss or doubled):
                self.on_second_tap(index)
            return
        if table.in_miss:
            if table.rules.tap_in_miss == IGNORED:
                return
            self.end_miss()
            if table.rules.tap_in_miss == ENDS_MISS:
                self.last_tap_turned = False
                return
        # A tap that was spent on a deal or on ending a miss must not turn a card with its echo.
        echo = doubled and not self.last_tap_turned
        if table.can_turn(index) and table.is_persons_turn and not echo:
            self.last_tap_turned = True
            self.turn(index)
