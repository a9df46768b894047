"""What a game becomes so that a link can hold it: its text alone, or one of its units."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.document.check import Opened, open_document
from game_py.document.choices import board_for
from game_py.document.options import OPTIONS
from game_py.document.sides import key_of
from game_py.document.values import MEDIA_URLS

if TYPE_CHECKING:
    from typing import Any

    from game_py.document.schema import Document, Side, Unit

PICTURE_OPTIONS = [option.name for option in OPTIONS if option.kind == "picture"]
FEWEST_PAIRS = 2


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


def text_of(pair: list[Side]) -> list[Side]:
    """Without its pictures and sounds. Empty, if a card would then be blank."""
    if not all(side["shows_label"] or "emoji" in side or not _has_files([[side]]) for side in pair):
        return []
    sides: Any = pair
    texts: Any = [{name: side[name] for name in side if name not in MEDIA_URLS} for side in sides]
    return [*texts]


def without_media(game: Opened) -> Opened | None:
    """None, if too little is left to play."""
    options: Any = {**game.options, **dict.fromkeys(PICTURE_OPTIONS)}
    if not _has_files(game.pairs):
        return Opened(options, game.pairs, game.deck_key, game.locale, game.units)
    texts = [text_of(pair) for pair in game.pairs]
    pairs: list[list[Side]] = []
    units: list[Unit] = []
    for unit in game.units or [{"title": "", "pairs": list(range(len(texts)))}]:
        kept = [texts[place] for place in unit["pairs"] if texts[place]]
        if len(kept) >= FEWEST_PAIRS:
            units.append({"title": unit["title"], "pairs": list(range(len(pairs), len(pairs) + len(kept)))})
            pairs += kept
    return _with_pairs(game, options, pairs, units if game.units else []) if pairs else None


def unit_alone(game: Opened, place: int) -> Opened:
    """It has the key that it has in the whole game, and its pairs have theirs, so progress and bests are shared."""
    unit, title = game.units[place], game.options["title"]
    options = {**game.options, "title": f"{title} · {unit['title']}" if title else unit["title"] or None}
    return _with_pairs(game, options, [game.pairs[each] for each in unit["pairs"]], [])


def _with_pairs(game: Opened, options: Any, pairs: list[list[Side]], units: list[Unit]) -> Opened:
    options["size"] = board_for(options["size"], len(pairs))
    return Opened(options, pairs, key_of(pairs), game.locale, units)


def _has_files(pairs: list[list[Side]]) -> bool:
    return any("picture" in side or "sound" in side for pair in pairs for side in pair)
