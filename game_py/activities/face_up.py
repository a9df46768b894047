"""What match and the quiz have in common: a round of face-up cards, and its ending."""

from game_py.activities.round import Round, dealt_pairs, once_each
from game_py.activities.spread import Spread
from game_py.alarm import Alarm
from game_py.cards.senses import Senses
from game_py.ports import Json
from game_py.runner.activity import Activity
from game_py.runner.ending import show_stars
from game_py.runner.runner import Runner
from game_py.runner.sitting import DEALT, MISSED, Answer, Result, Sitting
from game_py.storage import is_count
from game_py.words import sentences

THREE_STARS, TWO_STARS = 90, 60


class FaceUp(Activity):
    keeps_ending = True
    round: Round

    def __init__(self, runner: Runner) -> None:
        self.runner, self.screen, self.words = runner, runner.screen, runner.words
        self.senses = Senses(runner.deck, runner.screen.side)
        self.pace = runner.alarm(Alarm(runner.clock, self.go_on))
        self.spread = Spread([])
        self.is_right_to_left = runner.document["locale"]["direction"] == "rtl"
        self._warned_at = -1  # The moves that had been made when the player was asked whether to start again.

    # For each activity to say

    def make_round(self, places: list[int], sitting: Sitting) -> Round | None:
        raise NotImplementedError

    def verdict(self, result: Result) -> tuple[str, str]:
        """The outcome, and a remark on it."""
        raise NotImplementedError

    def setup_for(self, pairs: list[int], kind: str) -> Json:
        """Pairs are counted within their units, so that a change to another unit leaves them right."""
        return {"pairs": pairs}

    def go_on(self) -> None:
        """After a pause in which an answer was seen."""

    def stops(self) -> list[tuple[int, int]]:
        """Where the arrows call."""
        return self.spread.places

    # Its sittings

    @property
    def is_over(self) -> bool:
        return self.runner.result is not None

    def is_assessed(self, kind: str) -> bool:
        """Whether a teacher hears of it. It can then be left and resumed, but not restarted."""
        parts = self.runner.document["parts"]
        return self.runner.grades(kind) and ("hand-in" in parts or "gradebook" in parts)

    def enter(self) -> None:
        self.spread = Spread([])

    def set_up(self, seed: int, link: str) -> Sitting:
        deck, scope = self.runner.deck, self.runner.scope
        distinct = once_each(deck, scope.places) if scope.units[1:] else range(len(scope.places))
        return Sitting(seed, self.setup_for([distinct[at] for at in dealt_pairs(deck, len(distinct), seed)], DEALT))

    def set_up_missed(self, seed: int, places: list[int]) -> Sitting:
        among = self.runner.scope.places
        pairs = [among.index(places[at]) for at in self.runner.deck.shuffle(seed, len(places))]
        return Sitting(seed, self.setup_for(pairs, MISSED), MISSED)

    def resumes(self, sitting: Sitting, link: str) -> bool:
        return bool(sitting.setup.get("pairs"))

    def take(self, sitting: Sitting) -> bool:
        among, pairs = self.runner.scope.places, sitting.setup.get("pairs")
        if not (isinstance(pairs, list) and all(is_count(pair) and pair < len(among) for pair in pairs)):
            return False
        taken = self.make_round([among[pair] for pair in pairs], sitting)
        if taken is None or not all(taken.replay(move) for move in sitting.moves):
            return False
        if sitting.ended_on and taken.pairs_left:
            return False
        self.round, sitting.moves = taken, taken.moves
        return True

    def show(self, is_first: bool) -> None:
        self._warned_at = -1
        self.screen.place_cursor(0)
        self.screen.show("restart", not self.is_assessed(self.runner.sitting.kind))
        self.show_left()

    def deal_facts(self) -> Json:
        return {"pairs": len(self.round.places), "round": self.runner.sitting.kind}

    # Its ending

    def is_finished(self) -> bool:
        return bool(self.round.places) and not self.round.pairs_left

    def answers(self) -> list[Answer]:
        return self.round.answers()

    def show_ending(self, result: Result) -> None:
        """Praise is true: a poor result gets a kind word, and no confetti."""
        pass_mark = self.runner.document["options"]["pass_mark"] if result.is_graded else None
        stars = 3 if result.score >= THREE_STARS else 2 if result.score >= TWO_STARS else 1
        is_good = stars > 1 and result.score >= (pass_mark or 0)
        outcome, remark = self.verdict(result)
        self.show_panel(outcome, remark, result.answers, stars, "" if is_good else "keep_going")
        self.screen.show("restart", True)
        if is_good and result.is_new:
            self.screen.celebrate()
            self.chime("win")

    def show_panel(self, outcome: str, remark: str, answers: list[Answer], stars: int, praise: str) -> None:
        """The missed pairs are listed first."""
        screen, rows, takes_focus = self.screen, self.runner.deck.pairs, self.screen.is_in_use()
        ordered = [each for each in answers if not each.right] + [each for each in answers if each.right]
        screen.attend([])
        screen.set_text("status", "")
        screen.set_text("left", "")
        screen.set_sentences("outcome", outcome)
        screen.set_sentences("review", remark)
        said = show_stars(screen, self.words, stars, praise)
        screen.list_pairs(
            [(rows[each.place][0], rows[each.place][1], not each.right) for each in ordered], "missed_mark"
        )
        screen.show("result", True)
        if takes_focus:
            screen.focus("outcome")
        screen.announce(sentences(outcome, said, remark))

    def win_facts(self, result: Result) -> Json:
        return {**self.deal_facts(), "moves": self.round.tries, "missed": result.missed}

    # Intents

    def press(self, button: str, number: int) -> None:
        moves = len(self.round.moves)
        if button not in ("again", "restart") or (button == "again" and self.round.pairs_left):
            return
        if self.round.pairs_left and self.is_assessed(self.runner.sitting.kind):
            return
        if self.round.pairs_left and moves not in (0, self._warned_at):
            self._warned_at = moves
            self.screen.set_text("status", self.words.plain("restart_again"))
            self.screen.announce(self.words.plain("restart_again"))
        else:
            self.runner.deal_next()
            self.focus()

    def arrow(self, key: str, start: int) -> None:
        from game_py.cursor import step

        places = self.spread.places
        if not self.is_over and start < len(places):
            card = places.index(step(places[start], key, self.stops()))
            self.screen.attend([card])
            self.screen.focus_card(card)

    def focus(self) -> None:
        if self.spread.places and not self.is_over:
            self.screen.focus_card(0)
        else:
            self.screen.focus("outcome")

    # Steps

    def lay_out(self, spread: Spread) -> None:
        self.spread = spread
        self.screen.lay_out(spread)

    def show_left(self) -> None:
        left = self.round.pairs_left
        self.screen.set_text("left", self.words.count("left", left) if left else "")

    def chime(self, name: str) -> None:
        if self.runner.sounds is not None:
            self.runner.sounds.chime(name)
