"""A document as a page to print. It is made in steps, so that a browser need not freeze."""

from collections.abc import Iterator
from typing import Any, TypedDict

from game_py.document.palette import BLACK, MARK_CONTRAST, WHITE, contrast
from game_py.document.resources import Font, Language
from game_py.document.tones import ground_for
from game_py.plumbing import sha256_base64
from game_py.publish.fonts import Trim, card_text, font_face
from game_py.publish.printout.card_sheets import CardSheets
from game_py.publish.printout.handouts import Handouts
from game_py.publish.printout.layout import CARD_LAYOUTS, PAGE_MARGIN, mm
from game_py.publish.printout.material import Material
from game_py.publish.printout.material import PrintChoices as PrintChoices
from game_py.publish.template import fill
from game_py.schema import Document

LONG_TEXT = 40  # Letters. With none longer, the cards' key has several pairs to a line.


class PrintResources(TypedDict):
    version: str
    template: str
    icon: str
    style: str
    script: str
    fonts: dict[str, Font]  # The player's "sans" and "sans-latin".
    notices: str


class PrintJob:
    def __init__(
        self, document: Document, language: Language, choices: PrintChoices, links: dict[int, str] | None = None
    ) -> None:
        """`links` come from `practice.find_links`."""
        material = self._material = Material(document, language, choices)
        self._body = CardSheets(material) if choices.layout in CARD_LAYOUTS else Handouts(material, links or {})

    def small_print(self) -> list[str]:
        """The texts that have more letters than a card holds at a size that can be read."""
        return self._body.small_print() if isinstance(self._body, CardSheets) else []

    def steps(self, sharp: dict[str, str] | None = None) -> Iterator[float]:
        """`sharp` has the URLs of larger pictures than the document's, by digest. Only cards are large enough."""
        self._material.sharp = sharp or {}
        yield from self._body.steps()
        yield 1

    def page(self, resources: PrintResources, trim: Trim | None = None) -> str:
        """Once every step is taken."""
        material, body = self._material, self._body
        options, words, has_backs = material.document["options"], material.words, material.has_patterned_backs
        own = [material.title, *material.titles, *options["credits"], *options["headings"], material.instruction]
        shown = " ".join([*own, *material.templates.values(), card_text(material.deck)])
        style = font_face("sans", shown, resources["fonts"], trim) + resources["style"] + self._measures()
        sources = f"script-src 'sha256-{sha256_base64(resources['script'])}'; style-src 'sha256-{sha256_base64(style)}'"
        picture = options["card_back"]
        page: dict[str, Any] = {
            **resources,
            "policy": f"default-src 'none'; {sources}; img-src data:; font-src data:",
            "style": style,
            "language": options["language"],
            "direction": material.document["locale"]["direction"],
            "title": material.title,
            "how": words.say(body.how, paper=material.layout.paper_name),
            "sheets": "".join(body.sheets),
            "has_key": bool(body.key),
            "key": "".join(body.key),
            "has_backs": has_backs,
            "two_backs": has_backs and material.deck["backs"] == 2,
            "back_picture": [{**picture, "plate": ground_for(picture, WHITE)}] if picture else [],
            "has_bird": not picture,
            "has_credits": bool(options["credits"]),
            "credit_lines": [{"line": line} for line in options["credits"]],
        }
        return fill(resources["template"], material.templates, page)

    def _measures(self) -> str:
        material = self._material
        layout, deck, palette = material.layout, material.deck, material.document["palette"]
        has_long_text = any(
            len(deck["labels"][face]) > LONG_TEXT or "math" in (deck["faces"][face] or {}) for face in material.faces
        )
        # Backs are lines on bare paper, in the first of the theme's colours that shows there.
        inks = [palette[name] for name in ("back", "back-mark", "brick", "felt")] + [BLACK]
        variables = {
            "paper-width": mm(layout.width),
            "paper-height": mm(layout.height),
            "page-margin": mm(PAGE_MARGIN),
            "card": mm(layout.card),
            "padding": mm(layout.padding),
            "columns": str(layout.columns),
            "key-columns": "1" if has_long_text else "2" if deck["backs"] == 2 else "3",
            "back-ink": next(ink for ink in inks if contrast(ink, WHITE) >= MARK_CONTRAST),
        }
        listed = ";".join([f"--{name}:{variables[name]}" for name in variables])
        return f"@page{{size:{mm(layout.width)} {mm(layout.height)};margin:{mm(PAGE_MARGIN)}}}:root{{{listed}}}"
