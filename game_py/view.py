"""What the table looks like from outside. A face-down face is left out."""

from collections.abc import Callable

from game_py.schema import Drawing, Tree
from game_py.table import Table
from game_py.words import Words

BACK_NAMES = ("face_down_question", "face_down_answer")


class CardView:
    def __init__(self, face: int | None, name: str, classes: str, side: int = 0) -> None:
        self.face = face
        self.name = name
        self.classes = classes
        self.side = side  # Of its pair: 0 for the first, and 1 for the second.


def card_view(table: Table, index: int, words: Words, name_face: Callable[[int], str], holds_misses: bool) -> CardView:
    card, owner = table.cards[index], table.owners[index]
    classes = "card answer" if card.back else "card"
    if owner is None and index not in table.showing:
        return CardView(None, words.plain(BACK_NAMES[card.back] if table.deck.backs == 2 else "face_down"), classes)
    classes += " up"
    if owner is not None:
        classes += f" matched won-by-{owner + 1}" if table.rules.players == 2 else " matched"
        if index in table.left_over:
            classes += " left-over"
    elif holds_misses and table.in_miss:
        classes += " missed"
    return CardView(card.face, words.say("face_up", face=name_face(card.face)), classes, card.back)


def drawing_tree(drawing: Drawing) -> Tree:
    return ["svg", {"class": "drawing", "viewBox": "0 0 24 24", "aria-hidden": "true"}, *drawing["shapes"]]


def solo_status(table: Table, words: Words) -> str:
    return words.count("won", table.moves) if table.cleared else words.plain("playing")
