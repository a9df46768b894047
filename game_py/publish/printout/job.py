"""A document as a page of cards to print. It is made in steps, so that a browser need not freeze."""

from collections.abc import Iterator

from game_py.cards.sides import side_of
from game_py.document.resources import Language
from game_py.publish.fonts import Trim
from game_py.publish.printout.frame import PageFrame
from game_py.publish.printout.fronts import Fronts, shown_text
from game_py.publish.printout.layout import DEFAULT_CARD_MM, DEFAULT_PAPER, Layout, pixels
from game_py.publish.printout.resources import PrintResources
from game_py.publish.printout.sheets import Sheets, card, key_line, key_section, key_side, unit_mark
from game_py.publish.printout.turning import could_mislead
from game_py.publish.template import escaped
from game_py.schema import Document, Side

PAIRS_A_STEP = 6
PAIRS_A_GLANCE = 500  # Looking at a pair takes far less than setting it.
UNIT_MARK_PX = 8  # As in printout.css.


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
    def __init__(
        self,
        resources: PrintResources,
        document: Document,
        language: Language,
        choices: PrintChoices,
        trim: Trim | None = None,
        sharp: dict[str, str] | None = None,
    ) -> None:
        """`sharp` has the URLs of larger pictures than the document's, by digest."""
        self._deck, self._sharp, options = document["deck"], sharp or {}, document["options"]
        self._units = self._deck.get("units", [])
        self._chosen = sorted(set(choices.units)) or list(range(len(self._units)))
        self._groups = [self._units[unit]["pairs"] for unit in self._chosen] or [list(range(len(self._deck["pairs"])))]
        self._languages = [escaped(tag) for tag in options["deck_languages"] or [options["language"]] * 2]
        self._layout = Layout(choices.paper, choices.card_mm, bool(self._units))
        self._sheets = Sheets(self._layout, self._deck["backs"] if choices.backs else 0)
        self._frame = PageFrame(resources, document, language, self._layout, choices.backs, trim)
        self._fronts = Fronts(self._frame.letters, pixels(self._layout.inside))
        self._arts: dict[int, tuple[str, str]] = {}
        self._steps = self._work()
        self.done, self.total = 0, sum([len(places) for places in self._groups])  # Pairs.
        self.pieces: list[str] = []  # Of the page, once the last step is taken.
        self.small_print = self._fronts.small_print

    def step(self) -> bool:
        """Whether the page is finished."""
        return next(self._steps, True)

    def page(self) -> str:
        while not self.step():
            pass
        return "".join(self.pieces)

    def _work(self) -> Iterator[bool]:
        for places in self._groups:
            for first in range(0, len(places), PAIRS_A_GLANCE):
                self._glance_at(places[first : first + PAIRS_A_GLANCE])
                yield False
        sheets: list[str] = []
        key: list[str] = []
        titles = self._unit_titles()
        for number, places in enumerate(self._groups):
            mark, (before, after) = unit_mark(titles[number]), key_section(titles[number])
            key.append(before)
            for first in range(0, len(places), PAIRS_A_STEP):
                cards, lines = self._set(places[first : first + PAIRS_A_STEP], mark)
                sheets.append(self._sheets.add(cards))
                key.append(lines)
                yield False
            key.append(after)
        start, middle, end = self._frame.around(self._fronts)
        self.pieces = [start, *sheets, self._sheets.last(), middle, *key, end]

    def _glance_at(self, places: list[int]) -> None:
        """Whether a card is underlined may depend on any other."""
        deck, seen = self._deck, self._fronts.turnable
        pairs, labels, faces = deck["pairs"], deck["labels"], deck["faces"]
        for place in places:
            for face in pairs[place]:
                text = labels[face] if faces[face] is None else shown_text(side_of(deck, face))
                if could_mislead(text):
                    seen.add(text)

    def _set(self, places: list[int], mark: str) -> tuple[list[str], str]:
        """These pairs' cards, and their lines in the key."""
        deck, cards, lines = self._deck, [], []
        for place in places:
            in_key = []
            for which in (0, 1):
                (art, listed), language = self._art(deck["pairs"][place][which]), self._languages[which]
                cards.append(card(art, language, mark))
                if which < deck["backs"]:
                    in_key.append(key_side(listed, language))
            lines.append(key_line(self._frame.words.in_digits(str(place + 1)), in_key))
        self.done += len(places)
        return cards, "".join(lines)

    def _art(self, face: int) -> tuple[str, str]:
        """On its card, and in the key."""
        deck, fronts = self._deck, self._fronts
        if face not in self._arts:
            art = fronts.plain(deck["labels"][face]) if deck["faces"][face] is None else None
            if art is None:
                side = side_of(deck, face)
                art = fronts.on_card(self._sharpened(side)), fronts.in_key(side)
            self._arts[face] = art
        return self._arts[face]

    def _unit_titles(self) -> list[str]:
        """Titles that a card cuts short might look alike, so then each has its number too."""
        titles = [self._units[unit]["title"] for unit in self._chosen]
        room = pixels(self._layout.inside) * 1000 // UNIT_MARK_PX
        if any(self._frame.letters.width_of(title) > room for title in titles):
            numbers = [self._frame.words.in_digits(str(unit + 1)) for unit in self._chosen]
            return [f"{numbers[place]} · {titles[place]}" for place in range(len(titles))]
        return titles or [""]

    def _sharpened(self, side: Side) -> Side:
        if "picture" not in side:
            return side
        changed = side.copy()
        picture = changed["picture"] = side["picture"].copy()
        picture["url"] = self._sharp.get(picture["digest"], picture["url"])
        return changed
