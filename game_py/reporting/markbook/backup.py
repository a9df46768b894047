"""One file with a teacher's games and her markbook."""

from typing import Any

from game_py.plumbing import Pattern, from_json, sha256_base64, to_json
from game_py.reporting.markbook.book import Page, read_page

FORMAT = 1
MOST_BYTES = 500_000_000
START = Pattern('^\\ufeff?[ \\r\\n\\t]*\\{[ \\r\\n\\t]*"linnet" *: *"backup"')


class BackupError(Exception):
    def __init__(self, fault: str) -> None:
        self.fault = fault  # "damaged" or "newer".


class Backup:
    def __init__(self, page: Page, games: list[Any]) -> None:
        self.page = page
        self.games = games  # Each has its `key`, its stored `draft`, and by name all that is `beside` that.

    def text(self) -> str:
        book = self.page.text()
        return to_json(
            {"linnet": "backup", "format": FORMAT, "check": sha256_base64(book), "markbook": book, "games": self.games}
        )


def is_backup(text: str) -> bool:
    return bool(START.search(text))


def read_backup(text: str) -> Backup:
    stored = from_json(text)
    if not (isinstance(stored, dict) and isinstance(stored.get("format"), int)):
        raise BackupError("damaged")
    if stored["format"] > FORMAT:
        raise BackupError("newer")
    book, games = stored.get("markbook"), stored.get("games")
    page = read_page(book) if isinstance(book, str) and sha256_base64(book) == stored.get("check") else None
    if page is None or not (isinstance(games, list) and all(_is_game(game) for game in games)):
        raise BackupError("damaged")
    return Backup(page, games)


def _is_game(game: Any) -> bool:
    return (
        isinstance(game, dict)
        and isinstance(game.get("beside"), dict)
        and all(isinstance(text, str) for text in [game.get("key"), game.get("draft"), *game["beside"].values()])
    )
