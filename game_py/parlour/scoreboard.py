"""Shows a game's standing: the rail while it lasts, and the result once it is cleared."""

from game_py.parlour.commentary import Commentary, player_name
from game_py.parlour.game import DRAW
from game_py.parlour.play import Play
from game_py.runner.ending import show_stars


class Scoreboard:
    def __init__(self, play: Play, commentary: Commentary) -> None:
        self._play = play
        self._screen = play.runner.screen
        self._words = play.runner.words
        self._commentary = commentary

    def draw_status(self) -> None:
        self._screen.set_text("status", self._commentary.status())

    def draw_rail(self) -> None:
        screen, words, game = self._screen, self._words, self._play.table
        self.draw_status()
        screen.set_text("moves", words.count("moves", game.moves))
        screen.set_text("left", words.count("left", game.pairs_left))
        if game.solo:
            return
        featured = game.leader() if game.cleared else game.player  # Whose token is shown.
        screen.set_attribute("table", "data-player", "both" if featured == DRAW else str(featured + 1))
        for player in (0, 1):
            box = f"score-{player + 1}"
            screen.set_attribute(
                box, "class", "score on-turn" if game.player == player and not game.cleared else "score"
            )
            screen.set_text(box + "-name", player_name(words, game.mode, player))
            screen.set_text(box + "-pairs", words.in_digits(str(game.scores[player])))

    def draw_result(self) -> None:
        """For a cleared board, with its pairs in the deck's order. Emptied for any other."""
        screen, game, review = self._screen, self._play.table, self._commentary.review()
        screen.show("result", game.cleared)
        screen.set_sentences("outcome", self._commentary.standing() if game.cleared else "")
        screen.set_sentences("review", review)
        show_stars(screen, self._words, self._commentary.stars())
        on_board = sorted({card.pair for card in game.cards}) if game.cleared else []
        faces, slipped = game.deck.pairs, game.review.slipped_pairs if review else []
        screen.list_pairs([(faces[pair][0], faces[pair][1], pair in slipped) for pair in on_board], "slip_mark")
