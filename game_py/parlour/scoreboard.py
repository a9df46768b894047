"""Draws a game's standing: the rail while it lasts, and the result once it is cleared."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.parlour.records import DRAW

if TYPE_CHECKING:
    from game_py.parlour.commentary import Commentary
    from game_py.parlour.game import Game
    from game_py.ports import ParlourScreen
    from game_py.words import Words


class Scoreboard:
    def __init__(self, screen: ParlourScreen, words: Words, commentary: Commentary, lists_pairs: bool) -> None:
        self._screen = screen
        self._words = words
        self._commentary = commentary
        self._lists_pairs = lists_pairs
        self._drawn: tuple[Game, int, bool] | None = None

    def draw(self, game: Game, awaits_tap: bool) -> None:
        standing = (game, game.moves, awaits_tap)
        if standing == self._drawn:
            return  # Most turns of a card change nothing here.
        self._drawn = standing
        screen, status = self._screen, self._commentary.status(game)
        screen.set_attribute("table", "data-mode", game.setup.mode)
        screen.set_attribute("table", "data-player", self._featured_player(game))
        screen.set_text("status", status + " " + self._words.say("tap_to_go_on") if awaits_tap else status)
        screen.set_text("moves", self._words.count("moves", game.moves))
        screen.set_text("left", self._words.count("left", game.pairs_left))
        if not game.solo:
            self._draw_scores(game)

    def draw_clock(self, reading: str) -> None:
        self._screen.set_text("clock", reading)

    def draw_result(self, game: Game) -> None:
        """Shown for a cleared board, with its pairs in the deck's order. Emptied for any other."""
        screen = self._screen
        screen.set_attribute("result", "hidden", None if game.cleared else "")
        screen.set_sentences("outcome", self._commentary.status(game) if game.cleared else "")
        screen.set_sentences("review", self._commentary.review(game))
        if self._lists_pairs:
            on_board = sorted({card.pair for card in game.cards}) if game.cleared else []
            faces, slipped = game.deck.pairs, game.review.slipped_pairs
            screen.list_pairs([(faces[pair][0], faces[pair][1], pair in slipped) for pair in on_board])

    def _draw_scores(self, game: Game) -> None:
        for player in (0, 1):
            box = f"score-{player + 1}"
            on_turn = game.player == player and not game.cleared
            self._screen.set_attribute(box, "class", "score on-turn" if on_turn else "score")
            self._screen.set_text(box + "-name", self._commentary.player_name(game.setup.mode, player))
            self._screen.set_text(box + "-pairs", str(game.scores[player]))

    def _featured_player(self, game: Game) -> str:
        """Whose token to show: the player on turn, or the winner."""
        if game.solo:
            return "best" if game.new_best else "solo"
        player = game.leader() if game.cleared else game.player
        return "both" if player == DRAW else str(player + 1)
