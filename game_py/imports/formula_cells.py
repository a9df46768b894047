"""Cells with equations in them. Each goes through the guesses as a stand-in, so that none of them divides it."""

from game_py.imports.furigana import set_readings, without_readings
from game_py.imports.spoken_maths import spoken
from game_py.lists.quoting import STAND_IN
from game_py.lists.rows import tidy
from game_py.schema import Formula, Side

NOT_SET = STAND_IN + STAND_IN


class FormulaCells:
    def __init__(self, formulas: list[Formula]) -> None:
        self.formulas = formulas
        self._sources: list[str] = []

    def stand_in(self, formula: Formula) -> str:
        if formula["source"] not in self._sources:
            self._sources.append(formula["source"])
            self.formulas.append(formula)
        return STAND_IN + str(self._sources.index(formula["source"])) + STAND_IN

    def shown(self, text: str) -> str:
        """As words, for a card's name, a title or a message."""
        pieces = text.split(STAND_IN)
        for at in range(1, len(pieces), 2):
            said = spoken(self.formulas[int(pieces[at])]["runs"][0]).strip() if pieces[at].isdigit() else "[…]"
            pieces[at] = " " + said if pieces[at - 1][-1:].isdigit() else said  # 1 and a half is not 11/2.
        return tidy(without_readings("".join(pieces)))

    def side(self, cell: str) -> Side | None:
        """None if it has an equation that cannot be set."""
        pieces = cell.split(STAND_IN)
        if not all(piece.isdigit() for piece in pieces[1::2]):
            return None
        side: Side = {"label": self.shown(cell), "shows_label": True}
        if len(pieces) > 1 or side["label"] != tidy(cell):
            parts = [self.formulas[int(piece)] if at % 2 else set_readings(piece) for at, piece in enumerate(pieces)]
            source = "".join([part["source"] for part in parts])
            side["math"] = {"source": source, "runs": [run for part in parts for run in part["runs"]]}
        return side
