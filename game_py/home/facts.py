"""What home keeps of a game's document."""

from game_py.cards.sides import pairs_of
from game_py.document.activities import on_offer
from game_py.document.deck import pair_keys
from game_py.document.progress_keys import progress_key
from game_py.plumbing import sha256_base64, short_digest
from game_py.ports import Json
from game_py.schema import Document

LABELS_IN_A_NAME = 3


def id_of(source: str) -> str:
    """From a link's `game` field, or from the text of a file's document."""
    return short_digest(sha256_base64(source))


def facts_of(document: Document, game_id: str, link: str) -> Json:
    """With no link, it came as a file."""
    deck, title = document["deck"], document["options"]["title"] or ""
    return {
        "id": game_id,
        "link": link,
        "title": title,
        "name": title or _name_for(document),
        "pairs": ",".join(deck["keys"] if "keys" in deck else _keys_of(document)),
        "keys": ",".join([document["deck_key"], *[unit["key"] for unit in deck.get("units", [])]]),
        "practises": any(row.schedules for row in on_offer(document["options"], False)),
        "hands_in": "hand-in" in document["parts"],
        "earlier": "",
        "opened": 0,
    }


def _keys_of(document: Document) -> list[str]:
    pairs = pairs_of(document["deck"])
    return [progress_key(pair, key) for pair, key in zip(pairs, pair_keys(pairs), strict=False)]


def _name_for(document: Document) -> str:
    """So that she can tell one game with no title from the next."""
    deck = document["deck"]
    if not document["lists_pairs"]:
        return document["words"]["page_title"]
    name = ""
    for pair in deck["pairs"][:LABELS_IN_A_NAME]:
        name += (", " if name else "") + deck["labels"][pair[0]]
    return name + "…"
