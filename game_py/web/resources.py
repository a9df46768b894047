"""The resources that a page carries to make games with. Each piece becomes Python's only when it is first needed."""

from typing import Any

from javascript import JSON

from game_py.document.resources import Language, Player, Supplies
from game_py.web.world import bridge


class CarriedResources:
    def __init__(self) -> None:
        self._pieces: dict[str, Any] = {}
        self.languages: list[str] = self.piece("start")["languages"]

    def piece(self, path: str) -> Any:
        if path not in self._pieces:
            self._pieces[path] = JSON.parse(bridge.resource(path))
        return self._pieces[path]

    def language(self, code: str) -> Language:
        language: Language = self.piece(f"languages/{code}/game")
        return language

    def supplies(self) -> Supplies:
        supplies: Supplies = self.piece("supplies")
        return supplies

    def player(self) -> Player:
        player: Player = self.piece("player")
        return player

    def print_resources(self) -> Any:
        fonts = self.player()["fonts"]
        return {**self.piece("print"), "fonts": {name: fonts[name] for name in fonts if name.startswith("sans")}}
