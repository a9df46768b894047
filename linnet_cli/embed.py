"""The iframe that puts a packed game in another page."""

import html
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlsplit

from linnet_cli.editions import EDITIONS, Edition
from linnet_cli.errors import LinnetError

HEAD = re.compile(
    r'<html lang="[^"]*" data-edition="(?P<edition>\w+)">.*?'
    r'<meta http-equiv="Content-Security-Policy" content="(?P<policy>[^"]*)">.*?'
    r'<meta name="generator" content="Linnet [^"]*">.*?<title>(?P<title>[^<]*)</title>',
    re.DOTALL,
)
HEAD_BYTES = 64_000


@dataclass(frozen=True)
class PackedGame:
    path: Path
    text: str
    edition: Edition
    title: str
    policy: str


def read_packed(path: Path) -> PackedGame:
    try:
        with path.open("rb") as file:
            start = file.read(HEAD_BYTES)
            head = HEAD.search(start.decode(errors="replace"))
            text = (start + file.read()).decode(errors="replace") if head else ""
    except OSError as error:
        raise LinnetError(f"Cannot read {path}: {error.strerror}. Name a file from `linnet pack`.") from None
    if head is None or head["edition"] not in EDITIONS:
        raise LinnetError(f"{path} is not a packed game. Make one with `linnet pack`, and name that file.")
    if not text.rstrip().endswith("</html>"):
        raise LinnetError(f"{path} is cut short. Make it again with `linnet pack`.")
    return PackedGame(path, text, EDITIONS[head["edition"]], html.unescape(head["title"]), head["policy"])


def snippet(game: PackedGame, *, url: str | None, inline: bool, allow_saving: bool) -> str:
    if inline and url is not None:
        raise LinnetError("--inline carries the game itself, so it has no use for --url. Give one of the two.")
    attributes = {
        "title": game.title,
        "sandbox": "allow-scripts allow-same-origin" if allow_saving else "allow-scripts",
        "allow": "clipboard-write",
        "width": "100%",
        "height": str(game.edition.frame_height),
        "style": f"display:block;width:100%;{game.edition.frame_style};border:0",
    }
    if inline:
        attributes["srcdoc"] = game.text
    else:
        attributes = {"src": quote(game.path.name) if url is None else _checked(url), **attributes}
    return "<iframe " + " ".join(f'{name}="{_escaped(value)}"' for name, value in attributes.items()) + "></iframe>"


def _checked(url: str) -> str:
    try:
        usable = bool(url.strip()) and urlsplit(url.strip()).scheme in ("", "http", "https")
    except ValueError:
        usable = False
    if not usable:
        raise LinnetError(f"{url!r} is not a web address. Give --url an https:// address or a relative path.")
    return url.strip()


def _escaped(value: str) -> str:
    """One line of ASCII, which survives Markdown, blog editors and any host's encoding."""
    return html.escape(value).replace("\n", "&#10;").encode("ascii", "xmlcharrefreplace").decode()
