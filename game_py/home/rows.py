"""Draws home's list of games, and her codes."""

from game_py.home.kinship import Family, unit_name
from game_py.home.standing import Standing
from game_py.ports import Json
from game_py.reporting.codes.kept_quizzes import mark_of
from game_py.schema import Tree
from game_py.words import Words

BIN = ["svg", {"class": "drawing", "viewBox": "0 0 24 24", "aria-hidden": "true"}, ["use", {"href": "#bin"}]]


class GameRows:
    def __init__(self, standing: Standing, words: Words) -> None:
        self._standing, self._words = standing, words
        self.removals: list[tuple[str, list[str]]] = []  # For each `remove-N`, a name and the games that it takes.

    def family(self, family: Family) -> Tree:
        """With no whole game, its title leads to the unit that she was last in."""
        row = self._row(family.title, family.whole or family.units[-1], family.games)
        waiting = self._standing.hand_in_address(family.games)
        if waiting:
            row.append(["a", {"class": "to-hand-in", "href": waiting}, self._words.plain("to_hand_in")])
        if family.units:
            units = sorted(family.units, key=lambda game: _in_order(unit_name(game)))
            row.append(["ul", {}, *[self._row(unit_name(game), game, [game]) for game in units]])
        return row

    def _row(self, name: str, opened: Json, games: list[Json]) -> list[Tree | Json]:
        address = self._standing.address(opened)
        title = ["strong", {"dir": "auto", "translate": "no"}, name]
        label = self._words.say("remove_game", title=name)
        button = {"type": "button", "id": f"remove-{len(self.removals)}", "class": "remove", "aria-label": label}
        self.removals.append((name, [game["id"] for game in games]))
        return [
            "li",
            {},
            ["a", {"class": "game", "href": address}, title, *self._facts(games)],
            ["button", button, BIN],
        ]

    def _facts(self, games: list[Json]) -> list[Tree]:
        """Only a quiz can make a pair known."""
        words, practised = self._words, [game for game in games if game["practises"]]
        survey = self._standing.survey(practised or games)
        if not practised:
            return [["small", {}, words.count("unit_pairs", survey.total)]]
        sentence = "known_learning" if survey.learning else "known"
        known = words.say(sentence, known=survey.known, learning=survey.learning, total=survey.total)
        bar = {"max": str(survey.total), "value": str(survey.known), "aria-hidden": "true"}
        due: list[Tree] = [["b", {"class": "due"}, words.say("due", number=len(survey.due))]] if survey.due else []
        return [["small", {}, known], *due, ["progress", bar]]


def code_line(quiz: Json) -> str:
    """As the game copies it."""
    return " · ".join([part for part in (quiz["name"], quiz["title"], quiz["code"]) if part])


def code_row(number: int, quiz: Json, words: Words) -> Tree:
    facts = words.say("hand_attempt", number=quiz["attempt"], score=mark_of(quiz))
    about = ["p", {"id": f"about-{number}"}, ["bdi", {}, quiz["title"]], " ", ["small", {}, facts]]
    button = {"type": "button", "id": f"copy-{number}", "class": "button", "aria-describedby": f"about-{number}"}
    code = ["code", {"dir": "ltr", "translate": "no"}, quiz["code"]]
    return ["li", {}, about, code, ["button", button, words.plain("hand_copy")]]


def _in_order(name: str) -> list[str]:
    """Week 2 comes before Week 10."""
    return [word.zfill(6) if word.isdigit() else word for word in name.lower().replace(":", " ").split(" ")]
