"""Opens a game that was packed before, by this version or an earlier one."""

from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path

from game_py.document.check import DocumentError, Opened
from game_py.document.choices import EDITIONS
from game_py.document.stored_page import StoredPage, open_page
from game_py.document.version import NEWER
from linnet_cli.decks.files import MAX_PACKED_BYTES
from linnet_cli.decks.model import Deck, Face, built_in_deck
from linnet_cli.decks.reader_contract import Source
from linnet_cli.errors import LinnetError
from linnet_cli.options.keywords import ListOptions
from linnet_cli.shell import read_supplies, read_words

HEAD_BYTES = 4_000


@dataclass(frozen=True)
class PackedPage:
    path: Path
    text: str
    title: str
    policy: str
    game: Opened


def is_page(path: Path) -> bool:
    return path.suffix.lower() in (".html", ".htm") or _read(path, HEAD_BYTES).lstrip().startswith(b"<!DOCTYPE html>")


def read_page(path: Path) -> PackedPage:
    return _open(_read(path, MAX_PACKED_BYTES + 1), path)


def read(source: Source, options: ListOptions) -> Deck:
    return deck_of(_open(source.read(MAX_PACKED_BYTES), source.origin.file or Path("-")).game)


def _read(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise LinnetError(f"Cannot read {path}: {error.strerror}. Check its name.", file=path) from None


def _open(content: bytes, path: Path) -> PackedPage:
    def fault(message: str) -> LinnetError:
        return LinnetError(f"{path} {message}", file=path)

    if len(content) > MAX_PACKED_BYTES:
        raise fault(f"is over {MAX_PACKED_BYTES // 10**6} MB, which no packed game is. Name a file from `linnet pack`.")
    text = content.decode("utf-8-sig", errors="replace")
    reader = _PageReader(text)
    if reader.page.edition not in EDITIONS:
        raise fault("is not a packed game. Make one with `linnet pack`, and name that file.")
    if not reader.is_whole:
        raise fault("is cut short. Make it again with `linnet pack`.")
    try:
        game = open_page(reader.page)
    except DocumentError as error:
        if error.fault == NEWER:
            raise fault("has a newer format than this Linnet can read. Upgrade Linnet.") from None
        raise fault(f"is damaged: its {error.field} cannot be read. Use another copy, or pack it again.") from None
    return PackedPage(path, text, reader.page.title, reader.policy, game)


def deck_of(game: Opened) -> Deck:
    options = game.options
    if game.deck_key in read_supplies()["decks"]:
        return built_in_deck(game.deck_key, read_words(options["language"])["faces"] | options["words"])
    tags = options["deck_languages"]
    return Deck(
        [(Face.of_side(one), Face.of_side(other)) for one, other in game.pairs],
        languages=(tags[0], tags[1]) if tags else None,
        headings=options["headings"],
        credits=options["credits"],
        kept_key=game.deck_key,
        units=game.units,
    )


class _PageReader(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.page = StoredPage()
        self.policy = ""
        self.is_whole = False
        self._filling = ""  # The page's field that text goes to.
        self._face_depth: int | None = None  # Inside 1.0.0's <template id="faces">.
        self.feed(text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given, page = {name: value or "" for name, value in attrs}, self.page
        if self._face_depth is not None:
            page.pictures += [""] * (self._face_depth == 0)
            if tag == "img":
                page.pictures[-1] = given.get("src", "")
            else:
                self._face_depth += 1
        elif tag == "html":
            page.edition = given.get("data-edition", "")
        elif tag == "meta" and given.get("http-equiv") == "Content-Security-Policy":
            self.policy = given.get("content", "")
        elif given.get("id") == "faces":
            self._face_depth = 0
        page.has_source |= "data-module" in given
        self._filling = "document" if given.get("id") == "config" else {"title": "title", "i": "wordmark"}.get(tag, "")

    def handle_endtag(self, tag: str) -> None:
        self._filling = ""
        self.is_whole |= tag == "html"
        if self._face_depth is not None:
            self._face_depth = self._face_depth - 1 if self._face_depth else None

    def handle_data(self, data: str) -> None:
        if self._filling:
            setattr(self.page, self._filling, getattr(self.page, self._filling) + data)
