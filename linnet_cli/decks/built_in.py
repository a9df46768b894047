from game_py.document.compose import built_in_pairs
from linnet_cli.decks.model import Deck, Face
from linnet_cli.shell import read_supplies


def built_in_deck(name: str, face_names: dict[str, str]) -> Deck:
    faces = [
        Face(side["label"], side["drawing"]["name"]) for side, _ in built_in_pairs(name, face_names, read_supplies())
    ]
    return Deck([(face, face) for face in faces], built_in_name=name)
