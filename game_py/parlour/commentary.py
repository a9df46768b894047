"""What the parlour says about a game, on the screen and aloud."""

from game_py.parlour.game import DRAW
from game_py.parlour.play import Play
from game_py.table import MATCH, MISS, OPENED, Reveal
from game_py.view import solo_status
from game_py.words import Words, sentences


def player_name(words: Words, mode: str, player: int) -> str:
    return words.plain(f"{mode}_name_{player + 1}")


class Commentary:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._words = play.runner.words
        self._reviews = "review" not in play.runner.document["hide"]

    def standing(self) -> str:
        game, words = self._play.table, self._words
        if game.solo:
            return sentences(solo_status(game, words), words.plain("new_best") if game.new_best else "")
        if not game.cleared:
            return words.plain(self._key_for("turn", game.player))
        if game.leader() == DRAW:
            return words.count("draw", game.scores[0])
        return words.say(self._key_for("wins", game.leader()), most=max(game.scores), fewest=min(game.scores))

    def status(self) -> str:
        """The standing, with whatever a player needs to know just now."""
        game, words = self._play.table, self._words
        if self._play.awaits_tap:
            return sentences(words.plain("its_miss") if game.solo else self.standing(), words.plain("tap_to_go_on"))
        if game.deck.backs == 2 and game.moves == 0:
            return sentences(self.standing(), words.plain("one_of_each"))
        if game.left_over and not game.cleared and game.turned[2 * game.moves - 1] in game.left_over:
            return sentences("" if game.solo else self.standing(), words.plain("left_over"))
        return self.standing()

    def review(self) -> str:
        game, words = self._play.table, self._words
        if not (game.solo and game.cleared and self._reviews) or self._play.settings.values.get("review") == "off":
            return ""
        return words.say(
            "review",
            average=self._play.runner.selection.boards[game.size]["perfect_average"],
            slips=words.count("slips", game.review.slips),
            lucky=words.count("lucky", game.review.lucky),
        )

    def stars(self) -> int:
        """Only a solo win has any. A slip is something that the player could have known, so luck takes none away."""
        game = self._play.table
        if not (game.solo and game.cleared):
            return 0
        return 3 if 4 * game.review.slips <= game.pair_count + 1 else 2 if game.review.slips <= game.pair_count else 1

    def deal(self) -> str:
        game = self._play.table
        return sentences(self._words.plain("dealt"), "" if game.solo else self.standing())

    def reveal(self, reveal: Reveal) -> str:
        game = self._play.table
        said = self._card(reveal)
        if game.cleared:
            stars = self._words.say("stars", earned=self.stars()) if game.solo else ""
            return sentences(said, self.standing(), stars, self.review())
        if reveal.outcome == OPENED:
            return said
        turn = self._key_for("again" if reveal.outcome == MATCH else "turn", game.player)
        return sentences(
            said,
            "" if game.solo else self._words.plain(turn),
            self._words.plain("choose_to_go_on") if self._play.awaits_tap else "",
        )

    def _card(self, reveal: Reveal) -> str:
        game, words, face = self._play.table, self._words, self._play.name_face(reveal.face)
        left_over = reveal.index in game.left_over
        if reveal.player != game.computer_seat:
            key = "named_left_over" if left_over else "named_miss" if reveal.outcome == MISS else reveal.outcome
            return words.say(key, face=face)
        # A listener did not choose this card, and needs to hear where it lies.
        row, column = self._play.grid.places[reveal.index]
        turned = words.say("computer_turns", face=face, row=row + 1, column=column + 1)
        if reveal.outcome == OPENED:
            return turned
        return sentences(turned, words.plain("left_over" if left_over else "its_" + reveal.outcome))

    def _key_for(self, topic: str, player: int) -> str:
        return f"{self._play.table.mode}_{topic}_{player + 1}"
