"""What was chosen for printing, and what every layout draws on: the pairs by unit, the words and the paper."""

from game_py.cards.sides import side_of
from game_py.document.compose import words_for
from game_py.document.resources import Language
from game_py.publish.page import page_title
from game_py.publish.printout.layout import DEFAULT_CARD_MM, DEFAULT_LAYOUT, DEFAULT_PAPER, Layout
from game_py.publish.template import escaped
from game_py.schema import Document, Side
from game_py.words import Words

USUAL_SEED = 20261004  # For a game whose deals are random or daily, so that a lost key can be printed again.


class PrintChoices:
    def __init__(
        self,
        paper: str = DEFAULT_PAPER,
        card_mm: float = DEFAULT_CARD_MM,
        backs: bool = True,
        units: list[int] | None = None,
        layout: str = DEFAULT_LAYOUT,
        ask: str | None = None,
        seed: int | str | None = None,
    ) -> None:
        """layout.py has the papers, sizes and layouts. No `units` means all, and no `ask` or `seed` the game's."""
        self.paper = paper
        self.card_mm = card_mm
        self.backs = backs
        self.units = units or []  # Counted from 0.
        self.layout = layout
        self.ask = ask
        self.seed = seed

    def units_among(self, count: int) -> list[int]:
        """A deck with none is its own unit 0."""
        return sorted(set(self.units)) or list(range(count or 1))


class Material:
    def __init__(self, document: Document, language: Language, choices: PrintChoices) -> None:
        self.document, self.choices, self.deck = document, choices, document["deck"]
        options, units = document["options"], self.deck.get("units", [])
        self.templates = words_for(["deck", "print"], language, options["words"])
        self.words = Words(self.templates, document["locale"])
        self.title = page_title(document)
        self.instruction = options["instruction"] or self.words.plain("print_write")
        self.languages = [escaped(tag) for tag in options["deck_languages"] or [options["language"]] * 2]
        self.ask = choices.ask or options["ask"]
        seed = document["seed"] if choices.seed is None else choices.seed
        self.seed = seed if isinstance(seed, int) else USUAL_SEED
        self.units = choices.units_among(len(units))
        self.titles = [units[at]["title"] if units else "" for at in self.units]
        self.groups = [units[at]["pairs"] if units else list(range(len(self.deck["pairs"]))) for at in self.units]
        self.faces = [face for places in self.groups for place in places for face in self.deck["pairs"][place]]
        self.layout = Layout(choices.paper, choices.card_mm, bool(units))
        self.has_patterned_backs = choices.backs and choices.layout == "cards"
        self.sharp: dict[str, str] = {}

    def side(self, face: int) -> Side:
        return side_of(self.deck, face)

    def asked_side(self, place: int) -> int:
        return place % 2 if self.ask == "both" else int(self.ask == "second")

    def number(self, number: int) -> str:
        return self.words.in_digits(str(number))
