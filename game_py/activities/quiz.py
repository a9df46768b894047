"""The quiz: the player sees one card, and finds its partner among six, or types it."""

from game_py.activities.face_up import FaceUp
from game_py.activities.quiz_round import QuizRound
from game_py.activities.spread import Spread, quiz_spread
from game_py.activities.typed import Typing
from game_py.activities.wrong_choices import WrongChoices
from game_py.plumbing import imported
from game_py.ports import Json
from game_py.runner.preferences import Preferences
from game_py.runner.runner import Runner
from game_py.runner.sitting import Result, Sitting
from game_py.view import CardView

RIGHT_MS = 700
AFTER_SOUND_MS = 300
ASKED = ("first", "second", "both")
CHOICE_KEYS = ("1", "2", "3", "4", "5", "6")


class Quiz(FaceUp):
    round: QuizRound

    def __init__(self, runner: Runner) -> None:
        FaceUp.__init__(self, runner)
        self._wrong_choices = WrongChoices(self.senses, runner.document["deck"].get("units", []))
        self._typing: Typing | None = None
        self._choices: list[int] = []  # Their pairs' places. There are none for a question that is typed.
        self._chosen: int | None = None
        self._tried: int | None = None  # A choice that has been heard or magnified, and not yet given.
        self._was_right = False

    # Its sittings

    def setup_for(self, pairs: list[int], kind: str) -> Json:
        """A pupil may take up typing, but not in a quiz that her teacher will hear of."""
        options, chosen = self.runner.document["options"], Preferences(self.runner)
        types = options["answers"] == "type" or (chosen.types() and not self.is_assessed(kind))
        return {"pairs": pairs, "ask": chosen.ask(), "typed": types}

    def resumes(self, sitting: Sitting, link: str) -> bool:
        """Until its first answer it follows the settings."""
        if not FaceUp.resumes(self, sitting, link):
            return False
        return bool(sitting.moves) or sitting.setup == self.setup_for(sitting.setup["pairs"], sitting.kind)

    def make_round(self, places: list[int], sitting: Sitting) -> QuizRound | None:
        runner, ask = self.runner, sitting.setup.get("ask")
        return QuizRound(runner.deck, runner.learner.keys, places, sitting.seed, str(ask)) if ask in ASKED else None

    def show(self, is_first: bool) -> None:
        FaceUp.show(self, is_first)
        self.screen.set_attribute("track", "max", str(len(self.round.places)))
        self.screen.show("asking", bool(self.round.pairs_left))
        if self.round.pairs_left:
            self._ask()
        else:
            self._choices = []
            self.lay_out(Spread([]))

    def is_typed(self) -> bool:
        """Whether this question is, if its answer can be."""
        return self.runner.sitting.setup.get("typed") is True and "typing" in self.runner.document["parts"]

    def verdict(self, result: Result) -> tuple[str, str]:
        words, total = self.words, len(result.answers)
        outcome = words.say("first_time", right=total - len(result.missed), total=total)
        mark = "quiz_typed_mark" if result.is_typed else "quiz_mark"
        return outcome, words.say(mark, score=result.score) if result.is_graded else ""

    def was_typed(self) -> bool:
        """Not where every answer was too long for it."""
        return Quiz.is_typed(self) and any(
            self._typist().marker.can_type(each.place, each.asked) for each in self.answers()
        )

    def win_facts(self, result: Result) -> Json:
        facts = dict(FaceUp.win_facts(self, result), answers="type" if result.is_typed else "choose")
        return dict(facts, score=result.score) if result.is_graded else facts

    # Intents

    def tap(self, index: int, doubled: bool = False) -> None:
        quiz, screen = self.round, self.screen
        if self.is_over or screen.is_blind or doubled or index >= len(self._choices):
            return
        face, place = self._face_at(index), self._choices[index]
        if not quiz.is_answered:
            screen.focus_card(index)  # Before the page changes, or the browser would lay it out to move the focus.
            is_unseen = screen.is_hard_to_read(index) or (self.runner.sounds and self.runner.sounds.keeps_name(face))
            if is_unseen and index != self._tried:
                self._try_first(index)
            else:
                self._chosen = index
                self._give(place == quiz.place, None if place == quiz.place else place)
        elif not self._was_right:  # Only Next goes on, so that a stray tap cannot hide the right pair.
            screen.attend([index])
            self.runner.hear(face, 1 - quiz.side)

    def key(self, key: str) -> None:
        if key in CHOICE_KEYS:
            self.tap(int(key) - 1)

    def press(self, button: str, number: int) -> None:
        quiz = self.round
        if self.is_over or not quiz.places or button not in ("next", "ask", "pass", "check"):
            FaceUp.press(self, button, number)
        elif quiz.is_answered and self._was_right:
            return
        elif button == "ask":
            self.runner.hear(quiz.question, quiz.side)
        elif quiz.is_answered:
            if button in ("next", "check"):
                self.go_on()
        elif button == "pass":
            self._give(False)
        elif button == "check" and not self._choices:
            self._check()

    def choose(self, name: str, value: str) -> None:
        """A quiz that has been begun goes on as it was."""
        if not self.round.moves and not self.resumes(self.runner.sitting, ""):
            self.runner.open(self.runner.row)

    def resize(self) -> None:
        self.lay_out(quiz_spread(len(self._choices), self.screen.is_wide() is not False, self.is_right_to_left))

    def focus(self) -> None:
        if self.round.pairs_left and not self._choices:
            self.screen.focus("answer")
        else:
            FaceUp.focus(self)

    def rename_cards(self) -> None:
        if self.round.pairs_left:
            self.screen.set_attribute("ask", "aria-label", self.runner.name_of(self.round.question))
        self._draw_cards(list(range(len(self._choices))))

    def on_pause(self) -> None:
        """A sound that is cut short never says that it has ended."""
        if self.runner.pauses and self.runner.sounds is not None:
            self.runner.sounds.stop()
            if self._was_right and not self.is_over:
                self.pace.set(AFTER_SOUND_MS)

    def go_on(self) -> None:
        if not self.round.pairs_left:
            self._was_right = False
            self.runner.end()
            return
        keeps_focus = self.screen.is_in_use()
        self.round.next_question()
        self.screen.place_cursor(0)
        self._ask()
        if keeps_focus:
            self.focus()

    # Steps

    def _typist(self) -> Typing:
        """Only a game in which answers can be typed carries it."""
        self._typing = self._typing or imported("game_py.activities.typed:Typing")(self.runner, self.senses)
        return self._typing

    def _prompt(self, usual: str) -> str:
        return self.runner.document["options"]["instruction"] or self.words.plain(usual)

    def _ask(self) -> None:
        quiz, screen, runner = self.round, self.screen, self.runner
        is_typed = self.is_typed() and self._typist().marker.can_type(quiz.place, quiz.side)
        self._choices = [] if is_typed else self._wrong_choices.choose(quiz, runner.selection.units)
        if not is_typed:
            self._choices.insert(quiz.order(2 * quiz.tries + 1, len(self._choices) + 1)[0], quiz.place)
        self._chosen = self._tried = None
        self._was_right = False
        screen.attend([])
        screen.set_text("status", self._prompt("type_prompt" if is_typed else "quiz_prompt"))
        screen.set_attribute("asking", "data-answer", None)
        screen.set_attribute("table", "data-typing", "" if is_typed else None)
        screen.set_attribute("track", "value", str(len(quiz.places) - quiz.pairs_left))
        screen.show("next", False)
        screen.show("pass", True)
        screen.deal_in()
        if len(self.spread.places) != len(self._choices):
            self.resize()
        if is_typed:
            self._typist().ask(quiz.answer, 1 - quiz.side)
        screen.show_side("ask", quiz.question, quiz.side)
        self.rename_cards()
        # A browser would refuse a sound that nobody has asked for, and its name would show instead.
        if screen.is_in_use() and not runner.hear(quiz.question, quiz.side):
            face, own = runner.name_of(quiz.question), runner.document["options"]["instruction"]
            asks = self.words.say("type_asks" if is_typed else "quiz_asks", face=face)
            screen.announce_side(own + " " + face if own else asks, quiz.question, quiz.side)

    def _try_first(self, index: int) -> None:
        changed, self._tried = [index] if self._tried is None else [index, self._tried], index
        prompt = self.words.plain("try_first")
        self._draw_cards(changed)
        self.screen.attend([index])
        self.screen.set_text("status", prompt)
        if not self.runner.hear(self._face_at(index), 1 - self.round.side, lambda: self.screen.announce(prompt)):
            self.screen.announce(prompt)

    def _check(self) -> None:
        quiz, typed = self.round, self.screen.field("answer").strip()
        if not typed:
            return
        marked = self._typist().marker.mark(quiz.place, quiz.side, typed)
        if marked.is_nearly and not quiz.was_nearly:
            quiz.nearly()
            self.runner.moved()
            self.screen.set_text("status", self.words.plain("type_nearly"))
            self.screen.set_attribute("asking", "data-answer", "nearly")
            self.screen.announce(self.words.plain("type_nearly"))
        else:
            self._give(marked.is_right, marked.taken_for, typed)

    def _give(self, right: bool, taken_for: int | None = None, typed: str = "") -> None:
        quiz, screen, runner, words = self.round, self.screen, self.runner, self.words
        runner.moved(quiz.give(right, taken_for, typed))
        self._was_right, tried, self._tried = right, self._tried, None
        said = words.plain(
            "quiz_right" if right else "quiz_passed" if self._chosen is None and not typed else "quiz_wrong"
        )
        screen.set_text("status", said)
        screen.set_attribute("asking", "data-answer", "right" if right else "wrong")
        if self._choices:
            answer = self._choices.index(quiz.place)
            self._draw_cards([card for card in {answer, self._chosen, tried} if card is not None])
            screen.seal([answer], 1, "")
        else:
            self._typist().reveal(quiz.answer, typed, right)
        runner.tried(right, quiz.tries, quiz.pairs_left)
        if right:
            self.show_left()
            screen.set_attribute("track", "value", str(len(quiz.places) - quiz.pairs_left))
            screen.announce(said)
            if not runner.hear(quiz.answer, 1 - quiz.side, lambda: self.pace.set(AFTER_SOUND_MS)):
                self.pace.set(RIGHT_MS)
            self.chime("match")
            return
        labels = runner.deck.labels
        screen.cross([] if self._chosen is None else [self._chosen], True)
        screen.attend([self._choices.index(quiz.place)] if self._choices else [])
        screen.announce(words.say("quiz_correction", asked=labels[quiz.question], face=labels[quiz.answer]))
        runner.hear(quiz.answer, 1 - quiz.side)
        screen.show("pass", False)
        screen.show("next", True)
        screen.focus("next" if self._choices else "answer")  # The field keeps a phone's keyboard up.

    def _face_at(self, card: int) -> int:
        return self.runner.deck.pairs[self._choices[card]][1 - self.round.side]

    def _draw_cards(self, cards: list[int]) -> None:
        quiz, words = self.round, self.words
        for card in cards:
            face = self._face_at(card)
            classes, name = "card up", self.runner.name_of(face)
            if quiz.is_answered and self._choices[card] == quiz.place:
                classes, name = classes + " matched", words.say("match", face=name)
            elif card == self._chosen:
                classes, name = classes + " missed", words.say("named_miss", face=name)
            elif card == self._tried:
                classes += " chosen"
            self.screen.show_card(card, CardView(face, name, classes, 1 - quiz.side))
