"""What a game becomes so that a link can hold it: its text alone."""

from typing import Any

from game_py.document.check import Opened, open_document
from game_py.document.limits import FEWEST_PAIRS
from game_py.document.options import PICTURE_OPTIONS
from game_py.document.values import MEDIA_URLS
from game_py.publish.one_unit import with_pairs
from game_py.schema import Document, Side, Unit


class LinkableGame:
    def __init__(self, whole: Opened) -> None:
        self.has_media = has_media(whole)
        self.game = without_media(whole)  # None, if it is nothing without them.
        self.lost = len(whole.pairs) - (len(self.game.pairs) if self.game else 0)  # Pairs.
        chosen = whole.options["activities"] or ["pairs"]
        self.activities = [*chosen, "practise"] if "quiz" in chosen else chosen  # Those that a link may open at.


def game_in(document: Document, shipped_languages: list[str]) -> Opened:
    """Less what the site's player has for itself."""
    game = open_document(document)
    game.options["source"] = False
    if game.options["language"] in shipped_languages:
        game.locale = None
    return game


def has_media(game: Opened) -> bool:
    options: Any = game.options
    return any(options[name] for name in PICTURE_OPTIONS) or _has_files(game.pairs)


def kept_places(game: Opened) -> list[list[int]]:
    """For each unit, or for a deck with none, the pairs that can be played with no picture or sound."""
    groups = [unit["pairs"] for unit in game.units] or [list(range(len(game.pairs)))]
    kept = [[place for place in group if all(_has_text(side) for side in game.pairs[place])] for group in groups]
    return [group if len(group) >= FEWEST_PAIRS else [] for group in kept]


def without_media(game: Opened) -> Opened | None:
    """None, if too little is left to play."""
    options: Any = {**game.options, **dict.fromkeys(PICTURE_OPTIONS)}
    if not _has_files(game.pairs):
        return Opened(options, game.pairs, game.deck_key, game.locale, game.units)
    pairs: list[list[Side]] = []
    units: list[Unit] = []
    for number, places in enumerate(kept_places(game)):
        if places and game.units:
            units.append({**game.units[number], "pairs": list(range(len(pairs), len(pairs) + len(places)))})
        pairs += [[_text_of(side) for side in game.pairs[place]] for place in places]
    return with_pairs(game, options, pairs, units) if pairs else None


def _has_files(pairs: list[list[Side]]) -> bool:
    return any("picture" in side or "sound" in side for pair in pairs for side in pair)


def _has_text(side: Side) -> bool:
    return side["shows_label"] or "emoji" in side or not _has_files([[side]])


def _text_of(side: Any) -> Any:
    return {name: side[name] for name in side if name not in MEDIA_URLS}
