"""A pupil's weeks, with reloads and second tabs, against a plain account of what she did."""

import random
from datetime import date, timedelta

import pytest

from tests.activities.fakes import pupil
from tests.game.fakes import numbered_pairs

PAIRS = numbered_pairs(9)


class Oracle:
    def __init__(self):
        self.answers = {question: [] for question, _ in PAIRS}  # Each is (day, whether right, whether in a quiz).

    def is_known(self, question):
        """The day's first answer in a quiz was right on two days, with no miss since."""
        right_days, days = 0, set()
        for day, right, in_quiz in self.answers[question]:
            right_days = right_days + (day not in days) if right else 0
            days |= {day} if in_quiz else set()
        return right_days >= 2

    def missed(self):
        """Those whose last answer in a quiz was a miss."""
        in_quiz = {
            question: [right for _, right, quiz in answers if quiz] for question, answers in self.answers.items()
        }
        return {question for question, rights in in_quiz.items() if rights and not rights[-1]}

    def count(self):
        known = sum(map(self.is_known, self.answers))
        learning = sum(map(bool, self.answers.values())) - known
        return f"{known} of {len(PAIRS)} known" + (f", {learning} learning" if learning else "")


@pytest.mark.parametrize("seed", range(12))
def test_nothing_is_lost_or_counted_twice(seed):
    chance, oracle, today = random.Random(seed), Oracle(), date(2026, 12, 1)
    game = pupil(PAIRS, "#activity=quiz", seed=seed, answers=chance.choice(["choose", "type"]))
    firsts, marks = {}, 0  # By a sitting's ticket, each question's first answer.
    for _ in range(260):
        act = chance.choices(["answer", "reload", "new tab", "days", "tab", "match"], [24, 2, 1, 1, 2, 1])[0]
        if act in ("reload", "new tab", "days"):
            before = (game.game.sitting.ticket, game.asked, game.has_ended) if game.game.sitting.moves else None
            today += timedelta(chance.choice([1, 1, 2, 9]) if act == "days" else 0)
            idle, game = game, game.reloaded(day=int(today.strftime("%Y%m%d")), fragment=game.host.fragment)
            if act == "new tab" and not game.has_ended:
                first = firsts.setdefault(game.game.sitting.ticket, {})
                if game.asked not in first:
                    first[game.asked] = True
                    oracle.answers[game.asked].append((today, True, True))
                game.answer(True)
                idle.game.pause("hidden", True)  # The tab that lay idle is closed last.
            elif act == "reload" and before and not before[2]:
                assert (game.game.sitting.ticket, game.asked, game.has_ended) == before
        elif act == "tab" or game.has_ended:
            game.press("tab-look", chance.choice(["tab-quiz", "practise"]))
            if (
                game.game.row.name == "practise"
                and not game.game.sitting.moves
                and game.game.sitting.kind == "practise"
            ):
                assert oracle.missed() <= {PAIRS[pair][0] for pair in game.game.sitting.setup["pairs"]}
        elif act == "match":
            game.press("tab-match", "restart", "restart")
            question, other = game.cards[:2]
            game.join(question, game.partner_of(other))
            oracle.answers[question].append((today, False, False))
            game.press("tab-quiz")
        else:
            first, right = firsts.setdefault(game.game.sitting.ticket, {}), chance.random() < 0.8
            if game.asked not in first:
                first[game.asked] = right
                oracle.answers[game.asked].append((today, right, True))
            game.answer(right)
            if game.has_ended and game.game.row.name == "quiz":
                marks += 1
                assert (len(first), game.wins[-1]["score"]) == (9, round(100 * sum(first.values()) / 9))
        assert game.texts["known"] == oracle.count()
    assert marks > 1
