"""The quiz: the player sees one card, and finds its partner."""

from game_py.learn.quiz_round import QuizRound
from game_py.learn.result import QUIZ, Result
from game_py.learn.round_activity import RoundActivity
from game_py.learn.spread import quiz_spread
from game_py.view import CardView

RIGHT_MS = 700
AFTER_SOUND_MS = 300


class Quiz(RoundActivity):
    activity = QUIZ
    round: QuizRound

    def make_round(self, places: list[int], seed: int) -> QuizRound:
        return QuizRound(self.lesson.deck, places, seed, self.lesson.ask(), self._pools)

    def stamp(self) -> str:
        return super().stamp() + self.lesson.ask()

    def verdict(self, result: Result) -> tuple[str, str]:
        words, total = self.words, len(result.answers)
        outcome = words.say("first_time", right=total - len(result.missed), total=total)
        return outcome, words.say("quiz_mark", score=result.score) if result.graded else ""

    def draw(self) -> None:
        quiz, screen = self.round, self.screen
        self._tried: int | None = None  # A choice that has been heard or magnified, and not yet given.
        screen.attend(None)
        screen.set_text("status", self.words.plain("quiz_prompt"))
        screen.set_attribute("asking", "data-answer", None)
        screen.set_attribute("track", "max", str(len(quiz.places)))
        self._draw_track()
        self.lesson.show("asking", True)
        self.lesson.show("next", False)
        self.deal_in()
        if len(self.spread.places) != len(quiz.choices):
            self.resize()
        screen.show_asked(quiz.question, quiz.side)
        self.redraw()
        # A browser would refuse a sound that nobody has asked for, and its name would show instead.
        if quiz.pairs_left and screen.is_in_use() and not self.lesson.hear(quiz.question, quiz.side):
            screen.announce_asked(self.words.say("quiz_asks", face=self.lesson.name_of(quiz.question)))

    def resize(self) -> None:
        if not self.is_over:
            wide = self.screen.is_wide() is not False
            self.lay_out(quiz_spread(len(self.round.choices), wide, self.lesson.is_right_to_left))

    def redraw(self) -> None:
        if not self.is_over:
            self.screen.set_attribute("ask", "aria-label", self.lesson.name_of(self.round.question))
            self._draw_cards(list(range(len(self.round.choices))))

    def pause(self, reason: str, paused: bool) -> None:
        """A sound that is cut short never says that it has ended."""
        if paused and not self.is_over and self.round.chosen == self.round.answer:
            self.pace.set(AFTER_SOUND_MS)
        if paused:
            self.lesson.hush()
        super().pause(reason, paused)

    def press(self, action: str, number: int) -> None:
        if self.is_over:
            return
        if action == "digit":
            self.tap(number - 1, False)
        elif action == "next":
            self._after_miss()
        elif action == "ask" and self.round.chosen != self.round.answer:
            self.lesson.hear(self.round.question, self.round.side)

    def tap(self, index: int, doubled: bool) -> None:
        quiz, lesson = self.round, self.lesson
        if self.is_over or lesson.is_blind or doubled or index >= len(quiz.choices):
            return
        face, side = quiz.choices[index], 1 - quiz.side
        if quiz.chosen is None:
            self.screen.place_cursor(index)
            if index != self._tried and (lesson.is_nameless(face) or self.screen.is_hard_to_read(index)):
                self._try_first(index)
            else:
                self._answer(index)
        elif quiz.chosen != quiz.answer:  # Only Next goes on, so that a stray tap cannot hide the right pair.
            self.screen.attend(index)
            lesson.hear(face, side)

    def go_on(self) -> None:
        if self.round.pairs_left:
            keeps_focus = self.screen.is_in_use()
            self.round.next_question()
            self.screen.place_cursor(0)
            self.draw()
            if keeps_focus:
                self.screen.focus_cursor()
        else:
            self.finish()

    def _try_first(self, index: int) -> None:
        changed, self._tried = [index] if self._tried is None else [index, self._tried], index
        prompt = self.words.plain("try_first")
        self._draw_cards(changed)
        self.screen.attend(index)
        self.screen.set_text("status", prompt)
        if not self.lesson.hear(self.round.choices[index], 1 - self.round.side, lambda: self.screen.announce(prompt)):
            self.screen.announce(prompt)
        self.screen.focus_cursor()

    def _answer(self, index: int) -> None:
        quiz, lesson, words = self.round, self.lesson, self.words
        right, answer = quiz.choose(index), quiz.choices[quiz.answer]
        key, today = lesson.keys[quiz.places[quiz.pair]], lesson.today()
        changed, self._tried = [index, quiz.answer] + ([] if self._tried is None else [self._tried]), None
        self._draw_cards(changed)
        self.screen.seal([quiz.answer], 1, "")
        self.screen.cross([index], not right)
        self.moved(right, (lambda: lesson.progress.answer(key, right, today)) if quiz.is_first_try else None)
        self.screen.set_text("status", words.plain("quiz_right" if right else "quiz_wrong"))
        self.screen.set_attribute("asking", "data-answer", "right" if right else "wrong")
        if right:
            self._draw_track()
            self.screen.announce(words.plain("quiz_right"))
            if not lesson.hear(answer, 1 - quiz.side, lambda: self.pace.set(AFTER_SOUND_MS)):
                self.pace.set(RIGHT_MS)
            lesson.chime("match")
            self.screen.focus_cursor()
        else:
            labels = lesson.deck.labels
            self.screen.attend(quiz.answer)
            self.screen.announce(words.say("quiz_correction", asked=labels[quiz.question], face=labels[answer]))
            lesson.hear(answer, 1 - quiz.side)
            lesson.show("next", True)
            self.screen.focus("next")

    def _after_miss(self) -> None:
        if self.round.chosen not in (None, self.round.answer):
            self.go_on()

    def _draw_track(self) -> None:
        self.screen.set_attribute("track", "value", str(len(self.round.places) - self.round.pairs_left))

    def _draw_cards(self, cards: list[int]) -> None:
        quiz, words = self.round, self.words
        for card in cards:
            classes, name = "card up", self.lesson.name_of(quiz.choices[card])
            if quiz.chosen is not None and card == quiz.answer:
                classes, name = classes + " matched", words.say("match", face=name)
            elif card == quiz.chosen:
                classes, name = classes + " missed", words.say("named_miss", face=name)
            elif card == self._tried:
                classes += " chosen"
            self.screen.show_card(card, CardView(quiz.choices[card], name, classes, 1 - quiz.side))

    def _pools(self, place: int) -> list[list[int]]:
        lesson = self.lesson
        for unit in [lesson.all_units[number] for number in lesson.units] + lesson.all_units:
            if place in unit["pairs"]:
                return [unit["pairs"], lesson.every_place]
        return [lesson.every_place]
