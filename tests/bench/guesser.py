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

QUIZZES = 30


def shape(text):
    words = text.split()
    opening = words[0].lower() if words[1:] and len(words[0]) <= 3 else ""
    signs = "".join(sorted(set(re.findall("[?!,;/(]", text))))
    return [opening, min(len(words), 4), text[0].isupper(), signs, text[-2:], round(2 * math.log2(len(text)))]


class Guesser:
    def __init__(self, pairs):
        self.partners = dict(pairs)
        self.together = Counter(each for pair in pairs for each in self.links(*pair))
        self.answers = Counter(each for _, answer in pairs for each in enumerate(shape(answer)))

    @staticmethod
    def links(question, answer):
        return list(zip(range(6), shape(question), shape(answer), strict=True))

    def likelihood(self, question, choice):
        """Of the question's shape, given the choice's. The pair that is being asked teaches her nothing."""
        own = self.partners[question]
        own_links, own_shape = self.links(question, own), shape(own)
        total = -abs(math.log(len(choice) / len(question)))
        for link in self.links(question, choice):
            seen = self.answers[link[0], link[2]] - (own_shape[link[0]] == link[2])
            total += math.log((self.together[link] - (link in own_links) + 0.5) / (seen + 2))
        return total

    def mark(self, document, seed):
        game, shown, chance = Pupil(document, f"#seed={seed}"), set(), random.Random(seed)
        while not game.has_ended:
            asked, answer = game.asked, game.partner_of(game.asked)
            left = [card for card in game.cards if card not in shown] or game.cards
            chance.shuffle(left)
            choice = answer if answer in shown else max(left, key=lambda card: self.likelihood(asked, card))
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
