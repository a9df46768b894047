"""The quiz's mark for a pupil who knows no word: python -m tests.bench.guesser LIST...

She rules out the answers that she has been shown. Of the rest she takes the one whose shape the question most suggests.
How questions' shapes go with answers' she has learnt from the other pairs of the list, as a pupil would in a year.
"""

import math
import random
import re
import sys
from collections import Counter
from pathlib import Path
from statistics import mean

from linnet_cli import make_recipe
from linnet_cli.writers.document import document_for
from tests.activities.fakes import Pupil
from tests.bench.measure import print_table

QUIZZES = 40


def shape(text):
    words = text.split()
    opening = words[0].lower() if words[1:] and len(words[0]) <= 3 else ""
    signs = "".join(sorted(set(re.findall("[?!,;/(]", text))))
    return [opening, min(len(words), 4), text[0].isupper(), signs, text[-2:], round(2 * math.log2(len(text)))]


def links(question, answer):
    return list(zip(range(6), shape(question), shape(answer), strict=True))


def counts(pairs):
    """Of each feature of an answer, alone and beside its question's."""
    return Counter(each for pair in pairs for link in links(*pair) for each in (link, link[::2]))


class Guesser:
    def __init__(self, pairs):
        self.question_of = {answer: question for question, answer in pairs}
        self.learnt = counts(pairs)

    def likeliest(self, question, choices, on_offer):
        """The pairs on offer teach her nothing, or she would be remembering words."""
        learnt, hidden = self.learnt, counts([(self.question_of[card], card) for card in on_offer])

        def likelihood(choice):
            odds = [
                (learnt[link] - hidden[link] + 0.5) / (learnt[link[::2]] - hidden[link[::2]] + 2)
                for link in links(question, choice)
            ]
            return sum(map(math.log, odds)) - abs(math.log(len(choice) / len(question)))

        return max(choices, key=likelihood)

    def mark(self, document, seed):
        game, shown, chance = Pupil(document, f"#seed={seed}"), set(), random.Random(seed)
        while not game.has_ended:
            asked, answer = game.asked, game.partner_of(game.asked)
            left = [card for card in game.cards if card not in shown] or game.cards
            chance.shuffle(left)
            choice = answer if answer in shown else self.likeliest(asked, left, game.cards)
            shown.add(answer)
            game.tap(game.cards.index(choice))
            game.wait(1000) if choice == answer else game.press("next")
        return game.wins[0]["score"]


def average(guesser, pairs):
    document = document_for(make_recipe(deck=pairs, activities="quiz"))
    return round(mean(guesser.mark(document, seed) for seed in range(QUIZZES)))


def main(paths):
    rows = []
    for path in map(Path, paths):
        deck = document_for(make_recipe(deck=path))["deck"]
        uses = Counter(face for pair in deck["pairs"] for face in pair)
        pairs = [
            [deck["labels"][face] for face in pair] for pair in deck["pairs"] if uses[pair[0]] == uses[pair[1]] == 1
        ]
        guesser = Guesser(pairs)
        rows.append([path.name, len(pairs), average(guesser, pairs), average(guesser, pairs[:20])])
    print_table(["List", "Pairs", "Whole list", "Its first 20, alone"], rows)


if __name__ == "__main__":
    main(sys.argv[1:])
