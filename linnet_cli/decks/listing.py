"""Shows a deck as it was read. Its JSON is a deck too, which readers/json_deck.py reads back."""

import json
from typing import Any

from rich.cells import cell_len

from game_py.document.deck import unit_ids
from game_py.lists.emoji_cells import cell_of
from linnet_cli.decks.model import Deck, Face, Picture, Sound
from linnet_cli.decks.origin import one_line

WIDEST_COLUMN = 40


def deck_json(deck: Deck) -> str:
    """Each side names its files and its formula, and tables after the pairs hold them, if there are any."""
    files: dict[str, dict[str, dict[str, str]]] = {"picture": {}, "sound": {}}

    def named(kind: str, file: Picture | Sound) -> str:
        entry, name, number = {"digest": file.digest, "url": file.data_url}, file.name, 1
        while files[kind].setdefault(name, entry) != entry:  # Two files may have come with one name.
            number += 1
            name = f"{file.name} ({number})"
        return name

    def side(face: Face) -> dict[str, str]:
        fields = {"text": face.label}
        fields |= {kind: named(kind, file) for kind, file in (("picture", face.picture), ("sound", face.sound)) if file}
        fields |= {"emoji": face.emoji} if face.emoji else {}
        return fields | ({"math": face.math.source} if face.math else {})

    pairs = [list(map(side, pair)) for pair in deck.pairs]
    # For each side, the pairs in which it shows its text too. Numbers would go wrong if the pairs were edited.
    captioned = [[row for row, pair in zip(pairs, deck.pairs, strict=True) if pair[at].captioned] for at in (0, 1)]
    cards_key = Deck(deck.pairs).key if deck.kept_key else None
    rest: dict[str, Any] = {
        "units": [
            {"title": unit["title"], "pairs": unit["pairs"], "id": each}
            for unit, each in zip(deck.units, unit_ids(deck.units), strict=True)
        ],
        "captioned": captioned if any(captioned) else None,
        "built_in": deck.built_in_name,
        "keys": {cards_key: deck.key} if deck.kept_key and deck.key != cards_key else None,
        "languages": deck.languages,
        "headings": deck.headings,
        "credits": deck.credits,
        "title": deck.title,
        "language": deck.language,
        "accent": deck.accent,
        "card_back": named("picture", deck.card_back) if deck.card_back else None,
        "maths": {face.math.source: face.math.runs for face in deck.faces if face.math},
        "pictures": files["picture"],
        "sounds": files["sound"],
    }
    return json.dumps(
        {"pairs": pairs, "warnings": deck.warnings} | {name: value for name, value in rest.items() if value}
    )


def deck_table(deck: Deck) -> str:
    def side(face: Face) -> str:
        files = "".join(f" [{file.name}]" for file in (face.picture, face.sound) if file)
        return one_line(cell_of(face.as_side()).replace("\n", " / ") + files)

    rows = [(side(one), side(other)) for one, other in deck.pairs]
    width = min(WIDEST_COLUMN, max(cell_len(one) for one, _ in rows))
    digits = len(str(len(rows)))
    lines = [
        f"{number:>{digits}}  {one}{' ' * (width - cell_len(one))}  {other}"
        for number, (one, other) in enumerate(rows, 1)
    ]
    if not deck.units:
        return "\n".join([*lines, f"{len(rows)} pairs"])
    shown = []
    for number, unit in enumerate(deck.units, 1):
        shown += [f"[{number}] {one_line(unit['title'])} ({len(unit['pairs'])} pairs)"]
        shown += [*(lines[place] for place in unit["pairs"]), ""]
    return "\n".join([*shown, f"{len(rows)} pairs in {len(deck.units)} units"])
