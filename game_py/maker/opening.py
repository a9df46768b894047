"""A packed game as a draft. Only its document is read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.document.check import DocumentError
from game_py.document.choices import EDITIONS, board_named
from game_py.document.compose import sentence_of
from game_py.document.own_words import placeholders_by_sentence, unknown_placeholders
from game_py.document.sides import key_of
from game_py.document.stored_page import StoredPage, open_page
from game_py.document.version import DAMAGED
from game_py.maker.draft import Draft, rows_of, with_room

if TYPE_CHECKING:
    from typing import Any

    from game_py.document.schema import Options
    from game_py.maker.ports import Kept, MakerKit

FOREIGN = "foreign"


def open_game(found: dict[str, Any], kit: MakerKit) -> Draft:
    """`found` has the fields of a `StoredPage`. Raises DocumentError."""
    page = StoredPage()
    for name in found:
        setattr(page, name, found[name])
    if page.edition not in EDITIONS:
        raise DocumentError(FOREIGN)
    game = open_page(page)
    options, built_in = game.options, game.deck_key in kit.supplies()["decks"]
    check_supplied(options, kit)
    options["source"] = False  # The maker carries only the compiled player.
    if options["size"] == board_named(None, len(game.pairs)):
        options["size"] = "medium"  # It was only the default, and should grow with the deck.
    pairs = [] if built_in else game.pairs
    kept: Kept = {
        "deck_key": game.deck_key,
        "cards_key": key_of(pairs),
        "built_in": built_in,
        "locale": None if options["language"] in kit.languages else game.locale,
    }
    return Draft(with_room(rows_of(pairs)), options, kept)


def check_supplied(options: Options, kit: MakerKit) -> None:
    """What a document's own checks cannot know: that its theme and its author's sentences exist here."""
    if options["theme"] not in kit.supplies()["themes"]:
        raise DocumentError(DAMAGED, "theme")
    words = options["words"]
    allowed = placeholders_by_sentence(kit.language("en")["words"]) if words else {}
    for key in words:
        if sentence_of(key) not in allowed or unknown_placeholders(words[key], allowed[sentence_of(key)]):
            raise DocumentError(DAMAGED, "words")
