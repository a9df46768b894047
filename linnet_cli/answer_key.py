"""A deal, laid out for people or for programs."""

import json
import secrets
from dataclasses import dataclass
from datetime import date

from rich.cells import cell_len, set_cell_size

from game_py.deal import Deck, deal
from game_py.grid import Grid
from game_py.seeds import DAILY, RANDOM, SEED_COUNT
from linnet_cli.recipe import Recipe


@dataclass(frozen=True)
class AnswerKey:
    seed: int
    cards: list[str]

    def as_json(self) -> str:
        return json.dumps({"seed": self.seed, "cards": self.cards})

    def as_grid(self) -> str:
        """As a wide screen shows it."""
        grid = Grid(len(self.cards) // 2, dealt_wide=True, now_wide=True)
        labels = [label.replace("\n", " ") for label in self.cards]
        width = max(map(cell_len, labels)) + 2
        lines = []
        for row in grid.rows():
            cells = [""] * grid.places[row[0]][1] + [labels[index] for index in row]
            lines.append("".join(set_cell_size(cell, width) for cell in cells).rstrip())
        return "\n".join(lines)


def answer_key(recipe: Recipe) -> AnswerKey:
    if recipe.seed == RANDOM:
        seed = secrets.randbelow(SEED_COUNT)
    else:
        seed = int(date.today().strftime("%Y%m%d") if recipe.seed == DAILY else recipe.seed)
    deck = Deck(recipe.deck.config())
    return AnswerKey(seed, [deck.labels[card.face] for card in deal(deck, recipe.pair_count, seed)])
