"""Match: the player pairs cards that lie face up, against the clock."""

from game_py.activities.face_up import FaceUp
from game_py.activities.match_round import MatchRound
from game_py.activities.spread import match_spread
from game_py.ports import Json
from game_py.runner.sitting import DEALT, Result, Sitting
from game_py.runner.stopwatch import time_text
from game_py.seeds import parse_seed
from game_py.view import CardView
from game_py.words import sentences

MISS_MS = 700
BOARD_MS = 700  # In which a cleared board is seen.


class Match(FaceUp):
    round: MatchRound
    _chosen: int | None
    _missed: list[int]  # The two cards of a miss that is showing.

    def make_round(self, places: list[int], sitting: Sitting) -> MatchRound:
        return MatchRound(self.senses, places, sitting.seed)

    def stops(self) -> list[tuple[int, int]]:
        return [place for card, place in enumerate(self.spread.places) if not self.round.couples[card]]

    def show(self, is_first: bool) -> None:
        FaceUp.show(self, is_first)
        self.runner.stopwatch.run(bool(self.round.moves))
        self._draw_board()

    def verdict(self, result: Result) -> tuple[str, str]:
        runner, words, taken = self.runner, self.words, self.runner.stopwatch.read()
        first_time = words.say("first_time", right=len(result.answers) - len(result.missed), total=len(result.answers))
        if result.sitting.kind != DEALT or "clock" in runner.document["hide"]:
            return words.plain("match_done"), first_time
        best, remark = parse_seed(runner.learner.best_times.get(runner.scope.key)), ""
        if best is None or taken < best:
            runner.learner.best_times.put(runner.scope.key, str(taken))
            remark = "" if best is None else words.plain("new_best")
        elif best < taken:
            remark = words.say("match_best", time=time_text(words, best))
        return words.say("match_timed", time=time_text(words, taken)), sentences(first_time, remark)

    def win_facts(self, result: Result) -> Json:
        """It gives no mark, since its last pairs are free."""
        return dict(FaceUp.win_facts(self, result), seconds=self.runner.stopwatch.read() // 1000)

    def resize(self) -> None:
        """Words lie in two columns. Pictures need more height, so each side has two lanes."""
        board, sides = self.round, [self.screen.side(face) for face in self.round.faces if self.runner.deck.faces[face]]
        lanes = 2 if board.size > 3 and any("picture" in side or "emoji" in side for side in sides) else 1
        stacked = lanes == 2 and self.screen.is_wide() is False
        self.screen.set_attribute("table", "data-lanes", "stacked" if stacked else str(lanes))
        self.lay_out(match_spread(board.size, lanes, stacked, self.is_right_to_left))

    def rename_cards(self) -> None:
        self._draw_cards(list(range(len(self.round.faces))))

    def tap(self, index: int, doubled: bool = False) -> None:
        board, first = self.round, self._chosen
        if index >= len(board.faces) or board.couples[index] or (doubled and (index == first or index in self._missed)):
            return
        changed = [*self._missed, index] + ([] if first is None else [first])
        self.pace.cancel()
        self.runner.stopwatch.run(True)
        self._missed, self._chosen = [], None
        said = self._name_at(index)
        if first is not None and board.side(first) != board.side(index) and not self.screen.is_blind:
            said = self._join(first, index)
        elif index != first:
            self._chosen = index
            said = self.words.say("chosen", face=said)
        self._draw_cards(changed)
        self.screen.attend([] if index == first else self._missed or [index])
        if index != first:
            self.runner.hear(board.faces[index], board.side(index))
        if board.couples[index]:
            self.chime("match")
        self.screen.announce(said)
        self.screen.focus_card(index)

    def go_on(self) -> None:
        board, missed = self.round, self._missed
        if missed:
            self._missed = []
            self._draw_cards(missed)
        elif board.pairs_left:
            board.next_board()
            self.screen.place_cursor(0)
            self._draw_board()
            self.screen.announce(sentences(self.words.plain("new_cards"), self.words.count("left", board.pairs_left)))
            if self.screen.is_in_use():
                self.screen.focus_card(0)
        else:
            self.runner.end()

    def _join(self, first: int, second: int) -> str:
        board, runner, face = self.round, self.runner, self._name_at(second)
        pair = board.pairs[first]
        was_missed, right = pair in board.firsts, board.join(first, second)
        runner.moved(None if was_missed else board.firsts.get(pair))
        runner.tried(right, board.tries, board.pairs_left)
        self.screen.set_text("status", self.words.plain("match_prompt"))
        if not right:
            self._missed = [first, second]
            self.screen.cross(self._missed, was_missed)  # A first try that misses is gentle.
            self.pace.set(MISS_MS)
            return self.words.say("named_miss", face=face)
        runner.stopwatch.run(board.pairs_left > 0)
        self.show_left()
        if board.found == board.size:
            self.pace.set(BOARD_MS)
        return self.words.say("named_left_over" if second in board.left_over else "match", face=face)

    def _draw_board(self) -> None:
        self._chosen, self._missed = None, []
        self.screen.attend([])
        self.screen.set_text("status", self.words.plain("match_prompt"))
        self.screen.deal_in()
        self.resize()
        self.rename_cards()

    def _draw_cards(self, cards: list[int]) -> None:
        board = self.round
        for card in cards:
            classes, name = "card up answer" if board.side(card) else "card up", self._name_at(card)
            if board.couples[card]:
                classes += " matched left-over" if card in board.left_over else " matched"
                name = self.words.say("match", face=name)
            elif card == self._chosen:
                classes, name = classes + " chosen", self.words.say("chosen", face=name)
            elif card in self._missed:
                classes += " missed"
            self.screen.show_card(card, CardView(board.faces[card], name, classes, board.side(card)))
            if board.couples[card]:
                self.screen.seal([card], board.couples[card], self.words.in_digits(str(board.couples[card])))

    def _name_at(self, card: int) -> str:
        return self.runner.name_of(self.round.faces[card])
