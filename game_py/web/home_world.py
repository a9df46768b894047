"""What home, and a game on the site, ask of the browser."""

from collections.abc import Callable

from game_py.plumbing import from_json, to_json
from game_py.web.world import bridge


class BrowserSite:
    def go(self, fragment: str) -> None:
        bridge.site.go(fragment)

    def keep_files(self, files: list[list[str]], done: Callable[[bool], None]) -> None:
        bridge.keptFiles.write(to_json(files), done)

    def read_files(self, ids: list[str], done: Callable[[list[list[str]]], None]) -> None:
        bridge.keptFiles.read(to_json(ids), lambda files: done(from_json(files)))

    def download(self, name: str, text: str) -> None:
        bridge.keptFiles.download(name, text)

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        bridge.copy(text, done)

    def overlaps_with(self, sets: list[str]) -> Callable[[str], list[int]]:
        overlaps = bridge.site.overlapsWith(*sets)
        return lambda keys: [*overlaps(keys)]

    def ask_to_keep(self, done: Callable[[bool], None]) -> None:
        bridge.keptFiles.askToKeep(done)


def chosen_in_this_tab() -> str | None:
    chosen: str = bridge.who.chosenInThisTab()
    return chosen[1:] if chosen else None
