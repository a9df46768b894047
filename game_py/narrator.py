"""What the classic table says, on its rail and aloud."""

from game_py.listener import Listener
from game_py.play import Play
from game_py.ports import Screen
from game_py.table import Reveal
from game_py.view import solo_status
from game_py.words import Words


class Narrator(Listener):
    def __init__(self, play: Play, screen: Screen, words: Words) -> None:
        self._play = play
        self._screen = screen
        self._words = words

    def on_table(self, first: bool) -> None:
        self._draw()
        if not first:
            self._play.announce(self._words.say("dealt"))

    def on_turn(self, reveal: Reveal) -> None:
        play, words = self._play, self._words
        self._draw()
        if play.table.cleared:
            play.announce(solo_status(play.table, words))
        else:
            play.announce(words.say(reveal.outcome, face=play.name_face(reveal.face)))

    def _draw(self) -> None:
        screen, table = self._screen, self._play.table
        screen.set_text("moves", self._words.count("moves", table.moves))
        screen.set_text("note", solo_status(table, self._words))
