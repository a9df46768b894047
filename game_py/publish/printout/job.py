"""A document as a page of cards to print. It is made in steps, so that a browser need not freeze."""

from collections.abc import Iterator
from typing import Any, TypedDict

from game_py.cards.sides import side_of
from game_py.document.compose import words_for
from game_py.document.palette import BLACK, MARK_CONTRAST, WHITE, contrast
from game_py.document.resources import Font, Language
from game_py.document.tones import ground_for
from game_py.plumbing import sha256_base64
from game_py.publish.fonts import Trim, card_text, font_face
from game_py.publish.page import page_title
from game_py.publish.printout.cards import art_of, front, key_side, sheet, shown_text
from game_py.publish.printout.layout import DEFAULT_CARD_MM, DEFAULT_PAPER, PAGE_MARGIN, Layout, mm
from game_py.publish.printout.turning import could_mislead
from game_py.publish.template import escaped, fill
from game_py.schema import Document, Side
from game_py.words import Words

LONG_TEXT = 40  # Letters. With none longer, the key has several pairs to a line.
LONG_TITLE = 12  # Letters. A small card may cut a longer one short, so then each has its unit's number too.


class PrintResources(TypedDict):
    version: str
    template: str
    icon: str
    style: str
    script: str
    fonts: dict[str, Font]  # The player's "sans" and "sans-latin".
    notices: str


class PrintChoices:
    def __init__(
        self,
        paper: str = DEFAULT_PAPER,
        card_mm: float = DEFAULT_CARD_MM,
        backs: bool = True,
        units: list[int] | None = None,
    ) -> None:
        """`paper` is one of `layout.PAPERS`, and `card_mm` passes `layout.is_card_size`. No `units` means all."""
        self.paper = paper
        self.card_mm = card_mm
        self.backs = backs
        self.units = units or []  # Counted from 0.


class PrintJob:
    def __init__(self, document: Document, language: Language, choices: PrintChoices) -> None:
        self._document, self._backs, deck = document, choices.backs, document["deck"]
        self._templates = words_for(["deck", "print"], language, document["options"]["words"])
        self._words = Words(self._templates, document["locale"])
        units = deck.get("units", [])
        chosen = sorted(set(choices.units)) or list(range(len(units)))
        titles = [units[at]["title"] for at in chosen]
        if any(len(title) > LONG_TITLE for title in titles):
            titles = [self._words.in_digits(f"{at + 1} · ") + units[at]["title"] for at in chosen]
        self._titles = titles or [""]
        self._groups = [units[at]["pairs"] for at in chosen] or [list(range(len(deck["pairs"])))]
        self._faces = [face for places in self._groups for place in places for face in deck["pairs"][place]]
        self._layout = Layout(choices.paper, choices.card_mm, bool(units))
        self._sheets: list[str] = []
        self._key: list[str] = []

    def small_print(self) -> list[str]:
        """The texts that have more letters than a card holds at a size that can be read."""
        labels = self._document["deck"]["labels"]
        most = self._layout.most_letters()
        long = dict.fromkeys([face for face in self._faces if len(labels[face]) > most])
        return [labels[face] for face in long if shown_text(side_of(self._document["deck"], face))]

    def steps(self, sharp: dict[str, str] | None = None) -> Iterator[float]:
        """`sharp` has the URLs of larger pictures than the document's, by digest."""
        deck, options, layout = self._document["deck"], self._document["options"], self._layout
        languages = [escaped(tag) for tag in options["deck_languages"] or [options["language"]] * 2]
        turnable = set()  # Whether a card is underlined may depend on any other.
        for face in self._faces:
            text = shown_text(side_of(deck, face))
            if could_mislead(text):
                turnable.add(text)
            yield 0
        fronts: list[str] = []
        for group, title in enumerate(self._titles):
            self._key.append((f'<h3 dir="auto">{escaped(title)}</h3>\n' if title else "") + "<ol>\n")
            for place in self._groups[group]:
                line = f'<li><span class="number">{self._words.in_digits(str(place + 1))}</span>'
                for which, face in enumerate(deck["pairs"][place]):
                    side = side_of(deck, face)
                    art = art_of(side)
                    sharper = art_of(_sharpened(side, sharp)) if sharp and "picture" in side else art
                    fronts.append(front(side, sharper, languages[which], title, turnable))
                    line += key_side(side, art, languages[which]) if which < deck["backs"] else ""
                self._key.append(line + "</li>\n")
                yield len(fronts) / len(self._faces)
            self._key.append("</ol>\n")
        full = layout.columns * layout.rows
        for first in range(0, len(fronts), full):
            self._sheets.append(sheet(fronts[first : first + full], first, deck["backs"] * self._backs, layout))
            yield 1

    def page(self, resources: PrintResources, trim: Trim | None = None) -> str:
        """Once every step is taken."""
        document, backs, options = self._document, self._backs, self._document["options"]
        shown = [page_title(document), *self._titles, *self._templates.values(), *options["credits"]]
        font = font_face("sans", " ".join([*shown, card_text(document["deck"])]), resources["fonts"], trim)
        style, picture = font + resources["style"] + self._measures(), options["card_back"]
        sources = f"script-src 'sha256-{sha256_base64(resources['script'])}'; style-src 'sha256-{sha256_base64(style)}'"
        page: dict[str, Any] = {
            **resources,
            "policy": f"default-src 'none'; {sources}; img-src data:; font-src data:",
            "style": style,
            "language": options["language"],
            "direction": document["locale"]["direction"],
            "title": page_title(document),
            "how": self._words.say("print_both_sides" if backs else "print_one_side", paper=self._layout.paper_name),
            "sheets": "".join(self._sheets),
            "key": "".join(self._key),
            "has_backs": backs,
            "two_backs": backs and document["deck"]["backs"] == 2,
            "back_picture": [{**picture, "plate": ground_for(picture, WHITE)}] if picture else [],
            "has_bird": not picture,
            "has_credits": bool(options["credits"]),
            "credit_lines": [{"line": line} for line in options["credits"]],
        }
        return fill(resources["template"], self._templates, page)

    def _measures(self) -> str:
        layout, deck, palette = self._layout, self._document["deck"], self._document["palette"]
        has_long_text = any(
            len(deck["labels"][face]) > LONG_TEXT or "math" in (deck["faces"][face] or {}) for face in self._faces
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


def _sharpened(side: Side, sharp: dict[str, str]) -> Side:
    picture = side["picture"]
    return {**side, "picture": {**picture, "url": sharp.get(picture["digest"], picture["url"])}}
