"""Cards to cut out: two for each pair, to play with, or one with its answer on its back."""

from collections.abc import Iterator

from game_py.cards.sides import is_only_sound
from game_py.publish.printout.cards import BACKS, art_of, front, key_side, listening, sheet, shown_text
from game_py.publish.printout.material import Material
from game_py.publish.printout.turning import could_mislead
from game_py.publish.template import escaped
from game_py.schema import Side

LONG_TITLE = 12  # Letters. A small card may cut a longer one short, so then each has its unit's number too.


class CardSheets:
    def __init__(self, material: Material) -> None:
        self._material = material
        self._is_flash = material.choices.layout == "flashcards"
        self.how = "print_both_sides" if self._is_flash or material.choices.backs else "print_one_side"
        self.sheets: list[str] = []
        self.key: list[str] = []

    def small_print(self) -> list[str]:
        material = self._material
        labels, most = material.deck["labels"], material.layout.most_letters()
        long = dict.fromkeys([face for face in material.faces if len(labels[face]) > most])
        return [labels[face] for face in long if shown_text(material.side(face))]

    def steps(self) -> Iterator[float]:
        material, deck = self._material, self._material.deck
        turnable = set()  # Whether a card is underlined may depend on any other.
        needs_key = not self._is_flash or bool(material.document["options"]["credits"])
        for face in material.faces:
            side = material.side(face)
            needs_key = needs_key or is_only_sound(side)
            if could_mislead(shown_text(side)):
                turnable.add(shown_text(side))
            yield 0
        cards: list[str] = []
        key: list[str] = []
        for group, title in enumerate(self._titles()):
            key.append((f'<h3 dir="auto">{escaped(title)}</h3>\n' if title else "") + "<ol>\n")
            for place in material.groups[group]:
                number, pair = material.number(place + 1), []
                line = f'<li><span class="number">{number}</span>'
                for which, face in enumerate(deck["pairs"][place]):
                    side, language = material.side(face), material.languages[which]
                    art = art_of(side)
                    if self._is_named_back(place, which):
                        name: Side = {"label": side["label"], "shows_label": True}
                        pair.append(front(name, art_of(name), language, title, turnable))
                    else:
                        pair.append(front(side, self._on_card(side, art, number), language, title, turnable))
                    line += key_side(side, art, language) if which < deck["backs"] else ""
                cards += pair[::-1] if self._is_flash and material.asked_side(place) else pair
                key.append(line + "</li>\n")
                yield len(cards) / len(material.faces)
            key.append("</ol>\n")
        self.key = key if needs_key else []
        fronts, backs = self._fronts_and_backs(cards)
        full = material.layout.columns * material.layout.rows
        for first in range(0, len(fronts), full):
            self.sheets.append(sheet(fronts[first : first + full], backs[first : first + full], material.layout))
            yield 1

    def _titles(self) -> list[str]:
        material = self._material
        if all(len(title) <= LONG_TITLE for title in material.titles):
            return material.titles
        return [material.number(unit + 1) + " · " + material.titles[at] for at, unit in enumerate(material.units)]

    def _is_named_back(self, place: int, which: int) -> bool:
        """A picture or a sound that is paired with itself has its name for an answer."""
        deck = self._material.deck
        one, other = deck["pairs"][place]
        return self._is_flash and which == 1 and one == other and "math" not in (deck["faces"][one] or {})

    def _on_card(self, side: Side, art: str, number: str) -> str:
        material = self._material
        if self._is_flash and is_only_sound(side):
            return listening(material.words.plain("print_dictation") + " " + number)
        if "picture" in side and side["picture"]["digest"] in material.sharp:
            return art_of({**side, "picture": {**side["picture"], "url": material.sharp[side["picture"]["digest"]]}})
        return art

    def _fronts_and_backs(self, cards: list[str]) -> tuple[list[str], list[str]]:
        if self._is_flash:
            return cards[::2], cards[1::2]
        kinds = self._material.deck["backs"] if self._material.has_patterned_backs else 0
        return cards, [BACKS[place % kinds] for place in range(len(cards))] if kinds else []
