"""A question that is answered by typing: its field, its keys for accented letters, and the correction."""

from game_py.activities.marking import Marker
from game_py.activities.spelling import LETTERS, differing_part
from game_py.cards.senses import Senses
from game_py.plumbing import Pattern, normalized
from game_py.runner.runner import Runner
from game_py.schema import Tree

ACCENTED = Pattern("[ß-öø-ɏḀ-ỿ]")
RIGHT_TO_LEFT = Pattern("^[^A-Za-zÀ-ӿ]*[\u0590-\u08ff]")


class Typing:
    def __init__(self, runner: Runner, senses: Senses) -> None:
        self._screen, self._deck = runner.screen, runner.deck
        self._languages = runner.document["options"]["deck_languages"]
        self.marker = Marker(senses, self._languages, runner.document["locale"]["decimal"])
        # From the whole deck, so that they hint at nothing.
        letters = ACCENTED.find_all(normalized(" ".join(list(runner.deck.labels)), "NFC").lower())
        ordered = sorted(set(letters), key=lambda letter: normalized(letter, "NFD"))
        self._screen.fill("letters", [["button", {"type": "button", "tabindex": "-1"}, letter] for letter in ordered])

    def ask(self, answer: int, side: int) -> None:
        """`side` is the answer's."""
        screen = self._screen
        screen.set_attribute("answer", "lang", self._languages[side] if self._languages else "")
        screen.set_attribute("answer", "dir", "rtl" if RIGHT_TO_LEFT.search(self._deck.labels[answer]) else "ltr")
        screen.fill("correction", [])
        screen.set_field("answer", "")

    def reveal(self, answer: int, typed: str, right: bool) -> None:
        """The card's own spelling, and after a miss where the typed one differs from it."""
        label = normalized(self._deck.labels[answer], "NFC")
        if right or not typed:
            self._screen.fill("correction", [["b", {"dir": "auto"}, label]])
            return
        letters, others = LETTERS.find_all(label), LETTERS.find_all(normalized(typed, "NFC"))
        start, end = differing_part([letter.lower() for letter in letters], [letter.lower() for letter in others])
        if start == len(letters) == len(others):
            start, end = differing_part(letters, others)
        self._screen.fill("correction", [_marked("s", others, start, end), _marked("b", letters, start, end)])


def _marked(tag: str, letters: list[str], start: int, end: int) -> Tree:
    stop = len(letters) - end
    before, middle, after = "".join(letters[:start]), "".join(letters[start:stop]), "".join(letters[stop:])
    return [tag, {"dir": "auto"}, before, *([["mark", {}, middle]] if middle else []), after]
