"""Reads sides back from a document's deck."""

from game_py.schema import DeckConfig, Side


def side_of(deck: DeckConfig, number: int) -> Side:
    face = deck["faces"][number]
    side: Side = {"label": deck["labels"][number], "shows_label": face is None or face["shows_label"]}
    if face is not None:
        if "drawing" in face:
            side["drawing"] = face["drawing"]
        if "emoji" in face:
            side["emoji"] = face["emoji"]
        if "picture" in face:
            side["picture"] = deck["media"][face["picture"]]
        if "sound" in face:
            side["sound"] = deck["media"][face["sound"]]
        if "math" in face:
            side["math"] = face["math"]
    return side


def pairs_of(deck: DeckConfig) -> list[list[Side]]:
    return [[side_of(deck, one), side_of(deck, other)] for one, other in deck["pairs"]]


def has_picture(side: Side) -> bool:
    return "picture" in side or "emoji" in side


def is_only_sound(side: Side) -> bool:
    return "sound" in side and not (side["shows_label"] or has_picture(side))
