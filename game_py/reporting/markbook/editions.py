"""What a book remembers of a game as it was given out: its units, and their words without pictures or sounds."""

from collections.abc import Iterator
from typing import Any

from game_py.document.check import Opened
from game_py.document.deck import key_of, unit_ids
from game_py.plumbing import short_digest, to_json
from game_py.publish.link.fitting import has_media, kept_places, without_media
from game_py.reporting.markbook.book import EDITION, WORDS, Change
from game_py.schema import Side

FILES = ("picture", "sound")


def describing(game: Opened, game_id: str, changes: list[Change]) -> Iterator[float]:
    """Adds to `changes` the game, and the game as a link holds it."""
    keys: list[str] = []
    yield from _describing(game, game_id, keys, [], changes)
    linked = without_media(game) if has_media(game) else None
    if linked is not None and linked.deck_key != game.deck_key:
        kept = [keys[place + 1] for place, group in enumerate(kept_places(game)) if group and game.units]
        yield from _describing(linked, game_id, [], [keys[0], *kept], changes)


def _describing(
    game: Opened, game_id: str, keys: list[str], originals: list[str], changes: list[Change]
) -> Iterator[float]:
    """`keys` gains the deck's and each unit's. `originals` has those of the form with pictures, if this is not it."""
    keys.append(game.deck_key)
    for unit in game.units:
        pairs = [game.pairs[place] for place in unit["pairs"]]
        keys.append(key_of(pairs))
        changes.append((WORDS, keys[-1], _words(pairs)))
        yield len(keys) / (len(game.units) + 2)
    if [place for unit in game.units for place in unit["pairs"]] != list(range(len(game.pairs))):
        changes.append((WORDS, game.deck_key, _words(game.pairs)))
    ids, titles = ["", *unit_ids(game.units)], ["", *[unit["title"] for unit in game.units]]
    parts = [[key, ids[at], titles[at], (originals or keys)[at]] for at, key in enumerate(keys)]
    edition = [game_id, game.options["title"] or "", parts]
    changes.append((EDITION, short_digest(edition), to_json(edition)))


def _words(pairs: list[list[Side]]) -> str:
    return to_json([[_stored(one), _stored(other)] for one, other in pairs])


def _stored(side: Any) -> Any:
    if len(side) == 2 and side["shows_label"]:
        return side["label"]
    return {name: dict(side[name], url="") if name in FILES else side[name] for name in side}
