"""Shows and announces a game's standing: the rail while it lasts, and the result once it is cleared."""

from game_py.listener import Listener
from game_py.parlour.commentary import Commentary, player_name
from game_py.parlour.game import DRAW, Game
from game_py.parlour.play import ParlourPlay
from game_py.ports import Json, ParlourScreen
from game_py.schema import ParlourConfig
from game_py.stars import show_stars
from game_py.table import OPENED, Reveal
from game_py.words import Words


class Scoreboard(Listener):
    def __init__(self, play: ParlourPlay, screen: ParlourScreen, words: Words, config: ParlourConfig) -> None:
        self._play = play
        self._screen = screen
        self._words = words
        self._commentary = Commentary(play, words, config)
        self._lists_pairs = config["lists_pairs"]

    def on_table(self, first: bool) -> None:
        game = self._play.table
        self._screen.set_attribute("table", "data-mode", game.setup.mode)
        self._draw_rail(game)
        self.draw_result(game)
        if not first:
            self._play.announce(self._commentary.deal())

    def on_turn(self, reveal: Reveal) -> None:
        game = self._play.table
        if reveal.outcome != OPENED:
            self._draw_rail(game)
        if game.cleared:
            self.draw_result(game)
        self.announce_turn(reveal)

    def announce_turn(self, reveal: Reveal) -> None:
        self._play.announce(self._commentary.reveal(reveal))

    def on_change(self) -> None:
        if not self._play.is_aside:
            self._screen.set_text("status", self._commentary.status())

    def add_result(self, result: Json) -> None:
        game = self._play.table
        result.update(mode=game.setup.mode, size=game.setup.size)
        if game.solo:
            review = game.review
            result.update(slips=review.slips, lucky=review.lucky, score=review.score, slipped=review.slipped_pairs)
        else:
            result["scores"] = game.scores

    def _draw_rail(self, game: Game) -> None:
        screen = self._screen
        screen.set_attribute("table", "data-player", self._featured_player(game))
        screen.set_text("status", self._commentary.status())
        screen.set_text("moves", self._words.count("moves", game.moves))
        screen.set_text("left", self._words.count("left", game.pairs_left))
        if not game.solo:
            self._draw_scores(game)

    def draw_result(self, game: Game) -> None:
        """Shown for a cleared board, with its pairs in the deck's order. Emptied for any other."""
        screen, review = self._screen, self._commentary.review()
        screen.set_attribute("result", "hidden", None if game.cleared else "")
        screen.set_sentences("outcome", self._commentary.standing() if game.cleared else "")
        screen.set_sentences("review", review)
        show_stars(screen, self._words, self._commentary.stars())
        if self._lists_pairs:
            on_board = sorted({card.pair for card in game.cards}) if game.cleared else []
            faces, slipped = game.deck.pairs, game.review.slipped_pairs if review else []
            screen.list_pairs([(faces[pair][0], faces[pair][1], pair in slipped) for pair in on_board])

    def _draw_scores(self, game: Game) -> None:
        for player in (0, 1):
            box = f"score-{player + 1}"
            on_turn = game.player == player and not game.cleared
            self._screen.set_attribute(box, "class", "score on-turn" if on_turn else "score")
            self._screen.set_text(box + "-name", player_name(self._words, game.setup.mode, player))
            self._screen.set_text(box + "-pairs", self._words.in_digits(str(game.scores[player])))

    def _featured_player(self, game: Game) -> str:
        """Whose token to show: the player on turn, or the winner."""
        if game.solo:
            return "solo"
        player = game.leader() if game.cleared else game.player
        return "both" if player == DRAW else str(player + 1)
