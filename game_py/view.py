"""What the table looks like from outside. A face-down face is left out."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game_py.table import Table
    from game_py.words import Words

BACK_NAMES = ("face_down_question", "face_down_answer")


class CardView:
    def __init__(self, face: int | None, name: str, classes: str) -> None:
        self.face = face
        self.name = name
        self.classes = classes


def card_view(table: Table, index: int, words: Words) -> CardView:
    card, owner = table.cards[index], table.owners[index]
    classes = "card answer" if card.back else "card"
    if not table.is_up(index):
        key = BACK_NAMES[card.back] if table.deck.backs == 2 else "face_down"
        return CardView(None, words.say(key), classes)
    classes += " up"
    if owner is not None:
        classes += f" matched won-by-{owner + 1}" if table.rules.players == 2 else " matched"
    return CardView(card.face, words.say("face_up", face=table.deck.labels[card.face]), classes)


def solo_status(table: Table, words: Words) -> str:
    return words.say("won", moves=words.count("moves", table.moves)) if table.cleared else words.say("playing")
