"""The installed brython.js, checked to be the text that this package was written against."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

from linnet_cli.errors import LinnetError

VERSION = "3.15.0"
SHA256 = "686eb4ef3fbb5dfa6acf932469a6a6e6c105fc9ad074f1bc5053e53f98ee3198"

# Inlined, Brython has no address of its own to start from.
INLINE_PRELUDE = 'var __BRYTHON__ = {brython_path: "linnet:/"};\n'


@dataclass(frozen=True)
class Passage:
    """Text from `start` up to, but not including, `end`."""

    start: str
    end: str
    instead: str = ""

    def span(self, text: str) -> slice:
        if text.count(self.start) != 1:
            raise LookupError(f"{self.start!r} does not mark one place in brython.js")
        start = text.index(self.start)
        return slice(start, text.index(self.end, start))


def edited(text: str, passages: Iterable[Passage]) -> str:
    for passage in passages:
        span = passage.span(text)
        text = text[: span.start] + passage.instead + text[span.stop :]
    return text


def data_folder() -> Path:
    return Path(str(distribution("brython").locate_file("brython/data")))


def stock_runtime() -> str:
    text = (data_folder() / "brython.js").read_text(encoding="utf-8")
    if hashlib.sha256(text.encode()).hexdigest() != SHA256:
        raise LinnetError(
            f"The installed brython.js is not that of Brython {VERSION}, the only one Linnet can pack. "
            f"Run: pip install --force-reinstall brython=={VERSION}"
        )
    return text


def own_script(name: str) -> str:
    return ";\n" + Path(__file__).with_name(f"{name}.js").read_text(encoding="utf-8")
