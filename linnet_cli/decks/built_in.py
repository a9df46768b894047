from linnet_cli.decks.model import Deck, Face
from linnet_cli.shell import read_words


def built_in_deck(name: str) -> Deck:
    faces = [Face(label, drawing=f"faces/{name}/{id}") for id, label in read_words("faces")[name].items()]
    return Deck([(face, face) for face in faces], built_in_name=name)
