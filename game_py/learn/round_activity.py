"""What match and quiz have in common: which round is on the table, its saving, and its ending."""

from collections.abc import Callable

from game_py.alarm import Alarm
from game_py.learn.activity import Activity
from game_py.learn.lesson import Lesson
from game_py.learn.result import DEALT, MISSED, Answer, Result
from game_py.learn.round import Round, sitting
from game_py.learn.saved_round import SavedRound, read_round
from game_py.learn.spread import Spread
from game_py.ports import Json
from game_py.seeds import DAILY, address_seed, is_seed, next_seed
from game_py.stars import show_stars, stars_for
from game_py.words import sentences

SAVE_DELAY_MS = 50  # An answer is drawn before it is saved.


class RoundActivity(Activity):
    activity = ""  # As a result names it.
    round: Round
    saved: SavedRound

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self.pauses: list[str] = []
        self.pace = Alarm(lesson.clock, self.go_on)
        self.spread = Spread([])
        self.is_over = True
        self._saver = Alarm(lesson.clock, self._save)
        self._unrecorded: list[Callable[[], None]] = []
        self._name = self._written = ""  # In the ledger of rounds.
        self._finished: dict[str, int] = {}  # The last sitting's seed, for each choice of units.
        self._beat = False

    # For each activity to say

    def make_round(self, places: list[int], seed: int) -> Round:
        raise NotImplementedError

    def verdict(self, result: Result) -> tuple[str, str]:
        raise NotImplementedError

    def draw(self) -> None:
        """The whole table, for a round that has begun or resumed."""

    def go_on(self) -> None:
        """After a pause in which an answer was seen."""

    def stops(self) -> list[tuple[int, int]]:
        """Where the arrows call."""
        return self.spread.places

    def scope(self) -> tuple[str, list[int]]:
        """The key that rounds are saved under, and the places that a saved round's pairs index."""
        return self.lesson.key, self.lesson.places

    def stamp(self) -> str:
        return str(self.lesson.clock.today()) if self.lesson.config["seed"] == DAILY else ""

    def elapsed_ms(self) -> int:
        return 0

    # Intents

    def open(self) -> None:
        self.pauses, self.spread = [], Spread([])
        if not self.resume(""):
            linked, last = address_seed(self.lesson.link), self._finished.get(self._prefix())
            self._begin_sitting(
                self.lesson.opening_seed() if last is None or self.lesson.link else next_seed(last), linked
            )

    def retry(self, places: list[int], seed: int) -> None:
        self.pauses, self.spread = [], Spread([])
        among = self.scope()[1]
        pairs = [among.index(places[index]) for index in self.lesson.deck.shuffle(seed, len(places))]
        self.begin(SavedRound(MISSED, seed, address_seed(self.lesson.link), pairs, self.stamp()))

    def put_aside(self) -> None:
        self.pause("aside", True)
        self.pace.cancel()

    def pause(self, reason: str, paused: bool) -> None:
        self.pauses = [other for other in self.pauses if other != reason] + ([reason] if paused else [])
        self.pace.pause(bool(self.pauses))
        if not paused or self.is_over:
            return
        # A tab that lay idle must not undo what another has played.
        if self.saved.moves != self.round.moves or self.lesson.rounds.get(self._name) == self._written:
            self._save()

    def arrow(self, key: str, start: int) -> None:
        from game_py.cursor import step

        if not self.is_over:
            places = self.spread.places
            card = places.index(step(places[start], key, self.stops()))
            self.screen.place_cursor(card)
            self.screen.attend(card)
            self.screen.focus_cursor()

    def again(self) -> None:
        if not (self.saved.kind == MISSED and self.resume(DEALT)):
            self.deal(None)
        self.focus()

    def restart(self) -> None:
        self.deal(None)
        self.focus()

    def deal(self, seed: int | None) -> None:
        self.drop()
        seed = next_seed(self.saved.seed) if seed is None else seed
        if self.lesson.link:
            self.lesson.set_link(f"seed={seed}")
        self._begin_sitting(seed, self.saved.opened_from)

    def focus(self) -> None:
        if self.is_over:
            self.screen.focus("outcome")
        else:
            self.screen.focus_cursor()

    # Steps

    def resume(self, kind: str) -> bool:
        """The latest saved round that the address leads to, of this kind or for "" of any."""
        for _, text in reversed(self.lesson.rounds.under(self._prefix())):
            saved = read_round(text)
            if saved is None or kind not in ("", saved.kind):
                continue
            if self._is_sound(saved) and self.is_addressed(saved) and self.begin(saved):
                return True
        return False

    def is_addressed(self, saved: SavedRound) -> bool:
        linked = address_seed(self.lesson.link)
        if linked is None:
            return saved.opened_from is None
        # A host that reloads gives its frame the first address again, whatever has been dealt since.
        return linked == saved.seed or (linked == saved.opened_from and bool(self.lesson.host.frame_name()))

    def begin(self, saved: SavedRound) -> bool:
        """False if its moves do not replay."""
        lesson, among = self.lesson, self.scope()[1]
        begun = self.make_round([among[index] for index in saved.pairs], saved.seed)
        if not all(begun.replay(move) for move in saved.moves):
            return False
        self.pace.cancel()
        self.round, self.saved, self._name, self.is_over = begun, saved, self._prefix() + saved.slot(), False
        lesson.hush()
        lesson.end(None)
        lesson.show("result", False)
        self.screen.place_cursor(0)
        self.draw()
        self._show_left()
        self._saver.set(SAVE_DELAY_MS)
        self._written = lesson.rounds.get(self._name)
        lesson.post("deal", begun.seed, {"pairs": len(begun.places), "round": saved.kind})
        if not begun.pairs_left:  # The page was closed on its last answer.
            self.finish()
        return True

    def lay_out(self, spread: Spread) -> None:
        self.spread = spread
        self.screen.lay_out(spread)

    def deal_in(self) -> None:
        """The stylesheet moves the cards whenever this changes."""
        self._beat = not self._beat
        self.screen.set_attribute("table", "data-beat", "odd" if self._beat else "even")

    def moved(self, right: bool, record: Callable[[], None] | None) -> None:
        """`record` is what the move changes in the player's progress."""
        played = self.round
        self.lesson.post("match" if right else "miss", played.seed, {"moves": played.tries, "left": played.pairs_left})
        if right:
            self._show_left()
        if record is not None:
            self._unrecorded.append(record)
        self._saver.set(SAVE_DELAY_MS)

    def finish(self) -> None:
        lesson, ended = self.lesson, self.round
        answers = []
        for place in sorted(ended.places):
            pair = ended.places.index(place)
            answers.append(Answer(place, lesson.keys[place], ended.asked[pair], ended.wrong_faces[pair]))
        result = Result(self.activity, self.saved.kind, lesson.units, ended.seed, answers)
        self.drop()
        if result.kind == DEALT:
            self._finished[self._prefix()] = ended.seed
        outcome, review = self.verdict(result)
        self.show_ending(outcome, review, answers)
        lesson.end(result)
        self.screen.celebrate()
        lesson.chime("win")
        won: Json = {"moves": ended.tries, "pairs": len(answers), "missed": result.missed, "round": result.kind}
        if result.graded:
            won["score"] = result.score
        elif result.score is None:
            won["seconds"] = self.elapsed_ms() // 1000
        lesson.post("win", ended.seed, won)

    def show_ending(self, outcome: str, review: str, answers: list[Answer]) -> None:
        """The missed pairs are listed first."""
        screen, rows, takes_focus = self.screen, self.lesson.deck.pairs, self.screen.is_in_use()
        ordered = [each for each in answers if not each.right] + [each for each in answers if each.right]
        screen.attend(None)
        screen.set_text("status", outcome)
        screen.set_sentences("outcome", outcome)
        screen.set_sentences("review", review)
        missed = len([each for each in answers if not each.right])
        stars = show_stars(screen, self.words, stars_for(missed, len(answers)) if answers else 0)
        screen.list_pairs([(rows[each.place][0], rows[each.place][1], not each.right) for each in ordered])
        self.lesson.show("result", True)
        if takes_focus:
            screen.focus("outcome")
        screen.announce(sentences(outcome, stars, review))

    def drop(self) -> None:
        """Ends the round on the table."""
        self._record()
        self.pace.cancel()
        if not self.is_over and self.lesson.rounds.get(self._name).startswith(f"{self.saved.kind} {self.saved.seed} "):
            self.lesson.rounds.drop([self._name + "="])  # Or it is another tab's by now.
        self.is_over = True

    def _begin_sitting(self, seed: int, opened_from: int | None) -> None:
        pairs = sitting(self.lesson.deck, len(self.lesson.places), seed)
        self.begin(SavedRound(DEALT, seed, opened_from, pairs, self.stamp()))

    def _prefix(self) -> str:
        lesson = self.lesson
        return f"{self.scope()[0]}:{lesson.config['options_key']}:{lesson.host.frame_name()}:{lesson.activity}:"

    def _is_sound(self, saved: SavedRound) -> bool:
        return saved.stamp == self.stamp() and is_seed(saved.seed) and max(saved.pairs) < len(self.scope()[1])

    def _show_left(self) -> None:
        self.screen.set_text("left", self.words.count("left", self.round.pairs_left))

    def _save(self) -> None:
        self._record()
        self.saved.moves, self.saved.elapsed_ms = self.round.moves[:], self.elapsed_ms()
        self._written = self.saved.written()
        self.lesson.rounds.put(self._name, self._written)

    def _record(self) -> None:
        self._saver.cancel()
        if self._unrecorded:
            for record in self._unrecorded:
                record()
            self._unrecorded = []
            self.lesson.show_known(self.lesson.places)
