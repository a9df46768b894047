"""Shows a deck as it was read."""

import json

from rich.cells import cell_len

from linnet_cli.decks.model import Deck, Face

WIDEST_COLUMN = 40


def deck_json(deck: Deck) -> str:
    def side(face: Face) -> dict[str, str]:
        return {"text": face.label, "picture": face.picture.name} if face.picture else {"text": face.label}

    return json.dumps({"pairs": [list(map(side, pair)) for pair in deck.pairs], "warnings": deck.warnings})


def deck_table(deck: Deck) -> str:
    def side(face: Face) -> str:
        return f"{face.label} [{face.picture.name}]" if face.picture else face.label.replace("\n", " / ")

    rows = [(side(one), side(other)) for one, other in deck.pairs]
    width = min(WIDEST_COLUMN, max(cell_len(one) for one, _ in rows))
    digits = len(str(len(rows)))
    lines = [
        f"{number:>{digits}}  {one}{' ' * (width - cell_len(one))}  {other}"
        for number, (one, other) in enumerate(rows, 1)
    ]
    return "\n".join([*lines, f"{len(rows)} pairs"])
