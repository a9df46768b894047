"""Writes the iframe that puts a packed game in another page."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlsplit

from game_py.publish.snippet import iframe
from linnet_cli.decks.readers.packed_game import read_page
from linnet_cli.errors import LinnetError
from linnet_cli.options.declared import checked_path
from linnet_cli.options.keywords import File
from linnet_cli.sources.editions import EDITIONS, Edition

# A first part such as "www.example.org" or "localhost:8000", which a browser would take for a folder or a scheme.
BARE_HOST = re.compile(
    r"(www\.[^/]+|[\w.-]+:\d+|localhost|\d+(\.\d+){3}|[\w.-]+\.(com|org|net|edu|gov|io|(co|ac|com|org)\.[a-z]{2}))"
    r"([/?#]|$)|[\w.-]+\.[a-z]{2,}/",
    re.I,
)


@dataclass(frozen=True)
class PackedGame:
    path: Path
    text: str
    edition: Edition
    title: str
    policy: str


def read_packed(path: File) -> PackedGame:
    page = read_page(checked_path("read_packed", path))
    return PackedGame(page.path, page.text, EDITIONS[page.game.options["edition"]], page.title, page.policy)


def snippet(
    game: PackedGame | File,
    *,
    url: str | None = None,
    inline: bool = False,
    allow_saving: bool = False,
    jsx: bool = False,
) -> str:
    """The iframe for a packed game, or for the file that holds one."""
    game = game if isinstance(game, PackedGame) else read_packed(game)
    if inline and url is not None:
        raise LinnetError("--inline carries the game itself, so it has no use for --url. Give one of the two.")
    source = ("srcdoc", game.text) if inline else ("src", quote(game.path.name) if url is None else _checked(url))
    return iframe(game.edition.name, game.title, source, allow_saving, jsx)


def _checked(url: str) -> str:
    address = url.strip()
    if not address.startswith(".") and BARE_HOST.match(address):
        raise LinnetError(
            f"{url!r} would be taken for a folder beside your page. Write https://{address}, or ./{address}."
        )
    try:
        usable = bool(address) and urlsplit(address).scheme in ("", "http", "https")
    except ValueError:
        usable = False
    if not usable:
        raise LinnetError(f"{url!r} is not a web address. Give --url an https:// address or a relative path.")
    return address
