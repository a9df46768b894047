"""Tells the page that embeds the game what happens in it. No message names a card."""

from game_py.listener import Listener
from game_py.play import Play
from game_py.ports import Json
from game_py.table import OPENED, Reveal

MESSAGE_VERSION = 1


class HostMessages(Listener):
    def __init__(self, play: Play) -> None:
        self._play = play

    def on_table(self, first: bool) -> None:
        self._post("ready" if first else "deal", {"pairs": self._play.table.pair_count})

    def on_turn(self, reveal: Reveal) -> None:
        table = self._play.table
        if reveal.outcome != OPENED:
            self._post(reveal.outcome, {"moves": table.moves, "left": table.pairs_left})
        if table.cleared:
            result: Json = {"moves": table.moves, "pairs": table.pair_count}
            for listener in self._play.listeners:
                listener.add_result(result)
            self._post("win", result)

    def _post(self, kind: str, details: Json) -> None:
        message = {"source": "linnet", "version": MESSAGE_VERSION, "type": kind, "seed": self._play.table.seed}
        message.update(details)
        self._play.host.post(message)
