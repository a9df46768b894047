"""Match: the player pairs cards that lie face up, against the clock."""

from game_py.alarm import Alarm
from game_py.learn.lesson import Lesson
from game_py.learn.match_round import MatchRound
from game_py.learn.result import DEALT, MATCH, Result
from game_py.learn.round_activity import RoundActivity
from game_py.learn.spread import match_spread
from game_py.parlour.stopwatch import minutes_and_seconds
from game_py.seeds import parse_seed
from game_py.view import CardView
from game_py.words import sentences

MISS_MS = 700
BOARD_MS = 700  # In which a cleared board is seen.


class Match(RoundActivity):
    activity = MATCH
    round: MatchRound

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._second_hand = Alarm(lesson.clock, self._tick)
        self._banked_ms = 0
        self._running_since: int | None = None
        self._chosen: int | None = None
        self._missed: list[int] = []

    def make_round(self, places: list[int], seed: int) -> MatchRound:
        return MatchRound(self.lesson.deck, places, seed)

    def stops(self) -> list[tuple[int, int]]:
        return [place for card, place in enumerate(self.spread.places) if not self.round.couples[card]]

    def elapsed_ms(self) -> int:
        since = self._running_since
        return self._banked_ms + (0 if since is None else self.lesson.clock.now() - since)

    def verdict(self, result: Result) -> tuple[str, str]:
        lesson, words, taken = self.lesson, self.words, self.elapsed_ms()
        first_time = words.say("first_time", right=len(result.answers) - len(result.missed), total=len(result.answers))
        if result.kind != DEALT or "clock" in lesson.config["hide"]:
            return words.plain("match_done"), first_time
        best = parse_seed(lesson.best_times.get(lesson.key))
        if best is None or taken < best:
            lesson.best_times.put(lesson.key, str(taken))
            remark = "" if best is None else words.plain("new_best")
        else:
            remark = words.say("match_best", time=self._time(best))
        return words.say("match_timed", time=self._time(taken)), sentences(first_time, remark)

    def draw(self) -> None:
        self._banked_ms, self._running_since = self.saved.elapsed_ms, None
        self._tick()
        self._draw_board()

    def resize(self) -> None:
        """Words lie in two columns. Pictures need more height, so each side has two lanes."""
        board, sides = self.round, [self.screen.side(face) for face in self.round.faces]
        lanes = 2 if board.size > 3 and any("picture" in side or "emoji" in side for side in sides) else 1
        stacked = lanes == 2 and self.screen.is_wide() is False
        self.screen.set_attribute("table", "data-lanes", "stacked" if stacked else str(lanes))
        self.lay_out(match_spread(board.size, lanes, stacked, self.lesson.is_right_to_left))

    def redraw(self) -> None:
        self._draw_cards(list(range(len(self.round.faces))))

    def pause(self, reason: str, paused: bool) -> None:
        self._run_clock(False)
        super().pause(reason, paused)
        self._run_clock(not self.pauses and self._banked_ms > 0 and self.round.pairs_left > 0)

    def tap(self, index: int, doubled: bool) -> None:
        board, lesson, first = self.round, self.lesson, self._chosen
        if self.is_over or index >= len(board.faces) or board.couples[index]:
            return
        if doubled and (index == first or index in self._missed):
            return
        changed = [*self._missed, index] + ([] if first is None else [first])
        self.pace.cancel()
        self._run_clock(True)
        self._missed, self._chosen = [], None
        said = ""
        if first is not None and board.side(first) != board.side(index) and not lesson.is_blind:
            said = self._join(first, index)
        elif index != first:
            self._chosen = index
            said = self.words.say("chosen", face=lesson.name_of(board.faces[index]))
        self._draw_cards(changed)
        self.screen.attend(None if index == first else index)
        if index != first:
            lesson.hear(board.faces[index], board.side(index))
        if board.couples[index]:
            lesson.chime("match")
        self.screen.announce(said or self._name_at(index))
        self.screen.place_cursor(index)
        self.screen.focus_cursor()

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
                self.screen.focus_cursor()
        else:
            self.finish()

    def _join(self, first: int, second: int) -> str:
        board, lesson = self.round, self.lesson
        pair, face = board.pairs[first], lesson.name_of(board.faces[second])
        was_missed, right = board.wrong_faces[pair] is not None, board.join(first, second)
        if not right:
            key, today = lesson.keys[board.places[pair]], lesson.today()
            is_new_miss = not was_missed and board.wrong_faces[pair] is not None
            self.moved(False, (lambda: lesson.progress.miss(key, today)) if is_new_miss else None)
            self._missed = [first, second]
            self.screen.cross(self._missed, was_missed)  # A first try that misses is gentle.
            self.pace.set(MISS_MS)
            return self.words.say("named_miss", face=face)
        self._run_clock(board.pairs_left > 0)
        self.moved(True, None)
        if board.found == board.size:
            self.pace.set(BOARD_MS)
        return self.words.say("named_left_over" if second in board.left_over else "match", face=face)

    def _draw_board(self) -> None:
        self._chosen, self._missed = None, []
        self.screen.attend(None)
        self.screen.set_text("status", self.words.plain("match_prompt"))
        self.deal_in()
        self.resize()
        self.redraw()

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
        return self.lesson.name_of(self.round.faces[card])

    def _run_clock(self, running: bool) -> None:
        if running != (self._running_since is not None):
            self._banked_ms = self.elapsed_ms()
            self._running_since = self.lesson.clock.now() if running else None
            self._tick()

    def _tick(self) -> None:
        elapsed_ms = self.elapsed_ms()
        self.screen.set_text("clock", self._time(elapsed_ms))
        if self._running_since is None:
            self._second_hand.cancel()
        else:
            self._second_hand.set(1000 - elapsed_ms % 1000)

    def _time(self, elapsed_ms: int) -> str:
        return self.words.in_digits(minutes_and_seconds(elapsed_ms))
