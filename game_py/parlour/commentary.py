"""What the parlour says about a game, on the screen and aloud."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.parlour.records import DRAW
from game_py.table import MATCH, OPENED
from game_py.view import solo_status

if TYPE_CHECKING:
    from game_py.config import Board
    from game_py.parlour.game import Game
    from game_py.table import Reveal
    from game_py.words import Words


class Commentary:
    def __init__(self, words: Words, boards: dict[str, Board]) -> None:
        self._words = words
        self._boards = boards

    def status(self, game: Game) -> str:
        words = self._words
        if game.solo:
            return solo_status(game, words) + (" " + words.say("new_best") if game.new_best else "")
        if not game.cleared:
            return self._about_player(game, "turn", game.player)
        if game.leader() == DRAW:
            return words.say("draw", pairs=game.scores[0])
        winner = self._about_player(game, "wins", game.leader())
        return words.say("final_score", winner=winner, most=max(game.scores), fewest=min(game.scores))

    def review(self, game: Game) -> str:
        if not (game.solo and game.cleared):
            return ""
        return self._words.say(
            "review",
            average=self._boards[game.setup.size]["perfect_average"],
            slips=self._words.count("slips", game.review.slips),
            lucky=self._words.count("lucky", game.review.lucky),
        )

    def deal(self, game: Game) -> str:
        dealt = self._words.say("dealt")
        return dealt if game.solo else dealt + " " + self.status(game)

    def reveal(self, game: Game, reveal: Reveal, place: tuple[int, int]) -> str:
        words, face = self._words, game.deck.labels[reveal.face]
        said = words.say(reveal.outcome, face=face)
        if game.is_computer(reveal.player):
            # A listener did not choose this card, and needs to hear where it lies.
            turned = words.say("computer_turns", face=face, row=place[0] + 1, column=place[1] + 1)
            said = turned if reveal.outcome == OPENED else turned + " " + words.say("its_" + reveal.outcome)
        if game.cleared:
            review = self.review(game)
            return said + " " + self.status(game) + (" " + review if review else "")
        if game.solo or reveal.outcome == OPENED:
            return said
        return said + " " + self._about_player(game, "again" if reveal.outcome == MATCH else "turn", game.player)

    def player_name(self, mode: str, player: int) -> str:
        return self._words.say(f"{mode}_name_{player + 1}")

    def _about_player(self, game: Game, topic: str, player: int) -> str:
        return self._words.say(f"{game.setup.mode}_{topic}_{player + 1}")
