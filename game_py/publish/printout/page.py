"""A kit plus a document is a page of cards to print. The packer and the maker both put the two together here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game_py.cards.stored import side_of
from game_py.document.compose import words_for
from game_py.document.palette import BLACK, MARK_CONTRAST, WHITE, contrast
from game_py.plumbing import sha256_base64
from game_py.publish.fonts import card_text, font_face
from game_py.publish.page import page_title
from game_py.publish.printout.fronts import card_front, key_front
from game_py.publish.printout.layout import Layout, mm, pixels
from game_py.publish.printout.letters import Letters
from game_py.publish.template import fill
from game_py.words import Words

if TYPE_CHECKING:
    from typing import Any

    from game_py.document.kit import Language
    from game_py.document.schema import Document, Side
    from game_py.publish.fonts import Trim
    from game_py.publish.printout.fronts import Front
    from game_py.publish.printout.kit import PrintKit

SMALL_PRINT_PX = 8  # 6 points.
SHORT_TEXT = 40  # Letters. With none longer, the key has several pairs to a line.


def printout(
    kit: PrintKit,
    document: Document,
    language: Language,
    paper: str,
    card_mm: float,
    backs: bool,
    trim: Trim | None = None,
    sharp: dict[str, str] | None = None,
) -> str:
    """`paper` is one of `layout.PAPERS`, and `card_mm` passes `layout.is_card_size`.

    `sharp` has the URLs of larger pictures than the document's, by digest.
    """
    options, layout, sides = document["options"], Layout(paper, card_mm), _sides(document)
    templates = words_for(["deck", "print"], language, options["words"])
    words, title = Words(templates, document["locale"]), page_title(document)
    shown = " ".join([title, *templates.values(), *options["credits"], card_text(document["deck"])])
    font = font_face("sans", shown, kit["fonts"], trim)
    letters, key_columns = _letters(kit, bool(font)), _key_columns(document, sides)
    fronts = [card_front(_sharpened(side, sharp or {}), letters, pixels(layout.inside)) for side in sides]
    in_key = [key_front(side, letters) for side in sides]
    style = font + kit["style"] + _measures(document, layout, key_columns) + _text_sizes(fronts + in_key)
    page: dict[str, Any] = {
        "version": kit["version"],
        "icon": kit["icon"],
        "notices": kit["notices"],
        "policy": f"default-src 'none'; style-src 'sha256-{sha256_base64(style)}'; img-src data:; font-src data:",
        "style": style,
        "language": options["language"],
        "direction": document["locale"]["direction"],
        "title": title,
        "how": words.say("print_both_sides" if backs else "print_one_side", paper=layout.paper_name),
        "has_backs": backs,
        "two_backs": backs and document["deck"]["backs"] == 2,
        "back_picture": [options["card_back"]] if options["card_back"] else [],
        "has_bird": not options["card_back"],
        "sheets": _sheets(document, layout, fronts),
        "key": _key(document, words, in_key),
        "has_credits": bool(options["credits"]),
        "credit_lines": [{"line": line} for line in options["credits"]],
    }
    return fill(kit["template"], templates, page)


def small_print(kit: PrintKit, document: Document, layout: Layout) -> list[str]:
    """The texts that fit their cards only at a size that is hard to read."""
    letters = _letters(kit, bool(font_face("sans", card_text(document["deck"]), kit["fonts"], None)))
    inside = pixels(layout.inside)
    return [side["label"] for side in _sides(document) if 0 < card_front(side, letters, inside).size < SMALL_PRINT_PX]


def _sides(document: Document) -> list[Side]:
    return [side_of(document["deck"], face) for face in range(len(document["deck"]["labels"]))]


def _sharpened(side: Side, sharp: dict[str, str]) -> Side:
    changed = side.copy()
    if "picture" in side:
        picture = changed["picture"] = side["picture"].copy()
        picture["url"] = sharp.get(picture["digest"], picture["url"])
    return changed


def _letters(kit: PrintKit, has_own_font: bool) -> Letters:
    return Letters(kit["fonts"]["sans-latin"]["letters"] if has_own_font else [], kit["widths"])


def _sheets(document: Document, layout: Layout, fronts: list[Front]) -> list[dict[str, Any]]:
    deck, cards = document["deck"], []
    for pair in deck["pairs"]:
        for place in (0, 1):
            card = _shown_side(document, fronts[pair[place]], place)
            card["back"] = "answer" if place and deck["backs"] == 2 else "question"
            cards.append(card)
    return [
        {
            "rows": [{"cards": [cards[number] for number in row]} for row in rows],
            "view_box": f"0 0 {layout.columns * layout.card} {len(rows) * layout.card}",
            "cut_marks": layout.cut_marks(len(rows)),
            "cut_lines": layout.cut_lines(len(rows)),
        }
        for rows in layout.sheets(len(cards))
    ]


def _key(document: Document, words: Words, fronts: list[Front]) -> list[dict[str, Any]]:
    deck = document["deck"]
    return [
        {
            "number": words.in_digits(str(number + 1)),
            "sides": [_shown_side(document, fronts[pair[place]], place) for place in range(deck["backs"])],
        }
        for number, pair in enumerate(deck["pairs"])
    ]


def _shown_side(document: Document, front: Front, place: int) -> dict[str, Any]:
    options = document["options"]
    language = options["deck_languages"][place] if options["deck_languages"] else options["language"]
    return {"art": front.markup, "side_language": language}


def _key_columns(document: Document, sides: list[Side]) -> int:
    if any(len(side["label"]) > SHORT_TEXT or "math" in side for side in sides):
        return 1
    return 2 if document["deck"]["backs"] == 2 else 3


def _measures(document: Document, layout: Layout, key_columns: int) -> str:
    variables = {
        "paper-width": mm(layout.width),
        "paper-height": mm(layout.height),
        "top": mm(layout.top),
        "card": mm(layout.card),
        "padding": mm(layout.padding),
        "columns": str(layout.columns),
        "key-columns": str(key_columns),
        "back-ink": _back_ink(document["palette"]),
    }
    listed = ";".join([f"--{name}:{variables[name]}" for name in variables])
    return f"@page{{size:{mm(layout.width)} {mm(layout.height)}}}:root{{{listed}}}"


def _back_ink(palette: dict[str, str]) -> str:
    """Backs are lines on bare paper, in the first of the theme's colours that shows there."""
    colors = [palette[name] for name in ("back", "back-mark", "brick", "felt")]
    return [*[color for color in colors if contrast(color, WHITE) >= MARK_CONTRAST], BLACK][0]


def _text_sizes(fronts: list[Front]) -> str:
    sizes = sorted({front.size for front in fronts if front.size})
    return "".join([f'.word[data-size="{size}"]{{font-size:{size}px}}' for size in sizes])
