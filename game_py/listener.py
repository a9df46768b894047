"""What a presenter tells those who listen to it. New behaviour is a new listener."""

from game_py.ports import Json
from game_py.table import Reveal


class Listener:
    def on_table(self, first: bool) -> None:
        """A board has been dealt or resumed. `first` is for the one that the page opens with."""

    def on_win(self) -> None:
        """The last pair has landed. Comes before that card's `on_turn`."""

    def on_turn(self, reveal: Reveal) -> None:
        """A card has been turned up, by anyone."""

    def on_second_tap(self, index: int) -> None:
        """The one open card has been tapped again."""

    def on_change(self) -> None:
        """Anything else: a miss has ended, play has paused or gone on, or a setting has changed."""

    def add_result(self, result: Json) -> None:
        """Add to what the host is told of a win."""
