"""Opens a packed page, from the few things that an HTML parser has found in it. Nothing in it is run."""

from typing import Any

from game_py.document.check import DocumentError, Opened, open_document
from game_py.document.version import DAMAGED
from game_py.plumbing import from_json, short_digest

MANIFEST, PAGE = "imsmanifest.xml", "index.html"  # The files of a SCORM package.
UNTITLED = "Linnet Pairs"


class StoredPage:
    def __init__(self) -> None:
        self.document = ""  # The text of #config.
        # Linnet 1.0.0 kept the rest in its markup.
        self.edition = ""  # data-edition, on <html>.
        self.title = ""
        self.wordmark = ""  # The text of `.brand i`.
        self.pictures: list[str] = []  # For each child of <template id="faces">, its image's src, or "".
        self.has_source = False  # Whether there is a script[data-module].


def open_page(page: StoredPage) -> Opened:
    stored = from_json(page.document)
    if isinstance(stored, dict) and "format" not in stored and "options" not in stored:
        try:
            stored = _from_1_0_0(stored, page)
        except (KeyError, IndexError, TypeError, AttributeError):
            raise DocumentError(DAMAGED, "config") from None
    return open_document(stored)


def _from_1_0_0(config: Any, page: StoredPage) -> Any:
    """As format 1. It kept neither a picture's file name nor its digest, so both are made up."""
    labels, settings = config["deck"]["labels"], config.get("settings", {})
    media: list[Any] = []
    faces: list[Any] = []
    for number, label in enumerate(labels):
        url = page.pictures[number]
        faces.append({"shows_label": False, "picture": len(media)} if url else None)
        if url:
            name = label + (".svg" if url.startswith("data:image/svg") else ".webp")
            media.append({"name": name, "digest": short_digest([number, url]), "url": url})
    return {
        "format": 1,
        "options": {
            "edition": page.edition,
            "seed": config["seed"],
            "size": settings.get("size", "medium"),
            "players": settings.get("mode", "solo"),
            "title": None if page.title == UNTITLED and page.wordmark != UNTITLED else page.title,
            "source": page.has_source,
        },
        "deck_key": config.get("deck_key", "classic"),
        "deck": {"labels": labels, "pairs": config["deck"]["pairs"], "faces": faces, "media": media},
    }
