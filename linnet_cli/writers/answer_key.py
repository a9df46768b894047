"""A deal, laid out for people or for programs."""

import json
import secrets
from dataclasses import dataclass, field
from datetime import date
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

from game_py.deal import Deck, deal
from game_py.grid import Grid
from game_py.seeds import DAILY, RANDOM, SEED_COUNT
from linnet_cli.decks.model import Face
from linnet_cli.recipe import Recipe, checked_recipe


@dataclass(frozen=True)
class AnswerKey:
    seed: int
    cards: list[str]
    files: list[str] = field(default_factory=list, compare=False)  # Each card's picture and sound, or "".

    def as_json(self) -> str:
        files = {"files": self.files} if any(self.files) else {}
        return json.dumps({"seed": self.seed, "cards": self.cards, **files})

    def as_grid(self) -> str:
        """As a wide screen shows it."""
        grid = Grid(len(self.cards) // 2, dealt_wide=True, now_wide=True)
        labels = [
            label.replace("\n", " ") + (f" [{file}]" if file else "")
            for label, file in zip_longest(self.cards, self.files)
        ]
        width = max(map(cell_len, labels)) + 2
        lines = []
        for row in grid.rows():
            cells = [""] * grid.places[row[0]][1] + [labels[index] for index in row]
            lines.append("".join(set_cell_size(cell, width) for cell in cells).rstrip())
        return "\n".join(lines)


def build_answer_key(recipe: Recipe, *, unit: int | str | None = None) -> AnswerKey:
    """Of the recipe's deal. `unit` counts from 1."""
    recipe = checked_recipe(recipe)
    if unit is not None:
        recipe = recipe.of_unit(unit)
    if recipe.seed == RANDOM:
        seed = secrets.randbelow(SEED_COUNT)
    else:
        seed = int(date.today().strftime("%Y%m%d") if recipe.seed == DAILY else recipe.seed)
    faces = [recipe.deck.faces[card.face] for card in deal(Deck(recipe.deck.config()), recipe.pair_count, seed)]
    return AnswerKey(seed, [face.label for face in faces], list(map(_files_of, faces)))


def _files_of(face: Face) -> str:
    return ", ".join(file.name for file in (face.picture, face.sound) if file)
