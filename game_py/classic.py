"""The classic edition: one player and one board. It has no clock and stores nothing, so it needs no runner."""

from game_py.deal import Deck
from game_py.host import opening_seed, seed_asked_for, tell
from game_py.ports import Clock, Host, Screen
from game_py.presenter import TablePresenter
from game_py.schema import Document
from game_py.seeds import address_seed, next_seed
from game_py.table import OPENED, UNHURRIED, Reveal, Table
from game_py.view import solo_status
from game_py.words import Words


class Classic(TablePresenter):
    def __init__(self, document: Document, screen: Screen, clock: Clock, host: Host) -> None:
        super().__init__(screen, clock, Words(document["words"], document["locale"]))
        self._deck = Deck(document["deck"])
        self._host = host
        self._first_seed = opening_seed(document["seed"], clock, host)

    def start(self, fragment: str) -> None:
        seed = address_seed(fragment)
        self._lay(self._first_seed if seed is None else seed, "ready")

    def deal(self, seed: int) -> None:
        self._lay(seed, "deal")
        self.screen.announce(self.words.plain("dealt"))

    def restart(self) -> None:
        self.deal(next_seed(self.table.seed))
        self.screen.focus_card(0)

    def follow_address(self, fragment: str) -> None:
        seed = address_seed(fragment)
        if seed is not None and (seed != self.table.seed or self.table.cleared):
            self.deal(seed)

    def receive(self, message: object) -> None:
        seed = seed_asked_for(message, self.table.seed)
        if seed is not None:
            self.deal(seed)

    def on_turn(self, reveal: Reveal) -> None:
        table, words = self.table, self.words
        self._draw_rail()
        said = (
            solo_status(table, words) if table.cleared else words.say(reveal.outcome, face=self.name_face(reveal.face))
        )
        self.screen.announce(said)
        if reveal.outcome != OPENED:
            tell(self._host, reveal.outcome, table.seed, {"moves": table.moves, "left": table.pairs_left})
        if table.cleared:
            tell(self._host, "win", table.seed, {"moves": table.moves, "pairs": table.pair_count})

    def _lay(self, seed: int, message: str) -> None:
        self.lay_table(Table(self._deck, len(self._deck.pairs), seed, UNHURRIED), self.screen.is_wide())
        self._draw_rail()
        tell(self._host, message, seed, {"pairs": self.table.pair_count})

    def _draw_rail(self) -> None:
        self.screen.set_text("moves", self.words.count("moves", self.table.moves))
        self.screen.set_text("note", solo_status(self.table, self.words))
