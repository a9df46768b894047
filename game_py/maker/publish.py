"""A draft as a game. All of it is the packer's own code: this only fills in what the author left open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.document.choices import board_named, boards_of
from game_py.document.compose import compose
from game_py.document.sides import key_of
from game_py.lists.rows import tidy
from game_py.maker.draft import FEWEST_PAIRS
from game_py.plumbing import Pattern
from game_py.publish.page import assemble

if TYPE_CHECKING:
    from game_py.document.kit import Language
    from game_py.document.schema import Document
    from game_py.maker.draft import Draft
    from game_py.maker.ports import MakerKit

SAMPLE_DECK = "expedition"  # Stands in for the cards until there are enough.
NOT_IN_NAMES = Pattern(r"[\x00-/:-@\[-\^`{-\xbf\u2000-\u206f]+")
NAME_LENGTH = 60
LETTER_COUNTRIES = ["US", "CA", "MX", "CL", "CO", "PH", "VE"]


def game_document(draft: Draft, kit: MakerKit) -> Document:
    options, built_in = draft.options.copy(), faces_of(draft)
    options["title"] = tidy(options["title"] or "") or None
    options["size"] = board_of(draft, kit)
    options["credits"] = [line for line in [tidy(line) for line in options["credits"]] if line]
    is_classic = options["size"] == "medium" and options["players"] == "solo" and not options["hide"]
    if not (is_classic and draft.built_in()):
        options["edition"] = "parlour"
    if built_in:
        options["speak"], options["deck_languages"] = False, []
    return compose(options, draft.pairs(), built_in or _deck_key(draft), language_of(draft, kit), kit.supplies())


def game_page(draft: Draft, kit: MakerKit) -> str:
    return assemble(kit.player(), game_document(draft, kit))


def faces_of(draft: Draft) -> str:
    """The built-in deck that is played, or "" for the author's own."""
    return "" if len(draft.pairs()) >= FEWEST_PAIRS else draft.built_in() or SAMPLE_DECK


def pair_count(draft: Draft, kit: MakerKit) -> int:
    faces = faces_of(draft)
    return len(kit.supplies()["decks"][faces]) if faces else len(draft.pairs())


def boards(draft: Draft, kit: MakerKit) -> dict[str, int]:
    return boards_of(pair_count(draft, kit))


def board_of(draft: Draft, kit: MakerKit) -> str:
    """The size that was chosen, for as long as the deck can fill it."""
    count = pair_count(draft, kit)
    return board_named(draft.options["size"], count) or str(board_named(None, count))


def language_of(draft: Draft, kit: MakerKit) -> Language:
    code = draft.options["language"]
    if code in kit.languages:
        return kit.language(code)
    english, locale = kit.language("en"), draft.kept["locale"] if draft.kept else None
    return {"name": code, "locale": locale or english["locale"], "words": english["words"]}


def file_name(draft: Draft, ending: str) -> str:
    """After the title, in letters that every system and web address allows."""
    words = NOT_IN_NAMES.replace(draft.options["title"] or "", " ").lower()[:NAME_LENGTH].split()
    return ("-".join(words) or "linnet") + ending


def usual_paper(language: str) -> str:
    return "letter" if language.split("-")[-1] in LETTER_COUNTRIES else "a4"


def _deck_key(draft: Draft) -> str:
    key, kept = key_of(draft.pairs()), draft.kept
    return kept["deck_key"] if kept and key == kept["cards_key"] else key
