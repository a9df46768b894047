"""Draws home's list of games."""

from game_py.home.kinship import Family, unit_name
from game_py.home.standing import Standing
from game_py.ports import Json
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
        count = self._standing.count(practised or games)
        if not practised:
            return [["small", {}, words.count("unit_pairs", count.total)]]
        sentence = "known_learning" if count.learning else "known"
        known = words.say(sentence, known=count.known, learning=count.learning, total=count.total)
        bar = {"max": str(count.total), "value": str(count.known), "aria-hidden": "true"}
        due: list[Tree] = [["b", {"class": "due"}, words.say("due", number=count.due)]] if count.due else []
        return [["small", {}, known], *due, ["progress", bar]]


def _in_order(name: str) -> list[str]:
    """Week 2 comes before Week 10."""
    return [word.zfill(6) if word.isdigit() else word for word in name.lower().replace(":", " ").split(" ")]
