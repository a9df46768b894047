"""All of a printout but its cards and its key's lines: the style, the advice on printing, the backs' drawings."""

from typing import Any

from game_py.document.compose import words_for
from game_py.document.palette import BLACK, MARK_CONTRAST, WHITE, contrast
from game_py.document.resources import Language
from game_py.plumbing import sha256_base64
from game_py.publish.fonts import Trim, card_text, font_face
from game_py.publish.page import page_title
from game_py.publish.printout.fronts import Fronts
from game_py.publish.printout.layout import PAGE_MARGIN, Layout, mm
from game_py.publish.printout.letters import Letters
from game_py.publish.printout.resources import PrintResources
from game_py.publish.template import fill
from game_py.schema import Document
from game_py.words import Words

GAP = "{{gap}}\n"  # In the template, where the sheets go, and then the key's lines.


class PageFrame:
    def __init__(
        self,
        resources: PrintResources,
        document: Document,
        language: Language,
        layout: Layout,
        backs: bool,
        trim: Trim | None,
    ) -> None:
        options, deck = document["options"], document["deck"]
        self._resources, self._document, self._layout, self._backs = resources, document, layout, backs
        self._templates = words_for(["deck", "print"], language, options["words"])
        titles = [page_title(document)] + [unit["title"] for unit in deck.get("units", [])]
        shown = " ".join([*titles, *self._templates.values(), *options["credits"], card_text(deck)])
        self._font = font_face("sans", shown, resources["fonts"], trim)
        self.words = Words(self._templates, document["locale"])
        self.letters = Letters(resources["fonts"]["sans-latin"]["letters"] if self._font else [], resources["widths"])

    def around(self, fronts: Fronts) -> list[str]:
        """Before the sheets, between them and the key's lines, and after those."""
        resources, document, backs, options = self._resources, self._document, self._backs, self._document["options"]
        sizes = "".join([f'.word[data-size="{size}"]{{font-size:{size}px}}' for size in sorted(fronts.sizes)])
        style = self._font + resources["style"] + self._measures(fronts.has_long_text) + sizes
        page: dict[str, Any] = {
            "version": resources["version"],
            "icon": resources["icon"],
            "notices": resources["notices"],
            "policy": f"default-src 'none'; style-src 'sha256-{sha256_base64(style)}'; img-src data:; font-src data:",
            "style": style,
            "language": options["language"],
            "direction": document["locale"]["direction"],
            "title": page_title(document),
            "how": self.words.say("print_both_sides" if backs else "print_one_side", paper=self._layout.paper_name),
            "has_backs": backs,
            "two_backs": backs and document["deck"]["backs"] == 2,
            "back_picture": [options["card_back"]] if options["card_back"] else [],
            "has_bird": not options["card_back"],
            "has_credits": bool(options["credits"]),
            "credit_lines": [{"line": line} for line in options["credits"]],
        }
        return [fill(part, self._templates, page) for part in resources["template"].split(GAP)]

    def _measures(self, has_long_text: bool) -> str:
        layout, document = self._layout, self._document
        variables = {
            "paper-width": mm(layout.width),
            "paper-height": mm(layout.height),
            "page-margin": mm(PAGE_MARGIN),
            "card": mm(layout.card),
            "padding": mm(layout.padding),
            "columns": str(layout.columns),
            "key-columns": "1" if has_long_text else "2" if document["deck"]["backs"] == 2 else "3",
            "back-ink": _back_ink(document["palette"]),
        }
        listed = ";".join([f"--{name}:{variables[name]}" for name in variables])
        return f"@page{{size:{mm(layout.width)} {mm(layout.height)};margin:{mm(PAGE_MARGIN)}}}:root{{{listed}}}"


def _back_ink(palette: dict[str, str]) -> str:
    """Backs are lines on bare paper, in the first of the theme's colours that shows there."""
    colors = [palette[name] for name in ("back", "back-mark", "brick", "felt")]
    return [*[color for color in colors if contrast(color, WHITE) >= MARK_CONTRAST], BLACK][0]
